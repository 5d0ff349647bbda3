//go:build js

// Package errand has the on-demand program, app/cmd/reader, do one job off the
// page's thread. The program's first message names the job and its second is the
// input. It answers once, with the output or with what is wrong.
package errand

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/host/browser"
	"melonlab/app/ui"
	"melonlab/nn/problem"
	"melonlab/nn/wire"
)

// Run calls done on the Lab's goroutine. app/cmd/reader lists the jobs.
func Run(ctx app.Context, job string, input []byte, done func(output []byte, err error)) {
	var worker *browser.Worker
	end := func(output []byte, err error) {
		worker.Stop()
		ui.Post(ctx, func() { done(output, err) })
	}
	worker = browser.StartWorker("reader", func(message []byte) {
		// The last byte tells output from a problem.
		body, failed := message[:len(message)-1], message[len(message)-1] == 1
		if !failed {
			end(body, nil)
		} else if p, err := wire.Unmarshal[problem.Problem](body); err != nil {
			end(nil, err)
		} else {
			end(nil, &p)
		}
	}, func(err error) { end(nil, problem.New("errand-failed", err)) })
	worker.Send([]byte(job))
	worker.Send(input)
}
