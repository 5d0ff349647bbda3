//go:build js

package ui

import (
	"syscall/js"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/host/browser"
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
	render := ctx.Dispatcher().(interface{ Consume() }).Consume
	flush := browser.Callback(func(js.Value) { Post(ctx, render) })
	for _, event := range []string{"click", "change", "keydown", "pointerdown"} {
		js.Global().Call("addEventListener", event, flush, map[string]any{"capture": true})
	}
}
