//go:build js

package chart

import "melonlab/app/ui/canvas"

// Agreement draws two axes that both span low to high, and the diagonal on which
// their values agree. It returns the map from values to places.
func Agreement(s *canvas.Surface, xLabel, yLabel string, low, high float64) func(canvas.Point) canvas.Point {
	margin := high/25 - low/25
	f := newFrame(s, func(across, up int) (x, y Axis) {
		return LinearAxis(low-margin, high+margin, across, 0), LinearAxis(low-margin, high+margin, up, 0)
	})
	f.drawAxes(s, xLabel, yLabel)
	s.Line(canvas.Pen{Color: "--line-strong", Width: 1, Dashes: canvas.Dashed}, canvas.Point{X: f.left, Y: f.bottom}, canvas.Point{X: f.right, Y: f.top})
	return f.place
}
