//go:build js

package app

import (
	"strings"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/host/browser"
	"melonlab/app/state"
	"melonlab/app/ui"
)

// listenForShortcuts gives the usual keys to undo and redo, except where text
// is being edited or a dialog is open.
func listenForShortcuts(ctx app.Context, l *state.Lab) {
	browser.Listen(js.Global().Get("document"), "keydown", func(event js.Value) {
		command := event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy()
		if !command || event.Get("target").Call("closest", "input, textarea, dialog").Truthy() {
			return
		}
		switch key := strings.ToLower(event.Get("key").String()); {
		case key == "z" && !event.Get("shiftKey").Bool():
			ui.Post(ctx, l.Undo)
		case key == "z" || key == "y":
			ui.Post(ctx, l.Redo)
		default:
			return
		}
		event.Call("preventDefault")
	})
}
