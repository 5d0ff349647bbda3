//go:build js

package ui

import (
	"syscall/js"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/host/browser"
	"melonlab/nn/breath"
)

// longWork is enough for one task, so that the render which follows gets another.
const longWork = 10 * time.Millisecond

// Post runs f on go-app's goroutine, where the Lab lives, without a render. Use
// it in every callback that comes from the browser and touches the Lab.
func Post(ctx app.Context, f func()) {
	dispatch(ctx, func() {
		began := time.Now()
		if f(); time.Since(began) > longWork {
			breath.Take()
		}
	})
}

func dispatch(ctx app.Context, f func()) {
	ctx.Dispatcher().Dispatch(app.Dispatch{Mode: app.Next, Function: func(app.Context) { f() }})
}

// RenderBeforeInput brings the page up to date before each input reaches its
// handler. go-app renders once a frame, so the second of two quick clicks would
// otherwise act on a row, column or run that the first has removed. A button's
// click or a field's change that comes in the middle of long work is held, and
// sent again after it.
func RenderBeforeInput(ctx app.Context) {
	var held []func()
	resending := false
	render := ctx.Dispatcher().(interface{ Consume() }).Consume
	flush := browser.Callback(func(event js.Value) {
		kind, target := event.Get("type").String(), event.Get("target")
		if browser.Breathing() && !resending && (kind == "change" || kind == "click" && target.Call("closest", "button").Truthy()) {
			event.Call("stopImmediatePropagation")
			held = append(held, func() {
				resending = true
				target.Call("dispatchEvent", event.Get("constructor").New(kind, event))
				resending = false
			})
		}
		dispatch(ctx, func() {
			for render(); len(held) > 0; render() {
				send := held[0]
				held = held[1:]
				send()
			}
		})
	})
	for _, event := range []string{"click", "change", "keydown", "pointerdown"} {
		js.Global().Call("addEventListener", event, flush, map[string]any{"capture": true})
	}
}
