//go:build js

package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/host/browser"
)

// StartWorker is [browser.StartWorker], with the callbacks on the Lab's goroutine.
func StartWorker(ctx app.Context, program string, receive func([]byte), failed func(error)) *browser.Worker {
	return browser.StartWorker(program,
		func(data []byte) { Post(ctx, func() { receive(data) }) },
		func(err error) { Post(ctx, func() { failed(err) }) },
	)
}
