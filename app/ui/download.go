//go:build js

package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/nn/dataset"
)

// A Download shows a built-in table on its way, once that is slow.
type Download struct {
	app.Compo
	Lab *state.Lab
	ID  string
}

// OnMount implements [app.Mounter].
func (d *Download) OnMount(app.Context) { d.Lab.Follow(d) }

// Render implements [app.Composer].
func (d *Download) Render() app.UI {
	region := app.Div().Attr("id", d.ID).Class("toast-place").Role("status")
	coming := d.Lab.Doc.Download()
	if coming == nil || !coming.Slow {
		return region
	}
	text := i18n.T("problem.downloading", i18n.TableName(coming.Table))
	return region.Body(app.Div().Class("toast").Body(
		app.P().Text(text),
		app.Elem("progress").Attr("value", dataset.FormatFixed(coming.Share, 2)).Aria("label", text),
		&Button{ID: d.ID + "-cancel", Label: i18n.T("import.cancel"), OnClick: d.Lab.Doc.CancelDownload},
	))
}
