//go:build js

// Package app is the page: go-app components that draw a [state.Lab] and call its methods.
package app

import (
	"syscall/js"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/dialog/share"
	"melonlab/app/host/api"
	"melonlab/app/host/browser"
	"melonlab/app/host/frame"
	"melonlab/app/panel/predict"
	"melonlab/app/state"
	"melonlab/app/state/autosave"
	"melonlab/app/ui"
)

// Page is the root component.
type Page struct {
	app.Compo
	lab    *state.Lab
	keeper *autosave.Keeper
	kernel string
	// manyRows shows the predict form's dialog, which must outlast the form's move when a tablet turns.
	manyRows bool
}

// OnMount implements [app.Mounter]. It opens the address's experiment.
func (p *Page) OnMount(ctx app.Context) {
	l := state.New(host{ctx})
	autosave.InBrowser(ctx, l, func(keeper *autosave.Keeper) {
		p.lab, p.keeper = l, keeper
		p.Update()
		l.Follow(p)
		l.FollowRun(state.Listener(p.noteKernel))
		browser.Listen(oneColumn(), "change", func(js.Value) { ui.Post(ctx, p.Update) })
		listenForShortcuts(ctx, l)
		ui.KeepFocus()
		ui.RenderBeforeInput(ctx)
		ctx.Defer(func(app.Context) {
			browser.Ready()
			frame.Serve(ctx, api.New(l, files{ctx, l}))
		})
	})
}

func (p *Page) noteKernel() {
	if p.kernel != p.lab.Kernel {
		p.kernel = p.lab.Kernel
		p.Update()
	}
}

func (p *Page) showManyRows(shown bool) {
	p.manyRows = shown
	p.Update()
}

// Render implements [app.Composer].
func (p *Page) Render() app.UI {
	page := app.Div().Class("lab")
	if p.lab == nil {
		return page
	}
	l, e := p.lab, p.lab.Experiment
	useLanguage(e)
	return page.DataSet("kernel", p.kernel).DataSet("embed", e.On("embed")).Body(
		ui.When(!e.On("embed"), &header{Lab: l}),
		app.Elem("main").Body(
			ui.When(e.On("embed"), app.Elem("h1").Class("unseen").Text("Melonlab")),
			ui.When(leadsWithTitle(l), &notes{Lab: l}),
			app.Div().Class("console").Body(
				ui.When(!e.IsSetExercise(), &runControls{Lab: l}),
				ui.When(e.Shows("settings"), &settings{Lab: l}),
			),
			ui.When(!e.IsSetExercise(), &status{Lab: l}),
			&notices{Lab: l},
			&autosave.Banner{Lab: l, Keeper: func() *autosave.Keeper { return p.keeper }},
			desk(l, func() { p.showManyRows(true) }),
		),
		ui.When(e.On("embed"), &share.Footer{Lab: l}),
		ui.When(p.manyRows, &predict.Batch{Lab: l, OnClose: func() { p.showManyRows(false) }}),
	)
}
