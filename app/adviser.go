//go:build js

package app

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/app/ui"
	"melonlab/app/worker"
	"melonlab/nn/advice"
)

const bulbIcon ui.Icon = "M7.5 14v-1.7a5 5 0 1 1 5 0V14zM8.5 17h3"

// settling is how long after an edit the page may still move.
const settling = 500 * time.Millisecond

// adviser says why the run is stuck. Advice that comes up in training would push
// the page about, so until the run rests it waits behind a floating button.
type adviser struct {
	app.Compo
	Lab *state.Lab

	ctx      app.Context
	shown    []advice.Advice
	revision int
	target   float64
	editedAt time.Time
}

func (a *adviser) OnMount(ctx app.Context) {
	a.ctx = ctx
	a.Lab.FollowRun(a)
}

// catchUp brings what is shown up to date, and reports whether more waits.
func (a *adviser) catchUp() (waiting bool) {
	l, status := a.Lab, a.Lab.Status
	if target := l.Experiment.Settings.Stops.Target; a.revision != l.Revision || a.target != target {
		a.revision, a.target, a.editedAt = l.Revision, target, time.Now()
	}
	switch {
	case a.unheard(): // Clearing it for a moment would make the page flicker.
	case !status.Running || time.Since(a.editedAt) < settling || len(status.Advice) < len(a.shown):
		a.shown = status.Advice
	default:
		return !slices.EqualFunc(a.shown, status.Advice, func(x, y advice.Advice) bool { return x.Notice.Code == y.Notice.Code })
	}
	return false
}

func (a *adviser) Render() app.UI {
	waiting, e := a.catchUp(), a.Lab.Experiment
	var lines []app.UI
	for _, found := range a.shown {
		parts := []app.UI{app.Text(i18n.ErrorIn(e.Table, found.Notice) + " ")}
		for _, remedy := range found.Remedies {
			parts = append(parts, ui.When(remedy.Allowed(e), &ui.Button{
				ID: "remedy-" + remedy.Name, Class: "link", Label: i18n.T("remedy."+remedy.Name, remedy.Value),
				OnClick: func() { a.try(remedy) },
			}))
		}
		lines = append(lines, app.P().DataSet("code", found.Notice.Code).Body(parts...))
	}
	return app.Div().Attr("id", "advice").Role("status").Body(
		ui.When(lines != nil, app.Div().Class("notice").Body(bulbIcon.SVG(), app.Div().Body(lines...))),
		ui.When(waiting, &ui.Button{ID: "why-stuck", Icon: bulbIcon, Label: i18n.T("advice.why"), OnClick: a.reveal}),
	)
}

// unheard reports whether the worker has yet to speak of the run.
func (a *adviser) unheard() bool {
	return a.Lab.Status.UpdatesPerEpoch == 0 && a.Lab.Status.Problem == nil
}

func (a *adviser) reveal() {
	a.shown = a.Lab.Status.Advice
	a.Update()
	a.ctx.Defer(func(app.Context) { a.JSValue().Call("scrollIntoView", map[string]any{"block": "nearest"}) })
}

func (a *adviser) try(remedy advice.Remedy) {
	if a.unheard() {
		return // The advice is still the last experiment's.
	}
	next, err := remedy.Apply(a.Lab.Experiment)
	if a.Lab.Report(err); err == nil {
		a.shown = nil
		a.Lab.Replace(next)
		a.Lab.Train(worker.ToTheEnd)
	}
}
