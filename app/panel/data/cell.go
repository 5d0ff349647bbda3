//go:build js

package data

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/app/ui"
	"melonlab/nn/dataset"
)

const newOption = "new"

// cell edits one cell of the table.
type cell struct {
	app.Compo
	Lab         *state.Lab
	Row, Column int
	// Value has the cell's bits, so that go-app draws only the cells that change.
	Value uint64
	// Fill is what stands in for a missing input.
	Fill   string
	Pinned bool
	Look   look

	ctx    app.Context
	naming string // the ID of the field, while its menu gives way to a new category's name
	awake  string // the same, once the pointer or the focus has come to it
}

func (c *cell) OnMount(ctx app.Context) { c.ctx = ctx }

func (c *cell) Render() app.UI {
	table := c.Lab.Experiment().Table
	if c.Row >= table.Rows() || c.Column >= len(table.Columns) {
		return app.Elem("td")
	}
	column, id := &table.Columns[c.Column], cellID(c.Row, c.Column)
	td := app.Elem("td").DataSet("role", column.Role).DataSet("pinned", c.Pinned)
	field := ui.CellField(table, c.Column, column.Cells[c.Row], true, func(cell float64) error {
		return c.Lab.Doc.EditTable(c.Lab.Experiment().Table.WithCell(c.Row, c.Column, cell), nil)
	})
	switch {
	case column.Kind == dataset.Number:
	case c.naming == id || len(column.Categories) == 0:
		field = &ui.Field{Class: "naming", Placeholder: i18n.T("grid.new-name"), Commit: c.name}
		td.On("focusout", c.left).On("keydown", c.key)
	case field.Options == nil:
		field.Commit = c.name
	case c.Look.Crowded && c.awake != id:
		// The longest option keeps the menu at its width.
		longest := slices.MaxFunc(field.Options, func(a, b ui.Option) int { return len(a.Label) - len(b.Label) })
		field.Options = slices.DeleteFunc(field.Options, func(o ui.Option) bool { return o.Value != field.Value && o != longest })
		td.On("pointerenter", c.wake).On("focusin", c.wake)
	default:
		c.offerNew(field, id)
	}
	if c.Fill != "" {
		field.Hint = i18n.T("grid.filled", c.Fill)
		if td.DataSet("filled", true); column.Kind == dataset.Number {
			field.Placeholder = c.Fill
		}
	}
	field.ID, field.Label, field.Bare = id, i18n.T("grid.cell", i18n.Term(table, column.Name), c.Row+1), true
	field.Disabled, field.Edits, field.Revision = c.Look.Locked, true, c.Look.Shape
	return td.Body(field)
}

func (c *cell) wake(app.Context, app.Event) { c.awake = cellID(c.Row, c.Column) }

func (c *cell) offerNew(menu *ui.Field, id string) {
	choose := menu.Commit
	menu.Options = append(menu.Options, ui.Option{Value: newOption, Label: i18n.T("grid.new")})
	menu.Commit = func(option string) error {
		if option != newOption {
			return choose(option)
		}
		c.naming = id
		ui.FocusSoon(c.ctx, id)
		return nil
	}
}

// name gives the cell a category, which is added if the column lacks it.
func (c *cell) name(text string) error {
	table := c.Lab.Experiment().Table
	cell, err := i18n.ParseCell(table, c.Column, text)
	if err != nil {
		cell = float64(len(table.Columns[c.Column].Categories))
		if table, err = table.WithCategory(c.Column, text); err != nil {
			return i18n.InTermsOf(c.Lab.Experiment().Table, err)
		}
	}
	if err := c.Lab.Doc.EditTable(table.WithCell(c.Row, c.Column, cell), nil); err != nil {
		return err
	}
	c.naming = ""
	c.ctx.Defer(func(app.Context) { // The field may have become a menu, and lost the focus.
		if document := app.Window().Get("document"); document.Get("activeElement").Equal(document.Get("body")) {
			ui.FocusSoon(c.ctx, cellID(c.Row, c.Column))
		}
	})
	return nil
}

// left brings the menu back if no name was typed.
func (c *cell) left(_ app.Context, event app.Event) {
	if field := event.Get("target"); field.Get("tagName").String() == "INPUT" && field.Get("value").String() == "" {
		c.naming = ""
	}
}

// key lets Escape take back a name that is being typed.
func (c *cell) key(_ app.Context, event app.Event) {
	if event.Get("key").String() == "Escape" && !event.Get("isComposing").Truthy() {
		event.Get("target").Set("value", "") // Leaving the field would commit it.
		c.naming = ""
		ui.FocusSoon(c.ctx, cellID(c.Row, c.Column))
	}
}
