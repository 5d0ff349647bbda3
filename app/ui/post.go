//go:build js

package ui

import (
	"syscall/js"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/browser"
)

// Post runs f on go-app's goroutine, where the Lab lives, without a render. Use
// it in every callback that comes from the browser and touches the Lab.
func Post(ctx app.Context, f func()) {
	ctx.Dispatcher().Dispatch(app.Dispatch{Mode: app.Next, Function: func(app.Context) { f() }})
}

// RenderBeforeInput brings the page up to date before each input reaches its
// handler. go-app renders once a frame, so the second of two quick clicks would
// otherwise act on a row, column or run that the first has removed.
func RenderBeforeInput(ctx app.Context) {
	flush := browser.Callback(func(js.Value) { Post(ctx, ctx.Dispatcher().(interface{ Consume() }).Consume) })
	for _, event := range []string{"click", "change", "keydown", "pointerdown"} {
		js.Global().Call("addEventListener", event, flush, map[string]any{"capture": true})
	}
}

// FocusSoon gives the focus to the element with the ID, once the page is next drawn.
func FocusSoon(ctx app.Context, id string) {
	ctx.Defer(func(app.Context) {
		if element := app.Window().GetElementByID(id); element.Truthy() {
			element.Call("focus")
		}
	})
}
