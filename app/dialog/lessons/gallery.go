//go:build js

package lessons

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/app/ui"
	"melonlab/nn/experiment"
)

const bookIcon ui.Icon = "M10 5.5C8.5 4.3 6 4 3 4v11c3 0 5.5.3 7 1.5 1.5-1.2 4-1.5 7-1.5V4c-3 0-5.5.3-7 1.5v11"

// Button opens the gallery.
type Button struct {
	app.Compo
	Lab *state.Lab

	open bool
}

// OnMount implements [app.Mounter].
func (b *Button) OnMount(app.Context) { b.Lab.Follow(b) }

// Render implements [app.Composer].
func (b *Button) Render() app.UI {
	title := i18n.T("lessons.title")
	return app.Div().Body(
		&ui.Button{ID: "lessons", Class: "quiet", Icon: bookIcon, Label: title, OnClick: func() { b.open = true }},
		ui.When(b.open, &ui.Dialog{ID: "gallery", Title: title, Body: b.groups, OnClose: func() { b.open = false }}),
	)
}

func (b *Button) groups() (groups []app.UI) {
	for _, group := range experiment.Groups {
		var cards []app.UI
		for _, preset := range experiment.Presets {
			if preset.Group == group {
				cards = append(cards, b.card(preset.Name))
			}
		}
		groups = append(groups, app.Elem("section").Body(
			app.Elem("h3").Text(i18n.T("lessons."+group)), app.Div().Class("lesson-cards").Body(cards...)))
	}
	return groups
}

func (b *Button) card(name string) app.UI {
	var strokes []app.UI
	for pen, path := range sketches[name] {
		strokes = append(strokes, ui.SVG("path").Attr("d", path).DataSet("pen", pen))
	}
	e := b.Lab.Experiment()
	return app.Button().Type("button").Class("lesson").Attr("id", "lesson-"+name).Attr("value", name).
		Aria("current", name == e.Preset && e.HasPresetTable()).OnClick(b.choose).Body(
		ui.SVG("svg").Attr("viewBox", "0 0 48 48").Aria("hidden", true).Body(strokes...),
		app.Elem("b").Text(i18n.T("preset."+name)),
		app.Span().Text(i18n.T("preset."+name+".teaser")),
	)
}

func (b *Button) choose(ctx app.Context, _ app.Event) {
	app.Window().GetElementByID("gallery").Call("close")
	b.Lab.Doc.Apply("preset="+ctx.JSSrc().Get("value").String(), b.Lab.Notices.Report)
}
