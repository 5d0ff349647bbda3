//go:build js

package app

import (
	"sync"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/panel/network"
	"melonlab/app/panel/predict"
	"melonlab/app/state"
	"melonlab/app/ui"
)

// oneColumn returns the media query under which the style sheets stack the panels.
// It is made on first use, because a worker initialises this package too.
var oneColumn = sync.OnceValue(func() js.Value {
	return js.Global().Call("matchMedia", "(width < 900px) or (height < 480px)")
})

// leadsWithTitle reports whether a lecturer's title and question go above the controls.
func leadsWithTitle(l *state.Lab) bool {
	return oneColumn().Get("matches").Bool() && l.Experiment.Get("title") != ""
}

// desk holds the panels in the order that they are seen, which Tab and a screen
// reader then follow too. The bench keeps its place, and so its state.
func desk(l *state.Lab, onManyRows func()) app.UI {
	e := l.Experiment
	var networkFirst, outcomeFirst bool
	if oneColumn().Get("matches").Bool() {
		switch current, _ := tabsOf(e); current.name {
		case "map", "compare": // They are what their links are about.
		case "step": // The diagram stays above the step that lights it.
			networkFirst = true
		default: // Train is seen to do something.
			networkFirst, outcomeFirst = true, true
		}
	}
	network := ui.When(e.Shows("network"), &network.Panel{Lab: l})
	outcome := app.Div().Class("outcome").Body(
		ui.When(e.Shows("chart"), &lossChart{Lab: l}),
		ui.When(e.Shows("predict"), &predict.Form{Lab: l, OnMany: onManyRows}),
	)
	return app.Div().Class("desk").Body(
		app.Div().Class("work").Body(
			ui.When(!leadsWithTitle(l), &notes{Lab: l}),
			ui.When(!e.IsSetExercise(), &adviser{Lab: l}),
			ui.When(outcomeFirst, outcome),
			ui.When(networkFirst, network),
			&bench{Lab: l},
		),
		app.Div().Class("results").Body(ui.When(!networkFirst, network), ui.When(!outcomeFirst, outcome)),
	)
}
