//go:build js

// Package opentable brings tables into the page: from a file, the clipboard, a
// list of column names or the built-in ones.
package opentable

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/host/browser"
	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/app/ui"
	"melonlab/nn/dataset"
	"melonlab/nn/dataset/reading"
	"melonlab/nn/experiment"
	"melonlab/nn/problem"
	"melonlab/nn/wire"
)

// Read reads a file or pasted text off the page's thread. done gets the preview,
// with its Table or its Problem, on the Lab's goroutine, unless cancel is called
// first. For rows to score, set the options' Expect.
func Read(ctx app.Context, data []byte, options reading.Options, done func(*reading.Preview)) (cancel func()) {
	c := startClient(ctx, data, func(float64) {})
	c.ask(reading.Request{Options: options, Whole: true}, func(preview *reading.Preview) {
		c.stop()
		done(preview)
	})
	return c.stop
}

// use starts a new experiment on a table.
func use(l *state.Lab, table *dataset.Table, done func(error)) {
	l.Load(func(dataset.Fetch) (experiment.Experiment, []*problem.Problem, error) {
		next, err := l.Experiment.WithNewTable(table)
		return next, nil, err
	}, l.Replace, done)
}

// A client talks to the reader program that holds one file.
type client struct {
	worker   *browser.Worker
	progress func(done float64)
	done     func(*reading.Preview) // of the newest request
	busy     bool
	waiting  *reading.Request // to send once the worker is free
	failure  *reading.Preview
	stopped  bool
}

func startClient(ctx app.Context, data []byte, progress func(done float64)) *client {
	c := &client{progress: progress}
	c.worker = ui.StartWorker(ctx, "reader",
		func(data []byte) { c.receive(wire.Unmarshal[reading.Reply](data)) },
		func(err error) { c.receive(reading.Reply{}, err) },
	)
	c.worker.Send([]byte("table"))
	c.worker.Send(data)
	return c
}

// ask requests a reading. It overtakes any earlier request, whose done is not called.
func (c *client) ask(request reading.Request, done func(*reading.Preview)) {
	request.Options.Unnamed = i18n.T("import.unnamed")
	switch c.done = done; {
	case c.failure != nil:
		done(c.failure)
	case c.busy:
		c.waiting = &request
	default:
		c.busy = true
		c.worker.Send(wire.Marshal(request))
	}
}

func (c *client) receive(reply reading.Reply, err error) {
	switch {
	case c.stopped:
	case err != nil:
		c.failure = &reading.Preview{Problem: problem.New("reader-failed", err)}
		c.done(c.failure)
	case reply.Preview == nil:
		c.progress(reply.Done)
	case c.waiting != nil:
		c.worker.Send(wire.Marshal(*c.waiting))
		c.waiting = nil
	default:
		c.busy = false
		c.done(reply.Preview)
	}
}

func (c *client) stop() {
	c.stopped = true
	c.worker.Stop()
}
