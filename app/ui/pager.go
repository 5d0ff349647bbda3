//go:build js

package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
)

// A Pager shows a long list a page at a time. Keep one in the component that
// draws the list.
type Pager struct{ page int }

// Span returns the items of the current page, which it keeps within the list.
func (p *Pager) Span(total, size int) (from, to int) {
	p.page = max(min(p.page, (total-1)/size), 0)
	return p.page * size, min((p.page+1)*size, total)
}

// Show turns to the page that holds an item.
func (p *Pager) Show(item, size int) { p.page = item / size }

// Controls returns the buttons that turn the page, or nil if there is only one.
// message words the span, as "pager.rows" does.
func (p *Pager) Controls(message string, total, size int) app.UI {
	if total <= size {
		return nil
	}
	from, to := p.Span(total, size)
	label := i18n.T(message, from+1, to, total)
	return app.Div().Class("pager").DataSet("pages", message).Body(
		&Button{Class: "quiet previous", Icon: Previous, Compact: true, Label: i18n.T("pager.previous", label),
			Disabled: from == 0, OnClick: func() { p.page-- }},
		app.Span().Text(label),
		&Button{Class: "quiet next", Icon: Next, Compact: true, Label: i18n.T("pager.next", label),
			Disabled: to == total, OnClick: func() { p.page++ }},
	)
}
