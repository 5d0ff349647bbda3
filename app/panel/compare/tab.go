//go:build js

// Package compare is the tab that sets runs side by side.
package compare

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/app/ui"
	"melonlab/nn/compare"
)

// Tab shows the kept runs and the sweep that the experiment's keys ask for.
type Tab struct {
	app.Compo
	Lab *state.Lab
	ctx app.Context
}

// OnMount implements [app.Mounter].
func (t *Tab) OnMount(ctx app.Context) {
	t.ctx = ctx
	current.attach(t)
	current.follow()
	t.Lab.Follow(t)
}

// Render implements [app.Composer].
func (t *Tab) Render() app.UI {
	root := app.Div().Class("comparison").Attr("id", "comparison").Attr("tabindex", -1)
	if current.tab != t { // The results may be outdated until OnMount has looked.
		return root
	}
	done, total, _ := current.Progress()
	shown := len(current.Lines) > 0
	return root.DataSet("done", shown && done == total).DataSet("busy", current.Busy()).Body(
		&controls{Lab: t.Lab},
		ui.Failure("compare-refusal", current.refusal),
		t.invitation(),
		ui.When(shown, ui.Scroller(i18n.T("compare.results")).Body(caveats(), t.curves(), progress(), t.table(), terms())),
	)
}

// invitation offers first comparisons that suit the experiment.
func (t *Tab) invitation() app.UI {
	if len(current.Lines) > 0 || current.refusal != nil {
		return ui.When(false, nil)
	}
	const mostToLeaveOut = 50
	e := t.Lab.Experiment
	folds := "all"
	if e.Table.Rows() > mostToLeaveOut {
		folds = "5"
	}
	var offers []app.UI
	offer := func(name, key, value string) {
		if !e.Locks("compare") && !e.Locks(name) {
			offers = append(offers, &ui.Button{
				ID: "try-" + name, Label: i18n.T("compare.try." + name),
				OnClick: func() {
					t.try(name, key, value)
					ui.FocusSoon(t.ctx, "comparison") // The button is gone.
				},
			})
		}
	}
	offer("seed", "seeds", "20")
	offer("rate", "compare", compare.Suggest(e, "rate"))
	offer("batch", "compare", compare.Suggest(e, "batch"))
	offer("schedule", "compare", "schedule:constant|bold-driver")
	offer("folds-"+folds, "folds", folds)
	return app.Div().Class("invitation").Body(app.P().Text(i18n.T("compare.invitation")), app.Div().Body(offers...))
}

// try sets up an offered comparison. Those of batch and schedule are the textbook's, and so
// ask about plain descent, whereas a new table comes with Adam.
func (t *Tab) try(name, key, value string) {
	const plainDescent = "optimizer=sgd&rate=0.05"
	l := t.Lab
	if e := l.Experiment; (name == "batch" || name == "schedule") && e.Get("optimizer") != "sgd" && !e.LocksAny(plainDescent) {
		l.Apply(plainDescent+"&"+key+"="+value, l.Report)
		return
	}
	l.Report(ask(l, key, value))
}

func progress() app.UI {
	done, total, share := current.Progress()
	if done == total {
		return ui.When(false, nil)
	}
	text := i18n.T("compare.progress", done, total)
	button := &ui.Button{ID: "compare-cancel", Label: i18n.T("compare.cancel"), OnClick: current.cancel}
	if !current.Busy() {
		text = i18n.T("compare.cancelled", done, total)
		button = &ui.Button{ID: "compare-resume", Label: i18n.T("compare.resume"), OnClick: current.resume}
	}
	if current.Problem != nil {
		text = i18n.Error(current.Problem)
	}
	return app.Div().Class("compare-progress").Attr("id", "compare-progress").Body(
		app.Elem("progress").Attr("value", strconv.FormatFloat(share, 'f', 3, 64)).Aria("label", text),
		app.Span().Text(text), button,
	)
}

func caveats() app.UI {
	var notes []app.UI
	for _, caveat := range current.caveats {
		notes = append(notes, app.Span().DataSet("caveat", caveat).Text(i18n.T("compare.caveat."+string(caveat))))
	}
	return ui.When(notes != nil, app.P().Class("caveats").Body(notes...))
}

// terms says how to read the comparison.
func terms() app.UI {
	var notes []app.UI
	note := func(applies bool, text string) {
		if applies {
			notes = append(notes, app.P().Text(text))
		}
	}
	note(len(current.Lines) > 1 && current.caveats == nil, i18n.T("compare.fair"))
	note(current.any(func(s *compare.Summary) bool { return s.Folds > 0 }), i18n.T("compare.about-folds"))
	note(current.any(func(s *compare.Summary) bool { return s.Seeds > 1 }), i18n.T("compare.about-seeds"))
	note(current.otherTables, i18n.T("compare.own-tables"))
	return app.Div().Attr("id", "compare-terms").Body(notes...)
}
