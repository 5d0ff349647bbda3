//go:build js

package app

import (
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/panel/maptab"
	"melonlab/app/state"
	"melonlab/app/ui"
	"melonlab/app/ui/canvas"
	"melonlab/app/ui/chart"
)

// lossChart draws the history of the loss.
type lossChart struct {
	app.Compo
	Lab *state.Lab
}

func (c *lossChart) OnMount(app.Context) { c.Lab.FollowRun(c) }

func (c *lossChart) Render() app.UI {
	l := c.Lab
	scales := []ui.Option{{Value: "log", Label: i18n.T("choice.log")}, {Value: "linear", Label: i18n.T("choice.linear")}}
	about := ""
	if n := len(l.Curve); n > 0 && max(l.Status.Updates, l.Status.Present) > 0 {
		about = i18n.T("chart.describe", i18n.Number(l.Curve[0].Train, 3), i18n.Number(l.Curve[n-1].Train, 3), l.Curve[n-1].Epoch)
	}
	tools := app.Div().Class("chart-tools").Body(
		maptab.GradientSwitch(l),
		ui.Segments("axis", i18n.T("chart.scale"), l.Experiment.Get("axis"), scales, func(axis string) { l.Report(l.Set("axis", axis)) }),
	)
	if l.Experiment.Get("chart") == "gradient" {
		return ui.Panel("chart", i18n.T("gradient.title"), tools, &maptab.GradientChart{Lab: l})
	}
	return ui.Panel("chart", i18n.T("chart.title"), tools, chart.OfRun(l, "loss-chart", about, c.plot()))
}

func (c *lossChart) plot() chart.Plot {
	e := c.Lab.Experiment
	train := chart.Series{Label: i18n.T("chart.train"), Pen: canvas.Pen{Color: "--rind", Width: 2}, Shade: "--rind-shade"}
	heldOut := chart.Series{Label: i18n.T("chart.held-out"), Pen: canvas.Pen{Color: "--held-out", Width: 2, Dashes: canvas.Dashed}}
	for _, point := range c.Lab.Curve {
		train.Points = append(train.Points, canvas.Point{X: float64(point.Epoch), Y: point.Train})
		if !math.IsNaN(point.HeldOut) {
			heldOut.Points = append(heldOut.Points, canvas.Point{X: float64(point.Epoch), Y: point.HeldOut})
		}
	}
	plot := chart.Plot{
		Series: []chart.Series{train}, YLabel: i18n.T("chart.title"),
		Level: e.Settings.Stops.Target, LevelLabel: i18n.T("chart.target", e.Get("target")), Empty: i18n.T("chart.empty"),
	}
	if e.Settings.Holdout > 0 {
		plot.Series = append(plot.Series, heldOut)
	}
	return plot
}
