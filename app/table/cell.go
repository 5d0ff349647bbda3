//go:build js

package table

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/lab"
	"melonlab/app/ui"
)

// cell edits one cell of the table.
type cell struct {
	app.Compo
	Lab         *lab.Lab
	Row, Column int
	Look        look
}

func (c *cell) Render() app.UI {
	table := c.Lab.Experiment.Table
	if c.Row >= table.Rows() || c.Column >= len(table.Columns) {
		return app.Elem("td")
	}
	column := &table.Columns[c.Column]
	field := ui.CellField(table, c.Column, column.Cells[c.Row], true, func(cell float64) error {
		return c.Lab.EditTable(c.Lab.Experiment.Table.WithCell(c.Row, c.Column, cell), nil)
	})
	field.ID, field.Label, field.Bare = cellID(c.Row, c.Column), i18n.T("grid.cell", i18n.Term(table, column.Name), c.Row+1), true
	field.Disabled, field.Revision = c.Look.Locked, c.Look.Revision
	return app.Elem("td").DataSet("role", column.Role).Body(field)
}
