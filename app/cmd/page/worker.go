//go:build js

package main

import (
	"syscall/js"

	"melonlab/app/host/browser"
	"melonlab/app/worker"
)

// backlog is far more requests than the page can send during one slice of work.
const backlog = 4096

// runWorker trains networks for the page that started this web worker.
func runWorker() {
	requests := make(chan []byte, backlog)
	js.Global().Set("onmessage", browser.Callback(func(event js.Value) {
		requests <- browser.Bytes(event.Get("data"))
	}))

	server := worker.Server{
		Requests: requests,
		Send:     func(data []byte) { browser.Post(js.Global(), data) },
		Breathe:  browser.Breather(),
	}
	server.Serve()
}
