//go:build js

package chart

import "melonlab/app/canvas"

// Agreement draws two axes that both span low to high, and the diagonal on which
// their values agree. It returns the map from values to places.
func Agreement(s *canvas.Surface, xLabel, yLabel string, low, high float64) func(canvas.Point) canvas.Point {
	const pixelsPerXTick, pixelsPerYTick = 80, 40
	margin := high/25 - low/25
	f := frame{right: s.Width - 14, top: 8, bottom: s.Height - 38}
	f.x = LinearAxis(low-margin, high+margin, int(s.Width/pixelsPerXTick), 0)
	f.y = LinearAxis(low-margin, high+margin, int(f.bottom/pixelsPerYTick), 0)
	for _, tick := range f.y.Ticks {
		f.left = max(f.left, s.TextWidth(TickLabel(tick))+26)
	}
	(&Plot{XLabel: xLabel, YLabel: yLabel}).drawAxes(s, f)
	s.Line(canvas.Pen{Color: "--line-strong", Width: 1, Dashes: canvas.Dashed}, canvas.Point{X: f.left, Y: f.bottom}, canvas.Point{X: f.right, Y: f.top})
	return f.place
}
