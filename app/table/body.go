//go:build js

package table

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/lab"
	"melonlab/app/ui"
	"melonlab/app/worker"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
)

// gridBody is the rows on the page. It is drawn again with each snapshot, so its
// fields and buttons are components of their own, which go-app then passes over.
type gridBody struct {
	app.Compo
	Lab                   *lab.Lab
	From, To, Left, Right int
}

func (b *gridBody) OnMount(app.Context) { b.Lab.Follow(b) }

func (b *gridBody) Render() app.UI {
	l, table := b.Lab, b.Lab.Experiment.Table
	if b.To > table.Rows() || b.Right > len(table.Columns) { // The Grid is about to say so.
		return app.Elem("tbody")
	}
	var shown []int
	for row := b.From; row < b.To; row++ {
		shown = append(shown, row)
	}
	predictions, err := lab.Watch(l, b, worker.PredictRows{Rows: shown})
	targets := table.WithRole(dataset.Target)
	look := look{l.Revision, i18n.Language(), l.Experiment.Locks("data")}

	var rows []app.UI
	for row := b.From; row < b.To; row++ {
		cells := []app.UI{app.Elem("th").Attr("scope", "row").Text(strconv.Itoa(row + 1))}
		for column := b.Left; column < b.Right; column++ {
			cells = append(cells, &cell{Lab: l, Row: row, Column: column, Look: look})
		}
		said, wrong := app.Elem("td").Class("prediction"), false
		if err == nil && l.Status.Updates > 0 {
			prediction := predictions[row-b.From]
			wrong = prediction.Wrong(table, targets, row)
			said.Body(describe(table, targets, prediction, wrong)...)
		}
		rows = append(rows, app.Elem("tr").DataSet("row", row+1).DataSet("wrong", wrong).
			Body(append(cells, said, &rowActions{Lab: l, Row: row, Look: look})...))
	}
	return app.Elem("tbody").Body(rows...)
}

// A look holds what, besides its place, decides how a cell is drawn.
type look struct {
	Revision int
	Language string
	Locked   bool
}

// describe words a prediction: each target's class or number, and how sure it is.
func describe(table *dataset.Table, targets []int, prediction experiment.Prediction, wrong bool) []app.UI {
	if prediction.Cells == nil {
		return []app.UI{app.Text(i18n.NoValue)}
	}
	var parts []app.UI
	for i, target := range targets {
		parts = append(parts, app.Span().Class("said").Text(i18n.Predicted(table, target, prediction.Cells[i])))
	}
	if output, ok := prediction.Strength(table, targets); ok {
		parts = append(parts, app.Span().Class("output").Text(strconv.FormatFloat(output, 'f', 3, 64)))
	}
	if wrong {
		parts = append(parts, app.Span().Class("mark").Role("img").Aria("label", i18n.T("grid.wrong")).Body(ui.Close.SVG()))
	}
	return parts
}
