//go:build js

// Package table shows and edits the experiment's table.
package table

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/lab"
	"melonlab/app/ui"
	"melonlab/nn/dataset"
)

// A page of the grid is small enough to draw within a frame or two.
const (
	rowsPerPage    = 20
	columnsPerPage = 12
)

// Grid shows a page of the rows, each with its prediction.
type Grid struct {
	app.Compo
	Lab *lab.Lab

	ctx           app.Context
	rows, columns ui.Pager
}

// OnMount implements [app.Mounter].
func (g *Grid) OnMount(ctx app.Context) {
	g.ctx = ctx
	g.Lab.Follow(g)
}

// Render implements [app.Composer].
func (g *Grid) Render() app.UI {
	table := g.Lab.Experiment.Table
	from, to := g.rows.Span(table.Rows(), rowsPerPage)
	left, right := g.columns.Span(len(table.Columns), columnsPerPage)
	return app.Div().Class("grid").Body(
		app.Div().Class("scroller").Body(
			app.Elem("table").Attr("id", "grid").Body(
				app.Elem("thead").Body(g.headings(left, right)),
				&gridBody{Lab: g.Lab, From: from, To: to, Left: left, Right: right},
			),
		),
		app.Div().Class("grid-foot").Body(
			&ui.Button{ID: "add-row", Class: "quiet", Icon: ui.Plus, Label: i18n.T("grid.add"),
				Disabled: g.Lab.Experiment.Locks("data"), OnClick: g.addRow},
			ui.When(table.Rows() <= rowsPerPage, app.Span().Class("muted").Text(i18n.T("grid.rows", table.Rows()))),
			g.rows.Controls("pager.rows", table.Rows(), rowsPerPage),
			g.columns.Controls("pager.columns", len(table.Columns), columnsPerPage),
		),
	)
}

func (g *Grid) headings(left, right int) app.UI {
	table := g.Lab.Experiment.Table
	heading := func() app.HTMLElem { return app.Elem("th").Attr("scope", "col") }
	unseen := func(key string) app.UI { return app.Span().Class("unseen").Text(i18n.T(key)) }
	cells := []app.UI{heading().Body(unseen("grid.row"))}
	for _, column := range table.Columns[left:right] {
		cells = append(cells, heading().DataSet("role", column.Role).DataSet("kind", column.Kind).Text(i18n.Term(table, column.Name)))
	}
	return app.Elem("tr").Body(append(cells,
		heading().Class("prediction").Text(i18n.T("grid.prediction")),
		heading().Body(unseen("grid.actions")),
	)...)
}

// addRow adds an empty row at the end. It trains nothing until it has its target.
func (g *Grid) addRow() {
	table := g.Lab.Experiment.Table
	cells := make([]float64, len(table.Columns))
	for i := range cells {
		cells[i] = dataset.Missing()
	}
	g.Lab.Report(g.Lab.EditTable(table.WithRowAt(table.Rows(), cells)))
	g.rows.Show(table.Rows(), rowsPerPage)
	left, _ := g.columns.Span(len(table.Columns), columnsPerPage)
	ui.FocusSoon(g.ctx, cellID(table.Rows(), left))
}

// cellID names a cell's field, counting from 1 as the grid does.
func cellID(row, column int) string {
	return "cell-" + strconv.Itoa(row+1) + "-" + strconv.Itoa(column+1)
}
