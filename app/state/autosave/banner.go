//go:build js

package autosave

import (
	"syscall/js"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/host/browser"
	"melonlab/app/host/frame"
	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/app/ui"
)

// A Banner offers stored work back, and says when work is not saved.
type Banner struct {
	app.Compo
	Lab *state.Lab
	// Keeper is a func so that go-app does not compare it.
	Keeper func() *Keeper
}

// OnMount implements [app.Mounter]. It also has the browser ask before unsaved
// work is left. A frame does not, since that would hold up its host.
func (b *Banner) OnMount(app.Context) {
	b.Lab.Follow(b)
	b.Keeper().Changed = b.Update
	if !frame.Inside() {
		browser.Listen(js.Global(), "beforeunload", func(event js.Value) {
			if b.Keeper().AtRisk() {
				event.Call("preventDefault")
			}
		})
	}
}

// Render implements [app.Composer].
func (b *Banner) Render() app.UI {
	k := b.Keeper()
	banner := app.Div().Attr("id", "keeping").Role("status").DataSet("stored", k.storedUpdates())
	switch {
	case k.Unsaved != nil:
		return banner.Body(app.Div().Class("notice").Attr("id", "unsaved").Body(app.P().Text(i18n.Error(k.Unsaved))))
	case len(k.Offers) > 0:
		return banner.Body(app.Div().Class("notice").Attr("id", "offer").Body(
			app.P().Text(describe(k.Offers[0])),
			app.Div().Class("actions").Body(
				&ui.Button{ID: "restore", Label: i18n.T("keep.restore"), OnClick: k.Restore},
				ui.When(len(k.Offers) > 1, &ui.Button{ID: "other-work", Class: "quiet", Label: i18n.T("keep.another"), OnClick: k.OfferAnother}),
				&ui.Button{ID: "not-now", Class: "quiet", Label: i18n.T("keep.not-now"), OnClick: k.Decline},
				&ui.Button{ID: "discard", Class: "quiet", Label: i18n.T("keep.discard"), OnClick: k.Discard},
			),
		))
	}
	return banner
}

func describe(label Label) string {
	when := js.Global().Get("Date").New(label.Time).
		Call("toLocaleString", i18n.Language(), map[string]any{"dateStyle": "medium", "timeStyle": "short"}).String()
	if label.Columns == 0 {
		return i18n.T("keep.offer-network", when, label.Updates)
	}
	return i18n.T("keep.offer-table", when, label.Rows, label.Columns)
}

// storedUpdates returns how far the training in the record has gone, or -1 without a record.
func (k *Keeper) storedUpdates() int {
	if k.stored == nil {
		return -1
	}
	return updates(k.stored.Progress)
}
