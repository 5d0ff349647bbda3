//go:build js

package data

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/app/ui"
)

// rowActions duplicate and delete a row.
type rowActions struct {
	app.Compo
	Lab  *state.Lab
	Row  int
	Look look
}

func (a *rowActions) Render() app.UI {
	return app.Elem("td").Class("row-actions").Body(
		&ui.Button{Class: "quiet duplicate", Icon: ui.Copy, Compact: true, Label: i18n.T("grid.duplicate", a.Row+1),
			Disabled: a.Look.Locked, OnClick: a.duplicate},
		&ui.Button{Class: "quiet delete", Icon: ui.Trash, Compact: true, Label: i18n.T("grid.delete", a.Row+1),
			Disabled: a.Look.Locked, Once: true, OnClick: a.delete},
	)
}

func (a *rowActions) duplicate() {
	table := a.Lab.Experiment().Table
	a.Lab.Notices.Report(a.Lab.Doc.EditTable(table.WithRowAt(a.Row+1, table.Row(a.Row))))
}

func (a *rowActions) delete() {
	a.Lab.Notices.Report(a.Lab.Doc.DeleteRow(a.Row))
}
