//go:build js

package opentable

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/app/ui"
	"melonlab/nn/dataset"
	"melonlab/nn/dataset/reading"
	"melonlab/nn/problem"
)

// view returns the body of the preview dialog.
func (d *draft) view(l *state.Lab, closed func()) []app.UI {
	p := d.preview
	progress := app.Elem("progress").Attr("id", "preview-progress").Aria("label", i18n.T("import.reading"))
	if d.done > 0 {
		progress.Attr("value", strconv.FormatFloat(d.done, 'f', 2, 64))
	}
	content := app.Div().Class("preview").DataSet("busy", d.busy).DataSet("ready", p != nil && p.Format != "")
	if p == nil {
		content.Body(app.P().Class("muted").Role("status").Text(i18n.T("import.reading")))
	} else {
		content.Body(
			app.Div().Class("preview-main").Body(ui.When(p.Columns != nil, d.goal()), d.remarks(), ui.When(p.Sample != nil, d.sample())),
			ui.When(p.Format != "", d.choices()),
		)
	}
	// The buttons stay live during a reading: leaving a field starts one, and must not swallow the click.
	unusable := p == nil || p.Problem != nil
	return []app.UI{content, app.Div().Class("dialog-foot").Body(
		app.Div().Class("preview-state").Body(ui.When(d.busy, progress), ui.When(!d.busy, app.Span().Class("muted").Text(i18n.T("import.private")))),
		&ui.Button{ID: "preview-cancel", Class: "quiet", Label: i18n.T("import.cancel"), OnClick: closed},
		&ui.Button{ID: "preview-use", Label: i18n.T("import.use"), Disabled: unusable, OnClick: func() { d.accept(l, false, closed) }},
		&ui.Button{ID: "preview-train", Class: "primary", Icon: ui.Play, Label: i18n.T("import.train"), Disabled: unusable,
			OnClick: func() { d.accept(l, true, closed) }},
	)}
}

// goal is the line that says what is to be predicted, and as what.
func (d *draft) goal() app.UI {
	p, targets := d.preview, d.targets()
	var options []ui.Option
	value, kind := "several", dataset.Kind("")
	if len(targets) == 1 {
		value = strconv.Itoa(targets[0])
	} else {
		options = append(options, ui.Option{Value: value, Label: i18n.T("import.targets", len(targets))})
	}
	inputs := 0
	for i, column := range p.Columns {
		if options = append(options, ui.Option{Value: strconv.Itoa(i), Label: column.Name}); column.Role == dataset.Input {
			inputs++
		}
	}
	for i, target := range targets {
		if i == 0 {
			kind = p.Columns[target].Kind
		} else if p.Columns[target].Kind != kind {
			kind = ""
		}
	}
	tasks := []ui.Option{
		{Value: string(dataset.Category), Label: i18n.T("import.classification")},
		{Value: string(dataset.Number), Label: i18n.T("import.regression")},
	}
	return app.Div().Class("preview-goal").Body(
		&ui.Field{ID: "preview-target", Label: i18n.T("import.predict"), Value: value, Options: options, Commit: func(value string) error {
			if index, err := strconv.Atoi(value); err == nil {
				d.chooseRole(index, dataset.Target, true)
			}
			return nil
		}},
		ui.Segments("preview-task", i18n.T("import.task"), string(kind), tasks, func(kind string) {
			d.choose(func(*reading.Options) {
				for _, target := range targets {
					d.choice(target).Kind = dataset.Kind(kind)
				}
			})
		}),
		app.Span().Attr("id", "preview-size").Class("muted").Role("status").Text(i18n.T("import.size", p.Rows, len(p.Columns), inputs)),
	)
}

// remarks lists the problem and the notices.
func (d *draft) remarks() app.UI {
	var lines []app.UI
	remark := func(p *problem.Problem) app.HTMLElem {
		return app.Elem("li").DataSet("code", p.Code).Body(app.Span().Text(i18n.Error(p)), d.remedy(p.Code))
	}
	if p := d.preview.Problem; p != nil {
		lines = append(lines, remark(p).Attr("id", "preview-problem"))
	}
	for _, notice := range d.preview.Notices {
		lines = append(lines, remark(notice))
	}
	return app.Elem("ul").Attr("id", "preview-remarks").Aria("live", "polite").Body(lines...)
}

// remedy returns the control that answers a remark, if one does.
func (d *draft) remedy(code string) app.UI {
	button := func(name string, change func(*reading.Options)) app.UI {
		return &ui.Button{ID: "remedy-" + name, Class: "link", Label: i18n.T("import.remedy." + name), OnClick: func() { d.choose(change) }}
	}
	switch code {
	case "read-short-row", "read-long-row":
		return button("skip", func(o *reading.Options) { o.SkipRagged = true })
	case "read-maybe-transposed":
		return button("transpose", func(o *reading.Options) { transpose(o, true) })
	}
	return nil
}
