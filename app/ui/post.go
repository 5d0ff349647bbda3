//go:build js

package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Post runs f on go-app's goroutine, where the Lab lives, without a render. Use
// it in every callback that comes from the browser and touches the Lab.
func Post(ctx app.Context, f func()) {
	ctx.Dispatcher().Dispatch(app.Dispatch{Mode: app.Next, Function: func(app.Context) { f() }})
}

// FocusSoon gives the focus to the element with the ID, once the page is next drawn.
func FocusSoon(ctx app.Context, id string) {
	ctx.Defer(func(app.Context) {
		if element := app.Window().GetElementByID(id); element.Truthy() {
			element.Call("focus")
		}
	})
}
