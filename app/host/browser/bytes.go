//go:build js

// Package browser wraps the few browser features that Melonlab calls directly.
// It imports no go-app, so that the workers can use it too.
package browser

import (
	"syscall/js"

	"melonlab/nn/breath"
)

// Bytes copies a Uint8Array.
func Bytes(array js.Value) []byte {
	data := make([]byte, array.Length())
	new(breath.Meter).Each(len(data), func(from, to int) { js.CopyBytesToGo(data[from:to], tail(array, from)) })
	return data
}

// Array copies data into a new Uint8Array.
func Array(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	new(breath.Meter).Each(len(data), func(from, to int) { js.CopyBytesToJS(tail(array, from), data[from:to]) })
	return array
}

func tail(array js.Value, from int) js.Value {
	if from == 0 {
		return array
	}
	return array.Call("subarray", from)
}

// Post sends data to a worker or, from inside one, to the page.
func Post(target js.Value, data []byte) { transfer(target, Array(data)) }

func transfer(target, array js.Value) {
	target.Call("postMessage", array, []any{array.Get("buffer")})
}
