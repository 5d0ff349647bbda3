//go:build js

package picture

import (
	"maps"
	"math"
	"slices"

	"melonlab/app/canvas"
	"melonlab/app/chart"
	"melonlab/app/i18n"
	"melonlab/nn/dataset"
	"melonlab/nn/plane"
)

// How opaque the map gets. Classes stay pale behind their points, while a number
// that is well predicted has the very colour of its point.
const classOpacity, numberOpacity = 0.42, 0.9

func (v *mapView) draw(s *canvas.Surface) {
	if v.scene.table != v.Lab.Experiment.Table { // A render is on its way.
		return
	}
	v.drawAxes(s)
	b := v.box
	s.Context.Call("save")
	s.Context.Call("beginPath")
	s.Context.Call("rect", b.left, b.top, b.width, b.height)
	s.Context.Call("clip")
	s.Context.Set("lineCap", "round")
	v.drawPrediction(s)
	v.overlay.draw(s, v.box, v.drawPoints)
	if v.pointing {
		at := b.place(v.mark())
		cross := append(canvas.Path{}.To('M', at), "m-13 0h8m10 0h8m-13-13v8m0 10v8"...).Value()
		stroke(s, cross, "--card", 5)
		stroke(s, cross, "--ink", 2)
	}
	s.Context.Call("restore")
}

func (v *mapView) drawPrediction(s *canvas.Surface) {
	m, b := v.picture, v.box
	switch {
	case m.Width == 0:
	case v.scene.Target.Categories > 0:
		v.bitmap.paint(s, m.Image, classOpacity)
		v.bitmap.draw(s, 0, m.Height, b)
	case !v.scene.IsCurve():
		v.bitmap.paint(s, m.Image, numberOpacity)
		v.bitmap.draw(s, 0, m.Height, b)
	}
	var boundary canvas.Path
	for line := range slices.Chunk(m.Boundary, 4) {
		boundary = boundary.To('M', b.place(plane.Spot{X: line[0], Y: line[1]})).To('L', b.place(plane.Spot{X: line[2], Y: line[3]}))
	}
	stroke(s, boundary.Value(), "--boundary", 1.5)
	curve := make([]canvas.Point, len(m.Curve))
	for i, y := range m.Curve {
		curve[i] = b.place(plane.Spot{X: float64(i) / float64(len(curve)-1), Y: y})
	}
	s.Line(canvas.Pen{Color: "--flesh", Width: 3}, curve...)
}

// drawPoints draws all points of one look at once. Held-out ones are hollow, and on top.
func (v *mapView) drawPoints(s *canvas.Surface) {
	const shades, heldOutLook = 16, 1 << 16
	classes, coloured := v.scene.Target.Categories > 0, !v.scene.IsCurve()
	zoom := 1 + 12/float64(len(v.points)+14) // A few points are drawn larger.
	within := box{v.box.left / zoom, v.box.top / zoom, v.box.width / zoom, v.box.height / zoom}
	s.Context.Call("scale", zoom, zoom)
	looks := map[int]canvas.Path{}
	for i, point := range slices.Concat(v.points, v.sketch.points) {
		if v.sketch.erased[point.Row] {
			continue
		}
		look, shape := int(point.Class)*shades+int(point.Shade)/shades, marker(0)
		if classes {
			shape = marker(int(point.Class))
		} else if !coloured {
			look = 2*shades - 1
		}
		if i < len(v.heldOut) && v.heldOut[i] {
			look += heldOutLook
		}
		looks[look] = append(looks[look].To('M', within.place(point.Spot)), shape...)
	}
	for _, look := range slices.Sorted(maps.Keys(looks)) {
		shape, color := looks[look].Value(), classColor(look%heldOutLook/shades)
		opacity := float64(look%shades) / (shades - 1)
		switch {
		case !classes && coloured: // Its colour is its value, so the outline tells the two parts apart.
			if look >= heldOutLook {
				stroke(s, shape, "--ink", 4.5)
			} else {
				stroke(s, shape, "--boundary", 1.5)
			}
			fill(s, shape, "--card", 1)
			fill(s, shape, color, numberOpacity*opacity)
		case look >= heldOutLook:
			fill(s, shape, "--card", 1)
			stroke(s, shape, color, 1.75)
		default:
			stroke(s, shape, "--card", 2)
			fill(s, shape, color, 1)
		}
	}
}

type tick struct {
	position float64
	label    string
}

// ticks returns at most about most ticks.
func (v *mapView) ticks(axis plane.Axis, most int) []tick {
	const longest = 16
	var ticks []tick
	for class := 0; class < axis.Categories; class += (axis.Categories-1)/max(most, 1) + 1 {
		label := []rune(i18n.Cell(v.scene.table, axis.Column, float64(class)))
		if len(label) > longest {
			label = append(label[:longest-1], '…')
		}
		ticks = append(ticks, tick{axis.Position(float64(class)), string(label)})
	}
	if v.scene.table.Columns[axis.Column].Kind == dataset.Number {
		for _, round := range chart.LinearAxis(axis.Min, axis.Max, most, 0).Ticks {
			ticks = append(ticks, tick{axis.Position(round.Value), round.Label})
		}
	}
	return ticks
}

// drawAxes also finds the box: a square, or for a curve as wide as there is room.
func (v *mapView) drawAxes(s *canvas.Surface) {
	const top, below, right, pixelsPerTick = 4, 36, 6, 56
	p, left := v.scene, 0.0
	yTicks := v.ticks(p.Y, int(min(s.Width, s.Height)/pixelsPerTick))
	for _, tick := range yTicks {
		left = max(left, s.TextWidth(tick.label))
	}
	left += 26
	b := box{width: s.Width - left - right, height: s.Height - top - below}
	if b.height = min(b.height, b.width); !p.IsCurve() {
		b.width = b.height
	}
	b.left, b.top = math.Round(left+(s.Width-left-right-b.width)/2), math.Round(top+(s.Height-top-below-b.height)/2)
	v.box = b

	var grid, frame canvas.Path
	for _, tick := range yTicks {
		at := b.place(plane.Spot{Y: tick.position})
		s.Text("--muted", tick.label, canvas.Point{X: at.X - 6, Y: at.Y}, "right")
		grid = grid.To('M', at).To('L', canvas.Point{X: at.X + b.width, Y: at.Y})
	}
	for _, tick := range v.ticks(p.X, int(b.width/pixelsPerTick)) {
		at := b.place(plane.Spot{X: tick.position})
		s.Text("--muted", tick.label, canvas.Point{X: at.X, Y: at.Y + 12}, "center")
		grid = grid.To('M', at).To('L', canvas.Point{X: at.X, Y: b.top})
	}
	frame = frame.To('M', b.place(plane.Spot{}))
	for _, corner := range []plane.Spot{{X: 1}, {X: 1, Y: 1}, {Y: 1}, {}} {
		frame = frame.To('L', b.place(corner))
	}
	stroke(s, grid.Value(), "--grid", 1)
	stroke(s, frame.Value(), "--line-strong", 1)
	s.Text("--ink", v.name(p.X), canvas.Point{X: b.left + b.width/2, Y: b.top + b.height + 28}, "center")
	s.UprightText("--ink", v.name(p.Y), canvas.Point{X: b.left - left + 8, Y: b.top + b.height/2})
}
