//go:build js

package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/dialog/opentable"
	"melonlab/app/i18n"
	"melonlab/app/panel/steps"
	"melonlab/app/state"
	"melonlab/app/ui"
	"melonlab/app/worker"
	"melonlab/nn/experiment"
)

// notes introduce the experiment, in a lecturer's words or else the preset's.
type notes struct {
	app.Compo
	Lab *state.Lab
}

func (n *notes) OnMount(app.Context) { n.Lab.Follow(n) }

func (n *notes) Render() app.UI {
	e := n.Lab.Experiment
	title, note := e.Get("title"), e.Get("note")
	box := app.Div().Attr("id", "notes")
	switch {
	case title != "" || note != "":
		return box.Body(ui.When(title != "", app.Elem("h2").Text(title)), ui.When(note != "", app.P().Text(note)))
	case !e.HasPresetTable():
		return box.Body(opentable.Credit(e.Table))
	case e.On("embed"):
		return box
	}
	parts := []app.UI{app.Text(i18n.T("preset."+e.Preset+".note") + " ")}
	for _, variant := range experiment.FindPreset(e.Preset).Variants {
		parts = append(parts, ui.When(!e.LocksAny(variant.Keys), &ui.Button{
			ID: "variant-" + variant.Name, Class: "link", Label: i18n.T("variant." + variant.Name),
			OnClick: func() { n.try(variant) },
		}))
	}
	return box.Body(app.P().Body(append(parts, steps.TextbookButton(n.Lab))...))
}

func (n *notes) try(variant experiment.Variant) {
	n.Lab.Apply(variant.Keys, func(err error) {
		if n.Lab.Report(err); err == nil && n.Lab.Experiment.Tab() != "compare" { // That tab trains its own runs.
			n.Lab.Resume(worker.ToTheEnd)
		}
	})
}
