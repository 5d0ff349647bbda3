//go:build js

// Package export is the Export dialog: programs, tables and pictures of the run.
package export

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/errand"
	"melonlab/app/i18n"
	"melonlab/app/panel/steps"
	"melonlab/app/state"
	"melonlab/app/worker"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
	"melonlab/nn/export"
	"melonlab/nn/wire"
)

// Write makes a file of the run as it stands, off the page's thread. table is the
// experiment's, in the words that the file is to use.
func Write(ctx app.Context, l *state.Lab, format export.Format, table *dataset.Table, done func([]byte, error)) {
	if format == export.Markdown {
		steps.Markdown(l, done)
		return
	}
	request := export.Request{Format: format, Language: i18n.Language()}
	send := func(numbers []float64, err error) {
		if request.Numbers = numbers; err != nil {
			done(nil, err)
		} else {
			errand.Run(ctx, "export", wire.Marshal(request), done)
		}
	}
	if format == export.History {
		state.Ask(l, worker.WholeHistory{}, send)
		return
	}
	request.Setup = l.Experiment.Restarted().Setup
	if request.Setup.Table = table; format == export.Predictions {
		state.Ask(l, worker.AllOutputs{}, send)
		return
	}
	state.Ask(l, worker.CurrentProgress{}, func(progress *experiment.Progress, err error) {
		request.Setup.Progress = progress
		send(nil, err)
	})
}

// asShown returns a built-in table in the words that the page shows, unless two
// of those are the same.
func asShown(table *dataset.Table) *dataset.Table {
	if table.Source == "" {
		return table
	}
	shown := *table
	shown.Columns = slices.Clone(table.Columns)
	for i := range shown.Columns {
		column := &shown.Columns[i]
		column.Name, column.Categories = i18n.Term(table, column.Name), slices.Clone(column.Categories)
		for j, category := range column.Categories {
			column.Categories[j] = i18n.Term(table, category)
		}
	}
	if shown.Validate() != nil {
		return table
	}
	return &shown
}
