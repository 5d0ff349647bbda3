//go:build js

package ownnetwork

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/ui"
)

// An entry is a text field, or with Rows a text area. It writes Text only as it
// mounts, so that typing is never disturbed.
type entry struct {
	app.Compo
	ID, Label, Text, Error string
	Placeholder            string
	Rows                   int
	OnInput                func(string)
}

func (e *entry) OnMount(app.Context) {
	e.JSValue().Call("querySelector", "input, textarea").Set("value", e.Text)
}

func (e *entry) Render() app.UI {
	control := app.Elem("input").Attr("type", "text")
	if e.Rows > 0 {
		control = app.Elem("textarea").Attr("rows", e.Rows).Attr("wrap", "off")
	}
	control.Attr("id", e.ID).Attr("placeholder", e.Placeholder).
		Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("spellcheck", false).OnInput(e.input)
	if e.Error != "" {
		control.Aria("invalid", true).Aria("describedby", e.ID+"-error")
	}
	return app.Div().Class("field").Body(
		app.Elem("label").Attr("for", e.ID).Text(e.Label),
		control,
		ui.When(e.Error != "", app.P().Class("field-error").Attr("id", e.ID+"-error").Role("alert").Text(e.Error)),
	)
}

func (e *entry) input(ctx app.Context, _ app.Event) { e.OnInput(ctx.JSSrc().Get("value").String()) }
