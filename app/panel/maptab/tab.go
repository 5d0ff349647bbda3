//go:build js

package maptab

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/app/ui"
	"melonlab/nn/breath"
	"melonlab/nn/dataset"
	"melonlab/nn/decisionmap"
)

// Tab is the decision map with its legend, and the controls for what it shows.
type Tab struct {
	app.Compo
	Lab *state.Lab

	scene scene
	brush float64 // the target cell of a drawn point
	// settled says that the map has been mounted, so that its controls can follow.
	settled bool
}

// OnMount implements [app.Mounter]. The controls get a task of their own, since
// together with the map they would hold the page for over 50 ms.
func (t *Tab) OnMount(ctx app.Context) {
	t.Lab.Follow(t)
	ui.Post(ctx, func() {
		breath.Take()
		t.settled = true
		t.Update()
	})
}

// Render implements [app.Composer].
func (t *Tab) Render() app.UI {
	l, e := t.Lab, t.Lab.Experiment
	t.scene.follow(e)
	main := app.Div().Class("map-main")
	if t.scene.ok {
		if classes := t.scene.Target.Categories; classes > 0 {
			t.brush = float64(min(max(int(t.brush), 0), classes-1))
		}
		main.Body(legend(&t.scene, e), &mapView{Lab: l, Brush: t.brush})
	} else {
		main.Body(app.P().Class("muted").Text(i18n.T("map.none")))
	}
	return app.Div().Class("map").Body(main, app.Div().Class("map-side").Body(t.controls()...))
}

func (t *Tab) controls() []app.UI {
	if !t.settled {
		return nil
	}
	e := t.Lab.Experiment
	var tools, axes app.UI
	if t.scene.ok {
		tools, axes = t.tools(), t.axes()
	}
	return []app.UI{
		ui.When(tools != nil, tools), ui.When(axes != nil, axes), ui.When(!e.Locks("data"), &gallery{Lab: t.Lab}), t.derived(),
		ui.When(axes == nil && e.Shows("network") && len(e.Settings.Hidden) > 0, app.P().Class("muted").Text(i18n.T("map.units"))),
	}
}

func group(title string, body ...app.UI) app.UI {
	return app.Div().Class("map-group").Role("group").Aria("label", title).
		Body(append([]app.UI{app.Elem("h2").Text(title)}, body...)...)
}

// axes chooses the columns, or is nil if there is no choice.
func (t *Tab) axes() app.UI {
	var fields []app.UI
	inputs, targets := decisionmap.Columns(t.scene.table, dataset.Input), decisionmap.Columns(t.scene.table, dataset.Target)
	if len(inputs) > 2 {
		fields = append(fields, t.columnField("map-x", t.scene.X, inputs), t.columnField("map-y", t.scene.Y, inputs))
	}
	if len(targets) > 1 {
		fields = append(fields, t.columnField("map-target", t.scene.Target, targets))
	}
	if fields == nil {
		return nil
	}
	return group(i18n.T("map.axes"), app.Div().Class("map-fields").Body(fields...),
		ui.When(len(inputs) > 2, app.P().Class("muted").Text(i18n.T("map.slice"))))
}

func (t *Tab) columnField(key string, axis decisionmap.Axis, columns []int) app.UI {
	table, number := t.scene.table, func(column int) string { return strconv.Itoa(column + 1) }
	field := &ui.Field{ID: key, Label: i18n.T("key." + key), Value: number(axis.Column), Commit: func(value string) error {
		if x, y := t.scene.X.Column, t.scene.Y.Column; key == "map-x" && value == number(y) || key == "map-y" && value == number(x) {
			pinAxes(t.Lab, y, x)
		} else if key != "map-target" {
			pinAxes(t.Lab, x, y)
		}
		return t.Lab.Set(key, value)
	}}
	for _, column := range columns {
		field.Options = append(field.Options, ui.Option{Value: number(column), Label: i18n.Term(table, table.Columns[column].Name)})
	}
	return field
}

func (t *Tab) derived() app.UI {
	e := t.Lab.Experiment
	var buttons []app.UI
	for _, kind := range dataset.Derivations {
		on := slices.Contains(e.Table.Derived, kind)
		var toggled []string
		for _, other := range dataset.Derivations {
			if slices.Contains(e.Table.Derived, other) != (other == kind) {
				toggled = append(toggled, string(other))
			}
		}
		buttons = append(buttons, &ui.Button{
			ID: "inputs-" + string(kind), Label: i18n.T("map.derived." + string(kind)), Pressed: strconv.FormatBool(on),
			Disabled: e.Locks("inputs") && !on, OnClick: func() {
				if !e.Locks("inputs") {
					t.Lab.Report(t.Lab.Set("inputs", strings.Join(toggled, ",")))
				}
			},
		})
	}
	return group(i18n.T("key.inputs"), app.Div().Class("map-buttons").Attr("title", i18n.T("hint.inputs")).Body(buttons...))
}

// tools draws and erases, or is nil if the table may not be drawn on.
func (t *Tab) tools() app.UI {
	l, table := t.Lab, t.scene.table
	if !canDraw(l.Experiment) {
		return nil
	}
	options := ui.Worded("map.tool", "look", "draw", "erase")
	var extras []app.UI
	switch current := tool(l.Experiment); {
	case current == "erase":
		extras = append(extras, &ui.Button{ID: "map-clear", Icon: ui.Trash, Label: i18n.T("map.clear"), Disabled: table.Rows() == 0, OnClick: t.clear})
	case current == "draw" && !t.scene.IsCurve():
		extras = t.brushes()
	}
	return group(i18n.T("map.points"),
		ui.Segments("map-tool", i18n.T("key.map-tool"), tool(l.Experiment), options, func(name string) { l.Report(l.Set("map-tool", name)) }),
		app.Div().Class("map-brush").Body(extras...),
	)
}

func (t *Tab) brushes() []app.UI {
	table, target := t.scene.table, t.scene.Target
	field := ui.CellField(table, target.Column, t.brush, false, func(cell float64) error {
		if !dataset.IsMissing(cell) {
			t.brush = cell
		}
		return nil
	})
	field.ID, field.Class, field.Label = "map-brush", "inline", i18n.T("map.brush", i18n.Term(table, table.Columns[target.Column].Name))
	if !dataset.IsRandom(table.Source) || target.Categories == 0 || target.Categories >= classColors {
		return []app.UI{field}
	}
	return []app.UI{field, &ui.Button{ID: "map-add-class", Icon: ui.Plus, Compact: true, Label: i18n.T("map.add-class"), OnClick: func() {
		t.brush = float64(target.Categories)
		t.Lab.Report(t.Lab.EditTable(table.WithCategory(target.Column, string(rune('A'+target.Categories)))))
	}}}
}

func (t *Tab) clear() {
	table, erased := t.Lab.Experiment.Table, map[int]bool{}
	for row := range table.Rows() {
		erased[row] = true
	}
	t.Lab.Report(t.Lab.EditTable(table.WithRowsChanged(erased, nil), nil))
	t.Lab.Report(t.Lab.Set("map-tool", "draw"))
}
