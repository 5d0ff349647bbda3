//go:build js

package diagram

import (
	"math"
	"slices"

	"melonlab/app/canvas"
	"melonlab/nn"
	"melonlab/nn/explain"
)

const (
	// maxLabelled is the most lines of a layer that have their values written on them.
	maxLabelled = 9
	labelHeight = 14.0
	// roomForNames is the length of line on which "w12 -0.65" leaves enough to see.
	roomForNames = 170
)

// places returns the places of those indices that the network has.
func (s *scene) places(indices []int) (places []place) {
	for _, index := range slices.Compact(slices.Sorted(slices.Values(indices))) {
		if s.sheets != nil && 0 <= index && index < nn.CountParams(s.sizes) {
			places = append(places, s.place(index))
		}
	}
	return places
}

// drawLit draws again, on a glow, the weights that a formula or the user points at.
func (s *scene) drawLit() {
	lit := s.places(s.spot.Params)
	for _, p := range lit {
		s.drawGlow(p, "--lit", len(lit) <= 2*maxDrawn)
	}
	for _, p := range lit {
		if s.isLine(p) {
			s.drawLine(p)
			s.drawArrow(p, len(lit) <= 2*maxDrawn)
		}
	}
	for _, p := range s.places(s.marked) {
		if s.drawGlow(p, "--marked", true); s.isLine(p) {
			s.drawLine(p)
		}
	}
}

func (s *scene) isLine(p place) bool { return !s.isBias(p) && !s.isHeatMap(p.layer) }

func (s *scene) drawLine(p place) {
	size := share(s.value(p), s.limit)
	s.linePen(p.layer, size)
	s.stroke(s.line(nil, p))
}

// drawGlow draws what lies behind a lit weight. Among many, a line needs none.
func (s *scene) drawGlow(p place, color string, few bool) {
	switch to := s.columns[p.layer+1]; {
	case s.isHeatMap(p.layer):
		if few {
			color = "--ink"
		}
		cell := s.cell(p)
		s.plainPen(color, 1.5)
		s.Context.Call("strokeRect", cell.left-1, cell.top-1, cell.width()+2, cell.height()+2)
	case s.isBias(p):
		s.Dot(color, canvas.Point(to.at(p.unit)), to.radius+min(0.5*to.radius+1, 7))
	case few:
		s.plainPen(color, s.lineWidth(p.layer, share(s.value(p), s.limit))+5)
		s.stroke(s.line(nil, p))
	}
}

// drawArrow shows which way a lit line is travelled.
func (s *scene) drawArrow(p place, few bool) {
	if !few {
		return
	}
	const length = 5.0
	tail, tip := s.along(p, 0.83), s.along(p, 0.84) // clear of where lines cross
	if s.spot.Backward {
		tail, tip = tip, tail
	}
	heading := math.Atan2(tip.Y-tail.Y, tip.X-tail.X)
	corner := func(turn float64) canvas.Point {
		return canvas.Point{X: tip.X + length*math.Cos(heading+turn), Y: tip.Y + length*math.Sin(heading+turn)}
	}
	s.Fill("--ink", corner(0), corner(2.4), corner(-2.4))
}

// drawValues writes the numbers that there is room for: the step view's first,
// then those of lit weights, and in a small network all of them.
func (s *scene) drawValues() {
	for _, v := range s.spot.Values {
		if v.Layer < len(s.columns) && v.Unit.Unit < s.sizes[v.Layer] {
			c := s.columns[v.Layer]
			at := c.at(v.Unit.Unit)
			if c.pitch >= 2*c.radius+labelHeight {
				at.Y -= c.radius + 0.6*labelHeight
			} else if beside := c.radius + 5 + s.TextWidth(v.Text)/2; v.Layer == len(s.columns)-1 {
				at.X -= beside
			} else {
				at.X += beside
			}
			s.label(v.Text, at, "--card", "--ink")
		}
	}
	if lit := s.places(s.spot.Params); len(lit) <= maxLabelled {
		for _, p := range lit {
			s.labelWeight(p, "--ink")
		}
	}
	for layer := range s.sheets {
		cramped := len(s.spot.Params) > 0 && s.columns[1].x-s.columns[0].x < roomForNames
		if cramped || s.sizes[layer]*s.sizes[layer+1] > maxLabelled || slices.Max(s.sizes) > 4 {
			continue
		}
		for unit := range s.sizes[layer+1] {
			for input := range s.sizes[layer] + 1 {
				if p := (place{layer, input, unit}); !slices.Contains(s.spot.Params, s.index(p)) {
					s.labelWeight(p, "--muted")
				}
			}
		}
	}
}

func (s *scene) labelWeight(p place, color string) {
	if s.isHeatMap(p.layer) {
		return
	}
	text := explain.Format(s.value(p), 2)
	if to := s.columns[p.layer+1]; s.isBias(p) {
		if to.pitch >= 2*to.radius+labelHeight {
			s.label("b "+text, point{to.x, to.at(p.unit).Y + to.radius + 0.7*labelHeight}, color, "--card")
		}
		return
	}
	from, to := s.ends(p)
	if named := s.names.Param(s.index(p)) + " " + text; s.numbered && to.X-from.X > roomForNames {
		text = named
	}
	if s.TextWidth(text) > 0.5*(to.X-from.X) {
		return
	}
	for _, t := range []float64{0.27, 0.66, 0.45} {
		if s.label(text, s.along(p, t), color, "--card") {
			return
		}
	}
}

// label writes text on a plate, unless that would cover an earlier one.
func (s *scene) label(text string, at point, ink, plate string) (written bool) {
	half := s.TextWidth(text)/2 + 3
	at = point{min(max(at.X, half), s.Width-half), max(at.Y, labelHeight/2)}
	area := box{at.X - half, at.Y - labelHeight/2, at.X + half, at.Y + labelHeight/2}
	if slices.ContainsFunc(s.labelled, area.overlaps) {
		return false
	}
	s.labelled = append(s.labelled, area)
	s.Context.Set("lineCap", "round")
	s.Line(canvas.Pen{Color: plate, Width: labelHeight}, canvas.Point{X: area.left + 5, Y: at.Y}, canvas.Point{X: area.right - 5, Y: at.Y})
	s.Context.Set("lineCap", "butt")
	s.Text(ink, text, canvas.Point{X: at.X, Y: at.Y + 0.5}, "center")
	return true
}

func (b box) overlaps(other box) bool {
	return b.left < other.right && other.left < b.right && b.top < other.bottom && other.top < b.bottom
}
