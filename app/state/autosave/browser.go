//go:build js

package autosave

import (
	"strings"
	"syscall/js"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/host/browser"
	"melonlab/app/host/frame"
	"melonlab/app/state"
	"melonlab/app/ui"
)

// InBrowser is [Start] on the real address bar and storage. A frame gets no
// storage: its host could read through the page API whatever it opened.
func InBrowser(ctx app.Context, l *state.Lab, done func(*Keeper)) {
	var shelf Shelf
	if !frame.Inside() {
		shelf = &database{ctx: ctx}
	}
	Start(l, window{ctx}, shelf, func(k *Keeper) {
		document := js.Global().Get("document")
		browser.Listen(js.Global(), "hashchange", func(js.Value) { ui.Post(ctx, k.Navigated) })
		browser.Listen(document, "visibilitychange", func(js.Value) {
			if !document.Get("hidden").Bool() {
				ui.Post(ctx, k.Shown)
			}
		})
		browser.Listen(js.Global(), "focus", func(js.Value) { ui.Post(ctx, k.Shown) }) // A window beside another is never hidden.
		done(k)
		k.Navigated() // The address may have changed while a table was downloaded.
	})
}

type window struct{ ctx app.Context }

func (window) Fragment() string {
	return strings.TrimPrefix(js.Global().Get("location").Get("hash").String(), "#")
}

// SetFragment may be refused, as in a page shown from a data: address. The
// experiment then goes on under the old address.
func (window) SetFragment(fragment string) {
	_ = browser.Try(func() { js.Global().Get("history").Call("replaceState", nil, "", frame.Address()+"#"+fragment) })
}

func (window) Reloaded() bool {
	entry := js.Global().Get("performance").Call("getEntriesByType", "navigation").Index(0)
	return entry.Truthy() && entry.Get("type").String() == "reload"
}

func (window) Now() time.Time { return time.Now() }

func (w window) After(delay time.Duration, f func()) {
	time.AfterFunc(delay, func() { ui.Post(w.ctx, f) })
}
