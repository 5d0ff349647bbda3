//go:build js

package app

import (
	"syscall/js"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/state/autosave"
	"melonlab/app/ui"
	v1 "melonlab/nn/experiment/v1"
)

// saveBanner offers stored work back, and says when work is not saved.
type saveBanner struct {
	app.Compo
	// Saver is a func so that go-app does not compare it.
	Saver func() *autosave.Saver
	// Mount hands the banner to whoever is to update it.
	Mount func(*saveBanner)
}

func (b *saveBanner) OnMount(app.Context) {
	b.Mount(b)
	b.Update()
}

func (b *saveBanner) Render() app.UI {
	k := b.Saver()
	banner := app.Div().Attr("id", "keeping").Role("status").DataSet("stored", k.StoredUpdates())
	switch {
	case k.Unsaved() != nil:
		return banner.Body(app.Div().Class("notice").Attr("id", "unsaved").Body(app.P().Text(i18n.Error(k.Unsaved()))))
	case len(k.Offers()) > 0:
		return banner.Body(app.Div().Class("notice").Attr("id", "offer").Body(
			app.P().Text(describe(k.Offers()[0])),
			app.Div().Class("actions").Body(
				&ui.Button{ID: "restore", Label: i18n.T("autosave.restore"), OnClick: k.Restore},
				ui.When(len(k.Offers()) > 1, &ui.Button{ID: "other-work", Class: "quiet", Label: i18n.T("autosave.another"), OnClick: k.OfferAnother}),
				&ui.Button{ID: "not-now", Class: "quiet", Label: i18n.T("autosave.not-now"), OnClick: k.Decline},
				&ui.Button{ID: "discard", Class: "quiet", Label: i18n.T("autosave.discard"), OnClick: k.Discard},
			),
		))
	}
	return banner
}

func describe(label v1.Label) string {
	when := js.Global().Get("Date").New(label.Time).
		Call("toLocaleString", i18n.Language(), map[string]any{"dateStyle": "medium", "timeStyle": "short"}).String()
	if label.Columns == 0 {
		return i18n.T("autosave.offer-network", when, label.Updates)
	}
	return i18n.T("autosave.offer-table", when, label.Rows, label.Columns)
}
