//go:build js

package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
)

// A Dialog is modal for as long as it is mounted. OnClose, which Escape and the
// close button call, should unmount it.
type Dialog struct {
	app.Compo
	ID, Title string
	// Body is a func so that go-app does not compare mounted elements.
	Body    func() []app.UI
	OnClose func()
}

// OnMount implements [app.Mounter].
func (d *Dialog) OnMount(app.Context) { d.JSValue().Call("showModal") }

// Render implements [app.Composer].
func (d *Dialog) Render() app.UI {
	// Closing through the element gives the focus back to where it was.
	closer := &Button{Class: "quiet close", Icon: Close, Compact: true, Label: i18n.T("page.close"),
		OnClick: func() { d.JSValue().Call("close") }}
	return app.Elem("dialog").Attr("id", d.ID).Aria("labelledby", d.ID+"-title").On("close", d.closed).Body(
		app.Div().Class("panel-head").Body(app.Elem("h2").Attr("id", d.ID+"-title").Text(d.Title), closer),
		app.Div().Class("dialog-body").Body(d.Body()...),
	)
}

func (d *Dialog) closed(app.Context, app.Event) { d.OnClose() }
