//go:build js

package loss

import (
	"errors"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/app/state/run"
	"melonlab/app/ui"
	"melonlab/app/ui/canvas"
	"melonlab/app/ui/chart"
	"melonlab/app/worker"
	"melonlab/nn/experiment"
)

// gradientSwitch returns the button that turns the chart to the gradient and back.
func gradientSwitch(l *state.Lab) app.UI {
	on := l.View.Get().GradientChart
	return &ui.Button{
		ID: "show-gradient", Label: i18n.T("gradient.switch"), Pressed: strconv.FormatBool(on),
		OnClick: func() { l.View.Change(func(v *experiment.View) { v.GradientChart = !on }) },
	}
}

// gradientChart draws the length of each layer's gradient over the run.
type gradientChart struct {
	app.Compo
	Lab *state.Lab

	history  experiment.Gradients
	revision int // of the history
}

func (c *gradientChart) OnMount(app.Context) { c.Lab.FollowRun(c) }

func (c *gradientChart) Render() app.UI {
	history, err := run.Watch(c.Lab.Run, c, worker.GradientHistory{})
	if !errors.Is(err, worker.ErrPending) || c.revision != c.Lab.Run.Generation() {
		c.history, c.revision = history, c.Lab.Run.Generation()
	}
	plot := chart.Plot{YLabel: i18n.T("gradient.length"), Empty: i18n.T("gradient.empty")}
	about, layers := "", len(c.Lab.Experiment().Settings.Hidden)+1
	for layer := range layers {
		plot.Series = append(plot.Series, c.series(layer, layers))
	}
	if n := len(c.history.Epochs); n > 0 {
		last := c.history.Lengths[(n-1)*layers:]
		about = i18n.T("gradient.describe", c.history.Epochs[n-1], i18n.Number(last[0], 3), i18n.Number(last[layers-1], 3))
	}
	return chart.OfRun(c.Lab, "gradient-chart", about, plot)
}

// series spreads the layers over the palette, so that the output always has its last colour.
func (c *gradientChart) series(layer, layers int) chart.Series {
	const lastColor = experiment.MaxHiddenLayers
	depth := layers - 1 - layer
	series := chart.Series{Label: i18n.T("gradient.hidden", layer+1), Pen: canvas.Pen{
		Color: "--layer-" + strconv.Itoa(lastColor-depth*lastColor/max(layers-1, 1)), Width: 1.75,
	}}
	if layers > 3 && depth%2 == 1 {
		series.Pen.Dashes = canvas.Dashed
	}
	if depth == 0 {
		series.Label = i18n.T("gradient.output")
	}
	for i, epoch := range c.history.Epochs {
		series.Points = append(series.Points, canvas.Point{X: float64(epoch), Y: c.history.Lengths[i*layers+layer]})
	}
	return series
}
