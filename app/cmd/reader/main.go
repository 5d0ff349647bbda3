//go:build js

// Command reader does one job with a file in a web worker; the first message
// names the job. The page downloads it when a file is first read or written, and
// cancels a job by ending it.
package main

import (
	"syscall/js"

	"melonlab/app/browser"
	"melonlab/nn/dataset/reader"
	"melonlab/nn/export"
)

func main() {
	messages := make(chan []byte, 3) // the job, the file, and the one request that the page has out
	js.Global().Set("onmessage", browser.Callback(func(event js.Value) {
		messages <- browser.Bytes(event.Get("data"))
	}))
	send := func(data []byte) { browser.Post(js.Global(), data) }
	switch string(<-messages) {
	case "table":
		reader.Serve(messages, send)
	case "export":
		for request := range messages {
			send(export.Answer(request))
		}
	}
}
