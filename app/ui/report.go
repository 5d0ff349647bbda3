//go:build js

package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/state"
)

// A ChangeReport says what else the last change did, with Undo beside it.
type ChangeReport struct {
	app.Compo
	Lab *state.Lab
	ID  string
}

// OnMount implements [app.Mounter].
func (c *ChangeReport) OnMount(app.Context) { c.Lab.Follow(c) }

// Render implements [app.Composer].
func (c *ChangeReport) Render() app.UI {
	region, doc := app.Div().Attr("id", c.ID).Class("toast-place").Role("status"), c.Lab.Doc
	r := doc.Report()
	if r == nil {
		return region
	}
	return region.Body(app.Div().Class("toast").Body(
		app.P().Text(r.Text()),
		&Button{ID: c.ID + "-undo", Icon: Undo, Label: i18n.T("page.undo"), OnClick: doc.Undo},
		&Button{ID: c.ID + "-dismiss", Class: "quiet", Icon: Close, Compact: true, Label: i18n.T("page.dismiss"), OnClick: doc.DismissReport},
	))
}
