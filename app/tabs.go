//go:build js

package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/host/frame"
	"melonlab/app/i18n"
	"melonlab/app/panel/compare"
	"melonlab/app/panel/data"
	"melonlab/app/panel/iterations"
	"melonlab/app/panel/maptab"
	"melonlab/app/panel/results"
	"melonlab/app/panel/steps"
	"melonlab/app/state"
	"melonlab/app/ui"
	"melonlab/nn/experiment"
)

// A tab is one value of the tab key. It is offered if the show key has its panel.
type tab struct {
	name, panel string
	view        func(*state.Lab) app.UI
}

var tabs = []tab{
	{"data", "data", func(l *state.Lab) app.UI { return &data.Grid{Lab: l} }},
	{"coding", "data", func(l *state.Lab) app.UI { return &data.Coding{Lab: l} }},
	{"step", "step", func(l *state.Lab) app.UI {
		return &steps.View{Lab: l, Address: frame.Address(), Announce: frame.Announce}
	}},
	{"iterations", "step", func(l *state.Lab) app.UI { return &iterations.Table{Lab: l} }},
	{"results", "data", func(l *state.Lab) app.UI { return &results.Tab{Lab: l} }},
	{"map", "map", func(l *state.Lab) app.UI { return &maptab.Tab{Lab: l} }},
	{"compare", "compare", func(l *state.Lab) app.UI { return &compare.Tab{Lab: l} }},
}

// tabsOf returns the tab on show, and all that are offered.
func tabsOf(e experiment.Experiment) (current tab, offered []ui.Option) {
	for _, t := range tabs {
		if !e.Shows(t.panel) || t.name == "iterations" && e.IsSetExercise() {
			continue
		}
		if offered == nil || t.name == e.Tab() {
			current = t
		}
		offered = append(offered, ui.Option{Value: t.name, Label: i18n.T("tab." + t.name)})
	}
	return current, offered
}

// bench is the large panel, which shows one tab at a time.
type bench struct {
	app.Compo
	Lab *state.Lab

	ctx app.Context
}

func (b *bench) OnMount(ctx app.Context) {
	b.ctx = ctx
	b.Lab.Follow(b)
}

// choose opens a tab. In one column that can move the panel, so the page follows it.
func (b *bench) choose(name string) {
	b.Lab.Report(b.Lab.Set("tab", name))
	b.ctx.Defer(func(app.Context) {
		app.Window().GetElementByID("tab").Call("scrollIntoView", map[string]any{"block": "nearest"})
	})
}

func (b *bench) Render() app.UI {
	current, options := tabsOf(b.Lab.Experiment)
	if options == nil {
		return ui.When(false, nil)
	}
	label := i18n.T("tab." + current.name)
	return app.Elem("section").Class("panel").Attr("id", "bench").Aria("label", label).Body(
		app.Div().Class("panel-head").Body(
			app.Elem("h2").Class("unseen").Text(label),
			ui.Segments("tab", i18n.T("tab.choose"), current.name, options, b.choose),
		),
		current.view(b.Lab),
	)
}
