//go:build js

package steps

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/ui"
	"melonlab/nn"
	"melonlab/nn/experiment"
	"melonlab/nn/explain"
)

// choose shows a weight's chain rule, and marks the weight in the diagram.
func (v *View) choose(param int) {
	v.chosen = param
	v.Lab.View.ChooseParam(param)
	place := explain.PlaceOf(v.Lab.Experiment().Sizes(), param)
	v.show(func(shown *experiment.View) { shown.Check, shown.Weight = false, place })
}

// A long menu lists the units that are this near the chosen one, and one in so many of the rest.
const near = 100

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
			if value-near <= i && i <= value+near || i%near == 0 || i == count-1 {
				field.Options = append(field.Options, ui.Option{Value: strconv.Itoa(i), Label: label(i)})
			}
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
