//go:build js

// Package manyrows is the Many rows dialog.
package manyrows

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/host/browser"
	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/app/state/run"
	"melonlab/app/ui"
	"melonlab/app/worker"
	"melonlab/app/worker/files"
	"melonlab/nn/dataset"
	"melonlab/nn/dataset/reading"
	"melonlab/nn/problem"
)

const (
	// A longer paste goes straight to the reader: laying it out would stall the page.
	mostInBox = 20_000
	// previewRows and previewColumns bound what is shown of the result.
	previewRows, previewColumns = 8, 10
)

// Dialog scores a pasted table.
type Dialog struct {
	app.Compo
	Lab     *state.Lab
	OnClose func()

	cancel  func()
	job     int // counts the times asked
	busy    bool
	notices []*problem.Problem
	scored  worker.Scored
}

// OnMount implements [app.Mounter].
func (b *Dialog) OnMount(ctx app.Context) {
	b.cancel = func() {}
	ui.FocusSoon(ctx, "batch-rows")
}

// OnDismount implements [app.Dismounter].
func (b *Dialog) OnDismount() {
	if b.job++; b.cancel != nil {
		b.cancel()
	}
}

// Render implements [app.Composer].
func (b *Dialog) Render() app.UI {
	return app.Div().Body(&ui.Dialog{ID: "batch", Title: i18n.T("batch.title"), Body: b.body, OnClose: b.OnClose})
}

func (b *Dialog) body() []app.UI {
	var lines []string
	for _, notice := range b.notices {
		lines = append(lines, i18n.Error(notice))
	}
	status := ""
	switch {
	case b.busy:
		status = i18n.T("batch.busy")
	case b.scored.Text != "" && b.Lab.Run.Status().Updates == 0 && b.Lab.Experiment().Start == nil:
		status = i18n.T("results.untrained")
	case b.scored.Text != "":
		status = i18n.T("batch.done", b.scored.Scored, b.scored.Rows)
	}
	none := b.scored.Text == ""
	return []app.UI{
		app.Elem("label").Class("muted").Attr("for", "batch-rows").Text(i18n.T("batch.about")),
		app.Elem("textarea").Attr("id", "batch-rows").Attr("rows", 5).Attr("wrap", "off").Attr("spellcheck", false).
			Attr("placeholder", b.example()).On("paste", b.paste),
		app.Div().Class("batch-actions").Body(
			&ui.Button{ID: "batch-score", Class: "primary", Label: i18n.T("batch.score"), OnClick: func() {
				b.score(app.Window().GetElementByID("batch-rows").Get("value").String())
			}},
			&ui.CopyButton{ID: "batch-copy", Label: i18n.T("batch.copy"), Disabled: none, Text: func() string { return b.scored.Text }},
			&ui.Button{ID: "batch-save", Label: i18n.T("batch.save"), Disabled: none, OnClick: func() {
				browser.Download("predictions.tsv", "text/tab-separated-values", []byte("\ufeff"+b.scored.Text))
			}},
			app.Span().Attr("id", "batch-status").Role("status").Text(status),
		),
		ui.When(lines != nil, app.P().Class("notice lines").Attr("id", "batch-notices").Role("alert").Text(strings.Join(lines, "\n"))),
		ui.When(!none, b.preview()),
	}
}

// example gives the first inputs' names, and the form's row under them.
func (b *Dialog) example() string {
	table := b.Lab.Experiment().Table
	inputs := table.WithRole(dataset.Input)
	var names, cells []string
	for _, column := range inputs[:min(len(inputs), previewColumns)] {
		names, cells = append(names, i18n.Term(table, table.Columns[column].Name)), append(cells, i18n.Cell(table, column, b.Lab.View.Probe()[column]))
	}
	return strings.Join(names, ", ") + "\n" + strings.Join(cells, ", ")
}

// preview shows the first rows, and of a wide table the last columns, which hold the predictions.
func (b *Dialog) preview() app.UI {
	var rows []app.UI
	for line := range strings.Lines(b.scored.Text) {
		if len(rows) > previewRows {
			break
		}
		texts, tag := strings.Split(strings.TrimSuffix(line, "\n"), "\t"), "td"
		if rows == nil {
			tag = "th"
		}
		var cells []app.UI
		for i := max(len(texts)-previewColumns, 0); i < len(texts); i++ {
			cells = append(cells, app.Elem(tag).DataSet("added", i >= b.scored.Columns).Text(texts[i]))
		}
		rows = append(rows, app.Elem("tr").Body(cells...))
	}
	return ui.Scroller(i18n.T("export.predictions")).Body(app.Elem("table").Attr("id", "batch-result").Body(rows...))
}

func (b *Dialog) paste(ctx app.Context, event app.Event) {
	box := ctx.JSSrc()
	if text := event.Get("clipboardData").Call("getData", "text/plain").String(); len(text) > mostInBox {
		event.PreventDefault()
		box.Set("value", "")
		b.score(text)
	}
}

func (b *Dialog) score(text string) {
	b.cancel()
	b.job++
	job, table := b.job, b.Lab.Experiment().Table
	finish := func(notices ...*problem.Problem) {
		b.busy, b.notices = false, notices
		b.Update()
	}
	question := worker.ScoreTable{Terms: terms(table), Predicted: i18n.T("batch.predicted"), Output: i18n.T("batch.output")}
	var names []string
	for _, column := range table.WithRole(dataset.Input) {
		names = append(names, table.Columns[column].Name)
		if term := i18n.Term(table, table.Columns[column].Name); term != table.Columns[column].Name {
			names = append(names, term)
		}
	}
	b.busy, b.notices, b.scored = true, nil, worker.Scored{}
	b.cancel = files.ReadOnce(b.Lab.Reader(), []byte(text), reading.Options{Expect: names}, func(preview *reading.Preview) {
		if preview.Problem != nil {
			finish(preview.Problem)
			return
		}
		question.Table, question.Named = preview.Table, preview.Options.Header == reading.WithHeader
		run.Ask(b.Lab.Run, question, func(scored worker.Scored, err error) {
			switch {
			case job != b.job:
			case err != nil:
				finish(problem.From(i18n.InTermsOf(table, err)))
			default:
				b.scored = scored
				finish(append(scored.Notices, preview.Notices...)...)
			}
		})
	})
}

// terms lists the words of a built-in table that the page shows translated.
func terms(table *dataset.Table) (terms []worker.Term) {
	for i := 0; i < len(table.Columns) && table.Source != ""; i++ {
		for _, word := range append([]string{table.Columns[i].Name}, table.Columns[i].Categories...) {
			if shown := i18n.Term(table, word); shown != word {
				terms = append(terms, worker.Term{Word: word, Shown: shown})
			}
		}
	}
	return terms
}
