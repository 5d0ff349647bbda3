package decisionmap

import "math"

// maxLines bounds a boundary. With more, the classes change too often to outline.
const maxLines = 5000

// A lead holds the outputs for a sample's class and for the next best.
type lead struct{ first, second float64 }

// odds returns the logarithm of their ratio, which unlike their difference is
// nearly linear across a boundary, however steep.
func (l lead) odds() float64 {
	const least = 1e-15
	return math.Log(max(l.first, least)/max(l.second, least)) + least
}

// boundary traces the lines between classes by marching squares.
func (p Plane) boundary(image Image, leads []lead) []float64 {
	var lines []float64
	w, classes := image.Width, image.Classes
	for row := range image.Height - 1 {
		for i := row * w; i < (row+1)*w-1; i++ {
			if classes[i] == classes[i+1] && classes[i+1] == classes[i+w] && classes[i+w] == classes[i+w+1] {
				continue
			}
			var crossings []Spot
			for _, edge := range [][2]int{{i, i + 1}, {i + w, i + w + 1}, {i, i + w}, {i + 1, i + w + 1}} {
				if classes[edge[0]] != classes[edge[1]] {
					crossings = append(crossings, p.crossing(image, leads, edge[0], edge[1]))
				}
			}
			if lines = appendStar(lines, crossings); len(lines) > 4*maxLines {
				return nil
			}
		}
	}
	return lines
}

// crossing returns where the class changes between a sample and its neighbour to
// the right or below.
func (p Plane) crossing(image Image, leads []lead, from, to int) Spot {
	x, y := float64(from%image.Width), float64(from/image.Width)
	along, axis := &y, p.Y
	if to == from+1 {
		along, axis = &x, p.X
	}
	share := leads[from].odds() / (leads[from].odds() + leads[to].odds())
	if axis.Categories > 0 || math.IsNaN(share) {
		share = 0.5
	}
	*along += share
	return Spot{x / float64(image.Width-1), 1 - y/float64(image.Height-1)}
}

// appendStar joins two crossings to each other, and more to their middle.
func appendStar(lines []float64, crossings []Spot) []float64 {
	if len(crossings) == 2 {
		return append(lines, crossings[0].X, crossings[0].Y, crossings[1].X, crossings[1].Y)
	}
	var middle Spot
	for _, c := range crossings {
		middle.X, middle.Y = middle.X+c.X/float64(len(crossings)), middle.Y+c.Y/float64(len(crossings))
	}
	for _, c := range crossings {
		lines = append(lines, c.X, c.Y, middle.X, middle.Y)
	}
	return lines
}
