//go:build js

package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/app/ui"
)

// notices says what was wrong with the last thing opened.
type notices struct {
	app.Compo
	Lab *state.Lab
}

func (n *notices) OnMount(app.Context) { n.Lab.Follow(n) }

func (n *notices) Render() app.UI {
	var lines []app.UI
	for _, notice := range n.Lab.Notices.All() {
		line := app.P().DataSet("code", notice.Code).Text(i18n.Error(notice))
		if !n.Lab.Notices.IsBadLink(notice) {
			lines = append(lines, line)
			continue
		}
		lines = append(lines, app.Elem("b").Text(i18n.T("autosave.not-opened")), line,
			app.P().Text(i18n.T("autosave.instead", nameOf(n.Lab.Experiment()))))
	}
	return app.Div().Attr("id", "notices").Role("alert").Body(
		ui.When(lines != nil, app.Div().Class("notice").Body(
			app.Div().Body(lines...),
			&ui.Button{ID: "dismiss", Class: "quiet", Label: i18n.T("page.dismiss"), OnClick: n.Lab.Notices.Dismiss},
		)),
	)
}
