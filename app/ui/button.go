//go:build js

package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// A Button calls OnClick. With an Icon and Compact it shows only the icon, and
// Label names it.
type Button struct {
	app.Compo
	ID, Class string
	Label     string
	Icon      Icon
	Compact   bool
	Disabled  bool
	// Pressed is "true" or "false" for a button that stays down, else empty.
	Pressed string
	// Once passes over the second half of a double click, for a button whose work puts another under the pointer.
	Once    bool
	OnClick func()

	clickedAt float64 // in milliseconds
}

// Render implements [app.Composer].
func (b *Button) Render() app.UI {
	button := app.Button().Type("button").Class("button", b.Class).OnClick(b.click)
	if b.Disabled && b.Mounted() && b.JSValue().Call("matches", ":focus-visible").Bool() {
		button.Aria("disabled", true).OnBlur(func(app.Context, app.Event) {}) // It keeps the keyboard's place until that moves on.
	} else {
		button.Disabled(b.Disabled)
	}
	if b.ID != "" {
		button.Attr("id", b.ID)
	}
	if b.Pressed != "" {
		button.Aria("pressed", b.Pressed)
	}
	if b.Compact {
		return button.Class("compact").Aria("label", b.Label).Attr("title", b.Label).Body(b.Icon.SVG())
	}
	return button.Body(b.Icon.SVG(), app.Span().Text(b.Label))
}

func (b *Button) click(_ app.Context, event app.Event) {
	if b.Once && b.repeats(event) {
		return
	}
	if !b.Disabled {
		b.OnClick()
	}
}

// repeats trusts only a mouse to count its clicks. Not every browser counts taps, and none counts keys.
func (b *Button) repeats(click app.Event) bool {
	const doubleTap = 350
	last := b.clickedAt
	b.clickedAt = click.Get("timeStamp").Float()
	return click.Get("detail").Int() > 1 || click.Get("pointerType").String() != "mouse" && last > 0 && b.clickedAt-last < doubleTap
}
