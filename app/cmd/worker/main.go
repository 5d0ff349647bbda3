//go:build js

// Command worker trains networks in a web worker.
package main

import (
	"syscall/js"

	"melonlab/app/browser"
	"melonlab/app/worker"
)

// backlog is far more requests than the page can send during one slice of work.
const backlog = 4096

func main() {
	requests := make(chan []byte, backlog)
	js.Global().Set("onmessage", browser.Callback(func(event js.Value) {
		requests <- browser.Bytes(event.Get("data"))
	}))

	// A message to itself gives the event loop a turn. A timer would be clamped to 4 ms.
	channel := js.Global().Get("MessageChannel").New()
	back, out := make(chan struct{}, 1), channel.Get("port2")
	channel.Get("port1").Set("onmessage", browser.Callback(func(js.Value) { back <- struct{}{} }))

	server := worker.Server{
		Requests: requests,
		Send:     func(data []byte) { browser.Post(js.Global(), data) },
		Breathe: func() {
			out.Call("postMessage", nil)
			<-back
		},
	}
	server.Serve()
}
