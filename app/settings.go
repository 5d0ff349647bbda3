//go:build js

package app

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/app/ui"
	"melonlab/nn/experiment"
)

// firstSettings are those that a newcomer sees. The rest wait behind a button.
var firstSettings = []string{"hidden", "rate", "batch", "seed", "target", "epochs"}

// steadyPaces are the epochs a second that the pace menu offers.
var steadyPaces = []string{"1", "10", "100", "1000", "10000"}

// settings has a field for each training key.
type settings struct {
	app.Compo
	Lab  *state.Lab
	more bool
}

func (s *settings) OnMount(app.Context) { s.Lab.Follow(s) }

func (s *settings) Render() app.UI {
	var first, rest []app.UI
	for _, name := range firstSettings {
		first = append(first, ui.Setting(s.Lab, name))
	}
	first = append(first, s.pace(), &ui.Button{
		ID: "more-settings", Class: "stacked", Icon: ui.Sliders, Label: i18n.T("settings.more"),
		Pressed: strconv.FormatBool(s.more), OnClick: func() { s.more = !s.more },
	})
	for _, key := range experiment.Keys {
		if s.more && key.Effect != experiment.Shows && !key.ChangesTable() && !slices.Contains(firstSettings, key.Name) {
			rest = append(rest, ui.Setting(s.Lab, key.Name))
		}
	}
	return app.Div().Class("settings").Role("group").Aria("label", i18n.T("settings.title")).Body(
		app.Div().Class("first-settings").Body(first...),
		ui.When(s.rateNote() != "", app.P().Class("rate-note").Text(s.rateNote())),
		ui.When(s.more, app.Div().Class("more-settings").Body(rest...)),
	)
}

func (s *settings) pace() app.UI {
	field := ui.Setting(s.Lab, "pace")
	paces := steadyPaces
	if s.Lab.Experiment.Number("pace") > 0 && !slices.Contains(paces, field.Value) {
		paces = slices.Concat([]string{field.Value}, paces)
	}
	field.Options = []ui.Option{{Value: "auto", Label: i18n.T("choice.auto")}, {Value: "max", Label: i18n.T("choice.max")}}
	for _, pace := range paces {
		field.Options = append(field.Options, ui.Option{Value: pace, Label: i18n.T("pace.steady", pace)})
	}
	return field
}

// rateNote is what a preset has to say of its rate, if anything.
func (s *settings) rateNote() string {
	if key := "preset." + s.Lab.Experiment.Preset + ".rate"; i18n.Has(key) && s.Lab.Experiment.HasPresetTable() {
		return i18n.T(key)
	}
	return ""
}
