//go:build js

package chart

import (
	"math"
	"slices"

	"melonlab/app/canvas"
)

// A Plot is lines over a count, such as epochs.
type Plot struct {
	Series         []Series
	XLabel, YLabel string
	Log            bool
	// Level, if above 0, is marked by a dashed line across the plot.
	Level      float64
	LevelLabel string
	// Ceiling, if above 0, is as high as the axis goes. Lines run along it.
	Ceiling float64
	// Empty is written in a plot that has no points.
	Empty string
	// Mark, if set, is an X that is marked, and beyond which the plot is faded.
	Mark *float64
}

// A Series is one line, in order of X. Its values are finite.
type Series struct {
	Label string
	Pen   canvas.Pen
	// Shade, if set, colours the area under the line.
	Shade  string
	Points []canvas.Point
	// Band, if set, is the outline of an area round the line, which may be infinitely high.
	Band []canvas.Point
}

// A frame is the box between a plot's axes.
type frame struct {
	x, y                     Axis
	left, right, top, bottom float64
}

func (f frame) place(value canvas.Point) canvas.Point {
	return canvas.Point{
		X: f.left + f.x.Position(value.X)*(f.right-f.left),
		Y: f.bottom - min(f.y.Position(value.Y), 1)*(f.bottom-f.top),
	}
}

func (f frame) valueAt(x float64) float64 {
	return f.x.Min + (x-f.left)/(f.right-f.left)*(f.x.Max-f.x.Min)
}

func (p *Plot) frame(s *canvas.Surface) frame {
	const pixelsPerXTick, pixelsPerYTick = 70, 32
	lastX, low, high := 0.0, math.Inf(1), 0.0
	include := func(y float64) {
		if p.Ceiling > 0 {
			y = min(y, p.Ceiling)
		}
		if y > 0 {
			low, high = min(low, y), max(high, y)
		}
	}
	for _, series := range p.Series {
		for _, point := range slices.Concat(series.Points, series.Band) {
			lastX = max(lastX, point.X)
			include(point.Y)
		}
	}
	if high == 0 {
		include(0.01)
		include(1)
	}
	include(p.Level)

	f := frame{right: s.Width - 14, top: 8, bottom: s.Height - 38}
	f.x = LinearAxis(0, max(lastX, 10), int(s.Width/pixelsPerXTick), 1)
	if yTicks := int((f.bottom - f.top) / pixelsPerYTick); p.Log {
		f.y = LogAxis(low, high, yTicks)
	} else {
		f.y = LinearAxis(0, high*1.05, yTicks, 0)
	}
	labels := s.TextWidth("0.005") // so that the frame stands still as the ticks change
	for _, tick := range f.y.Ticks {
		labels = max(labels, s.TextWidth(TickLabel(tick)))
	}
	f.left = labels + 26
	return f
}

func (p *Plot) draw(s *canvas.Surface) frame {
	f := p.frame(s)
	p.drawAxes(s, f)
	if p.Level > 0 {
		y := f.place(canvas.Point{Y: p.Level}).Y
		s.Line(canvas.Pen{Color: "--flesh", Width: 1.25, Dashes: canvas.Dashed}, canvas.Point{X: f.left, Y: y}, canvas.Point{X: f.right, Y: y})
		s.Text("--flesh-ink", p.LevelLabel, canvas.Point{X: f.left + 6, Y: max(y-9, f.top+6)}, "left")
	}
	for _, series := range p.Series {
		series.drawBand(s, f)
	}
	empty := true
	for _, series := range p.Series {
		series.draw(s, f)
		empty = empty && len(series.Points) == 0
	}
	if empty {
		s.Text("--muted", p.Empty, canvas.Point{X: (f.left + f.right) / 2, Y: f.top + 0.4*(f.bottom-f.top)}, "center")
	}
	if p.Mark != nil {
		drawMark(s, f, min(f.place(canvas.Point{X: *p.Mark}).X, f.right))
	}
	return f
}

func drawMark(s *canvas.Surface, f frame, x float64) {
	s.Context.Set("globalAlpha", 0.62)
	s.Fill("--card", canvas.Point{X: x}, canvas.Point{X: s.Width}, canvas.Point{X: s.Width, Y: f.bottom}, canvas.Point{X: x, Y: f.bottom})
	s.Context.Set("globalAlpha", 1)
	s.Line(canvas.Pen{Color: "--warn-line", Width: 2}, canvas.Point{X: x, Y: f.top}, canvas.Point{X: x, Y: f.bottom})
	s.Fill("--warn-line", canvas.Point{X: x - 6, Y: f.top - 6}, canvas.Point{X: x + 6, Y: f.top - 6}, canvas.Point{X: x, Y: f.top + 3})
}

func (p *Plot) drawAxes(s *canvas.Surface, f frame) {
	rule := canvas.Pen{Color: "--grid", Width: 1}
	for _, tick := range f.y.Ticks {
		y := math.Round(f.place(canvas.Point{Y: tick}).Y) + 0.5
		s.Line(rule, canvas.Point{X: f.left, Y: y}, canvas.Point{X: f.right, Y: y})
		s.Text("--muted", TickLabel(tick), canvas.Point{X: f.left - 6, Y: y}, "right")
	}
	rule.Color = "--line-strong"
	base := math.Round(f.bottom) + 0.5
	s.Line(rule, canvas.Point{X: f.left, Y: base}, canvas.Point{X: f.right, Y: base})
	for _, tick := range f.x.Ticks {
		x := math.Round(f.place(canvas.Point{X: tick}).X) + 0.5
		s.Line(rule, canvas.Point{X: x, Y: base}, canvas.Point{X: x, Y: base + 4})
		s.Text("--muted", TickLabel(tick), canvas.Point{X: x, Y: base + 13}, "center")
	}
	s.Text("--muted", p.XLabel, canvas.Point{X: (f.left + f.right) / 2, Y: s.Height - 8}, "center")
	s.UprightText("--muted", p.YLabel, canvas.Point{X: 8, Y: (f.top + f.bottom) / 2})
}

func (series Series) drawBand(s *canvas.Surface, f frame) {
	outline := make([]canvas.Point, len(series.Band))
	for i, point := range series.Band {
		outline[i] = f.place(point)
	}
	s.Context.Set("globalAlpha", 0.18)
	s.Fill(series.Pen.Color, outline...)
	s.Context.Set("globalAlpha", 1)
}

func (series Series) draw(s *canvas.Surface, f frame) {
	if len(series.Points) == 0 {
		return
	}
	line := make([]canvas.Point, len(series.Points), len(series.Points)+2)
	for i, point := range series.Points {
		line[i] = f.place(point)
	}
	first, last := line[0], line[len(line)-1]
	if series.Shade != "" {
		s.Fill(series.Shade, append(line, canvas.Point{X: last.X, Y: f.bottom}, canvas.Point{X: first.X, Y: f.bottom})...)
	}
	s.Line(series.Pen, line...)
	s.Dot(series.Pen.Color, last, series.Pen.Width+1)
}

// nearest returns the index of the point closest to x. The series has points.
func (series Series) nearest(x float64) int {
	best := 0
	for i, point := range series.Points {
		if math.Abs(point.X-x) < math.Abs(series.Points[best].X-x) {
			best = i
		}
	}
	return best
}
