//go:build js

package chart

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/state"
)

// OfRun shows a plot over the epochs of the Lab's run. It marks the moment that
// the user looks back at, and a click goes to another. about describes the lines,
// or is empty while there is nothing to look back on.
func OfRun(l *state.Lab, id, about string, plot Plot) app.UI {
	plot.XLabel, plot.Log = i18n.T("chart.epochs"), l.Experiment.Get("axis") == "log"
	if perEpoch := l.Status.UpdatesPerEpoch; l.Rewound() && perEpoch > 0 {
		plot.Mark = new(l.Experiment.Number("at") / float64(perEpoch))
	}
	view := &View{
		ID: id, Label: plot.Empty, At: "chart.at", Plot: func() Plot { return plot },
		OnPick: func(epochs float64) { l.Rewind(int(epochs) * l.Status.UpdatesPerEpoch) },
	}
	if about != "" {
		view.Label, view.PickHint = about+" "+i18n.T("rewind.describe"), i18n.T("rewind.hint")
	}
	return view
}
