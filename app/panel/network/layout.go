// Package network draws the network, and lets the user inspect and edit its weights.
package network

import (
	"math"

	"melonlab/nn"
)

const (
	// maxDrawn is the most units of a layer that are drawn one by one. A larger
	// layer is a bar, and the weights on both its sides are heat maps.
	maxDrawn  = 20
	maxPitch  = 120.0
	maxRadius = 19.0
	barRadius = 3.0
	biasWidth = 7.0 // of a heat map's last column
	biasGap   = 3.0
	// reach is how far the pointer may be from a line or a unit that it means.
	reach = 12.0
)

type point struct{ X, Y float64 }

type box struct{ left, top, right, bottom float64 }

func (b box) width() float64  { return b.right - b.left }
func (b box) height() float64 { return b.bottom - b.top }

func (b box) centre() point { return point{(b.left + b.right) / 2, (b.top + b.bottom) / 2} }

// cell returns one cell of the box as a grid.
func (b box) cell(column, columns, row, rows int) box {
	width, height := b.width()/float64(columns), b.height()/float64(rows)
	left, top := b.left+float64(column)*width, b.top+float64(row)*height
	return box{left, top, left + width, top + height}
}

// A column is where a layer's units stand.
type column struct {
	units                 int
	x, top, pitch, radius float64
}

func (c column) isBar() bool       { return c.units > maxDrawn }
func (c column) bottom() float64   { return c.top + float64(c.units)*c.pitch }
func (c column) at(unit int) point { return point{c.x, c.top + (float64(unit)+0.5)*c.pitch} }

// A place names a weight as [nn.ParamIndex] does.
type place struct{ layer, input, unit int }

// A layout places a network in a box. Layer l's weights lie between columns l and l+1.
type layout struct {
	sizes   []int
	columns []column
}

func newLayout(sizes []int, room box) layout {
	// A squeezed panel leaves less than no room, and a canvas throws at a negative radius.
	room.right, room.bottom = max(room.right, room.left+1), max(room.bottom, room.top+1)
	gap := room.width() / float64(len(sizes)-1)
	l := layout{sizes: sizes}
	for i, units := range sizes {
		c := column{units: units, pitch: min(room.height()/float64(units), maxPitch)}
		c.top = room.top + (room.height()-c.pitch*float64(units))/2
		switch c.radius = max(min(0.36*c.pitch, 0.16*gap, maxRadius), 1); {
		case c.isBar():
			c.radius = barRadius
		case i == 0:
			c.radius = min(c.radius, 5)
		}
		l.columns = append(l.columns, c)
	}
	left, right := room.left+l.columns[0].radius, room.right-l.columns[len(sizes)-1].radius
	for i := range l.columns {
		l.columns[i].x = left + (right-left)*float64(i)/float64(len(sizes)-1)
	}
	return l
}

func (l layout) isHeatMap(layer int) bool {
	return l.columns[layer].isBar() || l.columns[layer+1].isBar()
}
func (l layout) isBias(p place) bool { return p.input == l.sizes[p.layer] }
func (l layout) index(p place) int   { return nn.ParamIndex(l.sizes, p.layer, p.input, p.unit) }

func (l layout) place(index int) (p place) {
	p.layer, p.input, p.unit = nn.LocateParam(l.sizes, index)
	return p
}

// ends returns where a weight's line leaves one unit and meets the other.
func (l layout) ends(p place) (from, to point) {
	left, right := l.columns[p.layer], l.columns[p.layer+1]
	from, to = left.at(p.input), right.at(p.unit)
	return point{from.X + left.radius, from.Y}, point{to.X - right.radius, to.Y}
}

// isDense reports whether a layer has so many lines that they are drawn more cheaply.
func (l layout) isDense(layer int) bool { return l.sizes[layer]*l.sizes[layer+1] > 120 }

// bend is how far a layer's lines lean from straight (0) towards an S that is level at both ends (1).
func (l layout) bend(layer int) float64 {
	if l.isDense(layer) {
		return 0
	}
	return 0.55
}

// along returns the point a share t of the way along a weight's line, which is a
// Bézier curve with its control points at the thirds.
func (l layout) along(p place, t float64) point {
	from, to := l.ends(p)
	bend := l.bend(p.layer)
	return point{from.X + t*(to.X-from.X), from.Y + ((1-bend)*t+bend*t*t*(3-2*t))*(to.Y-from.Y)}
}

// byInput reports whether a heat map has a row for each input, and the units
// across. Rows are level with whichever side is drawn unit by unit.
func (l layout) byInput(layer int) bool { return !l.columns[layer].isBar() }

// heatMap returns the boxes of a layer's weights and biases. A bias is level with its unit.
func (l layout) heatMap(layer int) (weights, biases box) {
	left, right := l.columns[layer], l.columns[layer+1]
	margin := min(0.05*(right.x-left.x), 10)
	end := right.x - right.radius - margin
	biases = box{end - biasWidth, right.top, end, right.bottom()}
	weights = box{left.x + left.radius + margin, right.top, biases.left - biasGap, right.bottom()}
	if l.byInput(layer) {
		weights.top, weights.bottom = left.top, left.bottom()
	}
	return weights, biases
}

// cell returns the box of a weight or bias in its heat map.
func (l layout) cell(p place) box {
	weights, biases := l.heatMap(p.layer)
	inputs, units := l.sizes[p.layer], l.sizes[p.layer+1]
	switch {
	case l.isBias(p):
		return biases.cell(0, 1, p.unit, units)
	case l.byInput(p.layer):
		return weights.cell(p.unit, units, p.input, inputs)
	}
	return weights.cell(p.input, inputs, p.unit, units)
}

// find returns the index of the weight or bias at a point, or -1. A unit stands
// for its bias.
func (l layout) find(at point) int {
	for layer, c := range l.columns[1:] {
		unit := min(max(int((at.Y-c.top)/c.pitch), 0), c.units-1)
		if centre := c.at(unit); math.Hypot(at.X-centre.X, at.Y-centre.Y) <= c.radius+3 {
			return l.index(place{layer, l.sizes[layer], unit})
		}
		switch {
		case at.X < l.columns[layer].x || at.X > c.x:
		case l.isHeatMap(layer):
			return l.findCell(layer, unit, at)
		default:
			return l.findLine(layer, at)
		}
	}
	return -1
}

func (l layout) findCell(layer, unit int, at point) int {
	weights, _ := l.heatMap(layer)
	inputs, units := l.sizes[layer], l.sizes[layer+1]
	across, down := (at.X-weights.left)/weights.width(), (at.Y-weights.top)/weights.height()
	switch {
	case across >= 1:
		return l.index(place{layer, inputs, unit})
	case across < 0 || down < 0 || down >= 1:
		return -1
	case l.byInput(layer):
		across, down = down, across
	}
	return l.index(place{layer, int(across * float64(inputs)), int(down * float64(units))})
}

func (l layout) findLine(layer int, at point) int {
	from, to := l.ends(place{layer: layer})
	t := min(max((at.X-from.X)/(to.X-from.X), 0), 1)
	found, nearest, bend := -1, reach, l.bend(layer)
	for input := range l.sizes[layer] {
		for unit := range l.sizes[layer+1] {
			p := place{layer, input, unit}
			from, to := l.ends(p)
			slope := (1 - bend + bend*6*t*(1-t)) * (to.Y - from.Y) / (to.X - from.X)
			if distance := math.Abs(l.along(p, t).Y-at.Y) / math.Hypot(1, slope); distance < nearest {
				found, nearest = l.index(p), distance
			}
		}
	}
	return found
}
