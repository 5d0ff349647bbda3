//go:build js

// Package takeaway is the Export dialog: programs, tables and pictures of the run.
package takeaway

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/browser"
	"melonlab/app/i18n"
	"melonlab/app/lab"
	"melonlab/app/ui"
	"melonlab/app/worker"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
	"melonlab/nn/export"
	"melonlab/nn/problem"
	"melonlab/nn/wire"
)

// Write makes a file of the run as it stands, off the page's thread. table is the
// experiment's, in the words that the file is to use.
func Write(ctx app.Context, l *lab.Lab, format export.Format, table *dataset.Table, done func([]byte, error)) {
	request := export.Request{Format: format, Chinese: i18n.Language() == "zh"}
	send := func(numbers []float64, err error) {
		if request.Numbers = numbers; err != nil {
			done(nil, err)
		} else {
			writeInReader(ctx, request, done)
		}
	}
	if format == export.History {
		lab.Ask(l, worker.WholeHistory{}, send)
		return
	}
	request.Setup = l.Experiment.Restarted().Setup
	if request.Setup.Table = table; format == export.Predictions {
		lab.Ask(l, worker.AllOutputs{}, send)
		return
	}
	lab.Ask(l, worker.CurrentProgress{}, func(progress *experiment.Progress, err error) {
		request.Setup.Progress = progress
		send(nil, err)
	})
}

func writeInReader(ctx app.Context, request export.Request, done func([]byte, error)) {
	var reader *browser.Worker
	finish := func(reply export.Reply, err error) {
		reader.Stop()
		if err != nil {
			err = problem.New("export-failed", err)
		} else if reply.Problem != nil {
			err = reply.Problem
		}
		ui.Post(ctx, func() { done(reply.File, err) })
	}
	reader = browser.StartWorker("reader",
		func(data []byte) { finish(wire.Unmarshal[export.Reply](data)) },
		func(err error) { finish(export.Reply{}, err) },
	)
	reader.Send([]byte("export"))
	reader.Send(wire.Marshal(request))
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
