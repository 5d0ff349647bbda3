//go:build js

package steps

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/app/ui"
	"melonlab/nn/experiment"
	"melonlab/nn/explain"
)

// TextbookButton returns a button that opens the textbook's way beside the
// experiment's, or nil if they are the same or the tab, which has its own, is open.
// It goes to the first layer's update, where every departure shows.
func TextbookButton(l *state.Lab) app.UI {
	e := l.Experiment()
	if len(explain.Departures(e.Settings)) == 0 || !e.View.Shows(experiment.StepPanel) || e.View.Check || e.View.OpenTab() == experiment.StepTab {
		return nil
	}
	return &ui.Button{ID: "variant-textbook", Class: "link", Label: i18n.T("steps.show-textbook"), OnClick: func() {
		l.View.Change(func(v *experiment.View) {
			v.Tab, v.Step, v.Weight, v.Textbook = experiment.StepTab, "update-1", nil, true
		})
	}}
}
