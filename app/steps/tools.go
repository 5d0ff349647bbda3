//go:build js

package steps

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/browser"
	"melonlab/app/i18n"
	"melonlab/app/lab"
	"melonlab/app/ui"
	"melonlab/app/worker"
	"melonlab/nn"
	"melonlab/nn/explain"
)

// mode is "steps", "chain" or "check".
func (v *View) mode() string {
	switch query := explain.QueryOf(v.Lab.Experiment); {
	case query.Check:
		return "check"
	case query.Param >= 0:
		return "chain"
	}
	return "steps"
}

func (v *View) setMode(mode string) {
	v.givensToggled = false
	switch mode {
	case "check":
		v.apply("tab=step&check=1")
	case "chain":
		v.choose(max(v.Lab.ChosenParam(), explain.QueryOf(v.Lab.Experiment).Param, 0))
	default:
		v.Lab.ChooseParam(-1) // so that picking the same weight again is news
		v.apply("tab=step&check=0&weight=")
	}
}

// choose shows a weight's chain rule, and marks the weight in the diagram.
func (v *View) choose(param int) {
	v.chosen = param
	v.Lab.ChooseParam(param)
	v.apply("tab=step&check=0&weight=" + explain.WeightKey(v.Lab.Experiment.Sizes(), param))
}

func (v *View) tools() app.UI {
	e := v.Lab.Experiment
	var modes []ui.Option
	for _, mode := range []string{"steps", "chain", "check"} {
		if !e.Locks("check") || e.On("check") == (mode == "check") {
			modes = append(modes, ui.Option{Value: mode, Label: i18n.T("steps.mode." + mode)})
		}
	}
	row := ui.Setting(v.Lab, "row")
	row.Commit = func(text string) error { return v.Lab.Set("row", cmp.Or(strings.TrimSpace(text), "next")) }
	if row.Value == "next" {
		if row.Value = ""; v.Sheet != nil {
			row.Placeholder = strconv.Itoa(v.Row)
		}
	}
	digits := ui.Setting(v.Lab, "digits")
	for n := 1; n <= 15; n++ {
		digits.Options = append(digits.Options, ui.Option{Value: strconv.Itoa(n), Label: strconv.Itoa(n)})
	}
	notation := ui.Setting(v.Lab, "notation")
	notation.Bare = true
	for i, option := range notation.Options {
		notation.Options[i].Label = i18n.T("notation." + option.Value)
	}
	return app.Div().Class("step-tools").Body(
		ui.Segments("steps-mode", i18n.T("steps.mode"), v.mode(), modes, v.setMode),
		app.Div().Class("step-keys").Body(row, notation, digits,
			&ui.Button{ID: "steps-markdown", Class: "quiet", Icon: ui.Save, Compact: true, Label: i18n.T("steps.markdown"),
				Disabled: v.Sheet == nil, OnClick: func() { Save(v.Lab, v.Lab.Report) }}),
	)
}

// Save downloads the update on screen as Markdown.
func Save(l *lab.Lab, done func(error)) {
	Markdown(l, func(file []byte, err error) {
		if done(err); err == nil {
			browser.Download("melonlab-step.md", "text/markdown;charset=utf-8", file)
		}
	})
}

// direction is "forward", "backward" or "update".
func direction(step explain.Step) string {
	switch step.Phase {
	case explain.Sums, explain.Activations, explain.Loss:
		return "forward"
	case explain.Update:
		return "update"
	}
	return "backward"
}

// walk returns the controls that go from step to step, over a strip that shows how far.
func (v *View) walk() app.UI {
	menu := &ui.Field{ID: "step", Label: i18n.T("key.step"), Bare: true, Value: v.Steps[v.At].Key(),
		Commit: func(key string) error { return v.Lab.Set("step", key) }}
	strip := make([]app.UI, len(v.Steps))
	for i, step := range v.Steps {
		menu.Options = append(menu.Options, ui.Option{Value: step.Key(), Label: i18n.T("steps.place", i+1, len(v.Steps), v.title(step))})
		strip[i] = app.Span().DataSet("direction", direction(step)).DataSet("done", i <= v.At)
	}
	next := &ui.Button{ID: "step-next", Class: "onward", Icon: ui.Next, Label: i18n.T("steps.next"), OnClick: func() { v.move(1) }}
	if last := v.At == len(v.Steps)-1; last && !v.query.Check {
		next.Class, next.Icon, next.Label = "onward apply", ui.Check, i18n.T("steps.apply")
		next.Disabled, next.OnClick = v.Alone || v.stopped, v.makeUpdate
	} else {
		next.Disabled = last
	}
	return app.Div().Class("walk").Body(
		&ui.Button{ID: "step-back", Icon: ui.Previous, Label: i18n.T("steps.back"), Disabled: v.At == 0, OnClick: func() { v.move(-1) }},
		menu, next,
		app.Div().Class("strip").Aria("hidden", true).Body(strip...),
		app.P().Class("unseen").Role("status").Text(menu.Options[v.At].Label),
	)
}

// move counts from the step asked for, which quick clicks put ahead of the one on screen.
func (v *View) move(by int) {
	at := explain.FindStep(v.Steps, v.Lab.Experiment.Get("step")) + by
	v.goTo(max(min(at, len(v.Steps)-1), 0), 0)
}

func (v *View) goTo(step, item int) {
	key := v.Steps[step].Key()
	v.askFor(explain.Query{Step: key, Param: -1})
	v.pager.Show(item, explain.PageItems)
	v.apply("step=" + key)
	if about := v.JSValue().Call("querySelector", ".about"); about.Truthy() {
		about.Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
}

// makeUpdate has the trainer make the update on screen, and goes on to the next.
func (v *View) makeUpdate() {
	if v.stale {
		return
	}
	keys := "step=sums-1"
	if e := v.Lab.Experiment; v.Lab.Status.UpdatesPerEpoch > 1 && !e.Locks("row") {
		keys += "&row=next"
	}
	v.Lab.Resume(worker.OneUpdate)
	v.apply(keys)
}

// picker chooses the weight of the chain rule.
func (v *View) picker() app.UI {
	sizes, names := v.e.Sizes(), explain.NumberingOf(v.e)
	layer, input, unit := nn.LocateParam(sizes, v.query.Param)
	nameOf := v.namer()
	unitLabel := func(level, index int) string {
		return names.Unit(level, index) + " " + nameOf(explain.Unit{Level: level, Index: index})
	}
	menu := func(name string, value, count int, label func(int) string, choose func(int) int) app.UI {
		field := &ui.Field{ID: "chain-" + name, Label: i18n.T("chain." + name), Value: strconv.Itoa(value), Commit: func(text string) error {
			chosen, err := strconv.Atoi(text)
			v.choose(choose(chosen))
			return err
		}}
		for i := range count {
			field.Options = append(field.Options, ui.Option{Value: strconv.Itoa(i), Label: label(i)})
		}
		return field
	}
	return app.Div().Class("picker").Body(
		menu("layer", layer, len(sizes)-1, v.layer, func(l int) int { return nn.ParamIndex(sizes, l, 0, 0) }),
		menu("from", input, sizes[layer]+1, func(i int) string {
			if i == sizes[layer] {
				return i18n.T("chain.bias")
			}
			return unitLabel(layer, i)
		}, func(i int) int { return nn.ParamIndex(sizes, layer, i, unit) }),
		menu("to", unit, sizes[layer+1], func(j int) string { return unitLabel(layer+1, j) },
			func(j int) int { return nn.ParamIndex(sizes, layer, input, j) }),
		&ui.Button{ID: "chain-update", Label: i18n.T("chain.update"), OnClick: func() {
			v.setMode("steps")
			v.goTo(slices.Index(v.Steps, explain.Step{Phase: explain.Update, Layer: layer}), names.Place(layer, input, unit))
		}},
	)
}
