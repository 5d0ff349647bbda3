//go:build js

package iterations

import (
	"math"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/app/ui"
	"melonlab/nn/experiment"
	"melonlab/nn/explain"
)

// A line is one update. As a component it is not drawn again with each snapshot.
type line struct {
	app.Compo
	Lab             *state.Lab
	Updates, Number int
	Digits          int
	Language        string
	Before, After   []float64
	// Trained says that the run has made this update, and Next that it follows the
	// moment on screen.
	Trained, Next bool

	written string
}

func (l *line) OnMount(app.Context)  { l.writeCells() }
func (l *line) OnUpdate(app.Context) { l.writeCells() }

func (l *line) Render() app.UI {
	number := &ui.Button{Class: "link", Label: strconv.Itoa(l.Number), Disabled: !l.Trained, OnClick: func() { l.Lab.Run.Rewind(experiment.After(l.Updates)) }}
	return app.Elem("tr").DataSet("update", l.Number).DataSet("trained", l.Trained).DataSet("next", l.Next).Body(
		app.Elem("th").Attr("scope", "row").Attr("title", i18n.T("iterations.rewind", l.Number)).Body(number),
	)
}

// writeCells goes round go-app, which takes over 50 ms for a page of cells. They
// hold nothing but numbers.
func (l *line) writeCells() {
	var cells strings.Builder
	for _, x := range l.Before {
		cells.WriteString(`<td class="before">` + l.text(x) + "</td>")
	}
	for _, x := range l.After {
		cells.WriteString("<td>" + l.text(x) + "</td>")
	}
	if l.Mounted() && cells.String() != l.written {
		row := l.JSValue()
		for row.Get("childElementCount").Int() > 1 {
			row.Get("lastChild").Call("remove")
		}
		l.written = cells.String()
		row.Call("insertAdjacentHTML", "beforeend", l.written)
	}
}

// text keeps trailing zeros, so that a column's digits line up.
func (l *line) text(x float64) string {
	if math.IsNaN(x) {
		return i18n.NoValue
	}
	text := explain.Format(x, l.Digits)
	if _, decimals, _ := strings.Cut(text, "."); len(decimals) < l.Digits && !strings.Contains(text, "e") {
		return strconv.FormatFloat(x, 'f', l.Digits, 64)
	}
	return text
}
