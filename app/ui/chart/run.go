//go:build js

package chart

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/nn/experiment"
)

// OfRun shows a plot over the epochs of the Lab's run. It marks the moment that
// the user looks back at, and a click goes to another. about describes the lines,
// or is empty while there is nothing to look back on.
func OfRun(l *state.Lab, id, about string, plot Plot) app.UI {
	status := l.Run.Status()
	plot.XLabel, plot.Log = i18n.T("chart.epochs"), !l.View.Get().LinearAxis
	if status.At.Past && status.UpdatesPerEpoch > 0 {
		plot.Mark = new(float64(status.At.Updates) / float64(status.UpdatesPerEpoch))
	}
	view := &View{
		ID: id, Label: plot.Empty, At: "chart.at", Plot: func() Plot { return plot },
		OnPick: func(epochs float64) { l.Run.Rewind(experiment.After(int(epochs) * status.UpdatesPerEpoch)) },
	}
	if about != "" {
		view.Label, view.PickHint, view.PickLabel = about+" "+i18n.T("rewind.describe"), i18n.T("rewind.hint"), i18n.T("rewind.go")
	}
	return view
}
