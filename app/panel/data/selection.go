//go:build js

package data

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/app/ui"
)

// selectionBar says which rows the grid shows.
type selectionBar struct {
	app.Compo
	Lab *state.Lab
}

func (b *selectionBar) OnMount(app.Context) { b.Lab.FollowRun(b) }

func (b *selectionBar) Render() app.UI {
	label := i18n.T("selection.earlier")
	if s := b.Lab.View.Selection(); s != nil && s.Holds() {
		label = s.Label()
	}
	return app.Div().Class("selection").Attr("id", "selection").Body(
		app.Span().Role("status").Text(label),
		&ui.Button{ID: "all-rows", Class: "link", Label: i18n.T("grid.all-rows"), OnClick: func() { b.Lab.View.Select(nil) }},
	)
}
