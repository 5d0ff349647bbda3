//go:build js

// Command reader does one job in a web worker: it reads a table file, or runs
// an errand (see package errand). The page downloads it when it is first needed,
// and cancels a job by ending it.
package main

import (
	"syscall/js"

	"melonlab/app/host/browser"
	"melonlab/app/i18n"
	"melonlab/nn/dataset/reader"
	"melonlab/nn/export"
	"melonlab/nn/problem"
	"melonlab/nn/wire"
)

var errands = map[string]func(input []byte) ([]byte, error){
	"export":     func(input []byte) ([]byte, error) { return export.Answer(input, i18n.In) },
	"link":       link,
	"qr":         qrCode,
	"read-file":  readFile,
	"write-file": writeFile,
}

func main() {
	messages := make(chan []byte, 3) // the job, its input, and the one request that the page has out
	js.Global().Set("onmessage", browser.Callback(func(event js.Value) {
		messages <- browser.Bytes(event.Get("data"))
	}))
	send := func(data []byte) { browser.Post(js.Global(), data) }

	if job := string(<-messages); job == "table" {
		reader.Serve(messages, send)
	} else if output, err := errands[job](<-messages); err != nil {
		send(append(wire.Marshal(*problem.From(err)), 1))
	} else {
		send(append(output, 0))
	}
	select {} // A program that ends counts as failed.
}
