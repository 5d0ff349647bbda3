//go:build js

package predict

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/nn"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
)

const mostOdds = 3

// odds lists the likeliest classes of a lone one-hot target. Only a softmax's
// outputs are probabilities; others are shown as they are.
func odds(e experiment.Experiment, outputs []float64) app.UI {
	if e.Table.Task() != dataset.Multiclass || outputs == nil {
		return nil
	}
	classes := make([]int, len(outputs))
	for i := range classes {
		classes[i] = i
	}
	slices.SortFunc(classes, func(a, b int) int { return cmp.Or(cmp.Compare(outputs[b], outputs[a]), a-b) })
	var parts []app.UI
	for _, class := range classes[:mostOdds] {
		name, value := i18n.Cell(e.Table, e.Table.WithRole(dataset.Target)[0], float64(class)), dataset.FormatFixed(outputs[class], 3)
		bar := app.Elem("progress").Attr("value", value).Aria("hidden", true)
		if e.Settings.Output == nn.Softmax {
			value = i18n.Percent(outputs[class])
		}
		parts = append(parts, app.Span().Text(name), bar, app.Span().Text(value))
	}
	return app.Div().Attr("id", "odds").Body(parts...)
}
