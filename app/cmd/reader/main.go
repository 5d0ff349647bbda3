//go:build js

// Command reader reads one table file in a web worker. The page downloads it
// when a file is first opened, and cancels a reading by ending it.
package main

import (
	"syscall/js"

	"melonlab/app/browser"
	"melonlab/nn/dataset/reader"
)

func main() {
	messages := make(chan []byte, 2) // the file, and the one request that the page has out
	js.Global().Set("onmessage", browser.Callback(func(event js.Value) {
		messages <- browser.Bytes(event.Get("data"))
	}))
	reader.Serve(messages, func(data []byte) { browser.Post(js.Global(), data) })
}
