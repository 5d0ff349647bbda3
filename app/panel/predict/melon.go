//go:build js

package predict

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/ui"
	"melonlab/nn/dataset"
)

// asksOfMelons reports whether the one target is whether a melon is good.
func asksOfMelons(table *dataset.Table) bool {
	targets := table.WithRole(dataset.Target)
	return strings.HasPrefix(table.Source, "melon") && len(targets) == 1 && table.Columns[targets[0]].Name == "好瓜"
}

// melon draws the melon that the form describes. The style sheet gives it its
// colour, texture, knock, navel and gloss from the words in data-looks.
func melon(table *dataset.Table, cells []float64) app.UI {
	var words []string
	for i := range table.Columns {
		if column := &table.Columns[i]; column.Role == dataset.Input && column.Kind == dataset.Category {
			words = append(words, column.Text(cells[i]))
		}
	}
	path := func(part, data string) app.UI { return ui.SVG("path").DataSet("part", part).Attr("d", data) }
	return ui.SVG("svg").Attr("viewBox", "0 0 80 72").Aria("hidden", true).DataSet("looks", strings.Join(words, " ")).Body(
		path("stem-stiff", "M36 18L38 3"),
		path("stem-bent", "M36 18C35 9 40 4 48 6"),
		path("stem-curled", "M36 18C34 8 42 2 47 5C52 9 46 15 43 11C41 8 46 6 54 8"),
		path("rind", "M36 16C56 16 67 28 67 43S56 70 36 70S5 58 5 43S16 16 36 16Z"),
		path("stripes", "M36 18V68M33 18C18 27 18 59 33 68M39 18C54 27 54 59 39 68M27 19C5 29 5 57 27 67M45 19C67 29 67 57 45 67"),
		path("navel", "M32 66a4 2.2 0 1 0 8 0a4 2.2 0 1 0-8 0"),
		path("gloss", "M13 37C15 30 19 26 25 23"),
		path("knock", "M69 27q3 4 3.5 9M73 22q4.5 6 5 13"),
	)
}
