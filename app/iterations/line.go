//go:build js

package iterations

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/lab"
	"melonlab/app/ui"
	"melonlab/nn/explain"
)

// A line is one update. As a component it is not drawn again with each snapshot.
type line struct {
	app.Compo
	Lab             *lab.Lab
	Updates, Number int
	Digits          int
	Language        string
	Before, After   []float64
	// Trained says that the run has made this update, and Next that it follows the
	// moment on screen.
	Trained, Next bool
}

func (l *line) Render() app.UI {
	number := app.Elem("th").Attr("scope", "row")
	if l.Trained {
		number.Attr("title", i18n.T("iterations.rewind", l.Number)).
			Body(&ui.Button{Class: "link", Label: strconv.Itoa(l.Number), OnClick: func() { l.Lab.Rewind(l.Updates) }})
	} else {
		number.Text(strconv.Itoa(l.Number))
	}
	cells := []app.UI{number}
	for _, x := range l.Before {
		cells = append(cells, app.Elem("td").Class("before").Text(l.text(x)))
	}
	for _, x := range l.After {
		cells = append(cells, app.Elem("td").Text(l.text(x)))
	}
	return app.Elem("tr").DataSet("update", l.Number).DataSet("trained", l.Trained).DataSet("next", l.Next).Body(cells...)
}

// text keeps trailing zeros, so that a column's digits line up.
func (l *line) text(x float64) string {
	text := explain.Format(x, l.Digits)
	if _, decimals, _ := strings.Cut(text, "."); len(decimals) < l.Digits && !strings.Contains(text, "e") {
		return strconv.FormatFloat(x, 'f', l.Digits, 64)
	}
	return text
}
