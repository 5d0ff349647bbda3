// Package predict asks the network about rows that the user makes up.
package predict

import "math"

// The digits table was made from bitmaps of 32×32, each filled from top to bottom
// by its digit, by counting the inked pixels in each block of 4×4.
const (
	side   = 8
	block  = 4
	bitmap = side * block
)

// Its digits are upright, and drawn with a thick pen. Lengths are in pixels of the bitmap.
const (
	penRadius = 2.5
	widest    = 20
	// mostStretch is how far a narrow digit is widened, so that a 1 stays a line.
	mostStretch = 1.5
	// keptLean is that of an upright 6 or 9, whose ink runs down to the right.
	keptLean = 0.05
)

// A point lies on the pad, from 0 to 1 each way.
type point struct{ x, y float64 }

// A sketch is the strokes of a pen.
type sketch [][]point

// cells returns the sketch as the table would have it, row by row, from 0 to 16.
func (s sketch) cells() []float64 {
	var inked [bitmap][bitmap]bool
	place := s.placement()
	for _, stroke := range s {
		for i, to := range stroke {
			ink(&inked, place(stroke[max(i-1, 0)]), place(to))
		}
	}
	cells := make([]float64, side*side)
	for y := range bitmap {
		for x := range bitmap {
			if inked[y][x] {
				cells[y/block*side+x/block]++
			}
		}
	}
	return cells
}

// placement returns the map that stands the sketch upright in the middle of the
// bitmap, at the size of the table's digits, whatever its own size and place.
func (s sketch) placement() func(point) point {
	centre, lean := s.moments()
	upright := func(p point) point { return point{p.x - centre.x - (lean-keptLean)*(p.y-centre.y), p.y} }
	low, high := point{math.Inf(1), math.Inf(1)}, point{math.Inf(-1), math.Inf(-1)}
	for _, stroke := range s {
		for _, p := range stroke {
			p = upright(p)
			low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
		}
	}
	const smallest = 0.1 // A dot or a dash is not blown up to fill the bitmap.
	scaleY := (bitmap - 2*penRadius) / max(high.y-low.y, smallest)
	scaleX := min(scaleY*mostStretch, (widest-2*penRadius)/max(high.x-low.x, smallest))
	// Across, the middle is halfway between that of the box and that of the ink, which is at 0.
	middle := point{(low.x + high.x) / 4, (low.y + high.y) / 2}
	return func(p point) point {
		p = upright(p)
		return point{bitmap/2 + (p.x-middle.x)*scaleX, bitmap/2 + (p.y-middle.y)*scaleY}
	}
}

// moments returns the centre of the ink, and its lean: cov(x, y) / var(y). They
// are taken along the strokes, so that the speed of the pen does not matter.
func (s sketch) moments() (centre point, lean float64) {
	const dot = 1e-6 // the length of a stroke's first point
	var length, x, y, xy, yy float64
	for _, stroke := range s {
		for i, b := range stroke {
			a := stroke[max(i-1, 0)]
			dx, dy, mid := b.x-a.x, b.y-a.y, point{(a.x + b.x) / 2, (a.y + b.y) / 2}
			w := math.Hypot(dx, dy) + dot
			length, x, y = length+w, x+w*mid.x, y+w*mid.y
			xy, yy = xy+w*(mid.x*mid.y+dx*dy/12), yy+w*(mid.y*mid.y+dy*dy/12)
		}
	}
	centre = point{x / length, y / length}
	lean = (xy/length - centre.x*centre.y) / max(yy/length-centre.y*centre.y, dot)
	return centre, min(max(lean, -1), 1)
}

// ink marks the pixels whose centres the pen covers on its way from a to b.
func ink(inked *[bitmap][bitmap]bool, a, b point) {
	span := func(from, to float64) (int, int) {
		return max(int(min(from, to)-penRadius), 0), min(int(max(from, to)+penRadius), bitmap-1)
	}
	left, right := span(a.x, b.x)
	top, bottom := span(a.y, b.y)
	dx, dy := b.x-a.x, b.y-a.y
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			px, py := float64(x)+0.5-a.x, float64(y)+0.5-a.y
			along := min(max((px*dx+py*dy)/max(dx*dx+dy*dy, 1e-9), 0), 1)
			if px, py = px-along*dx, py-along*dy; px*px+py*py <= penRadius*penRadius {
				inked[y][x] = true
			}
		}
	}
}
