//go:build js

// Package browser wraps the few browser features that Melonlab calls directly.
// It imports no go-app, so that the workers can use it too.
package browser

import "syscall/js"

// Bytes copies a Uint8Array.
func Bytes(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// Array copies data into a new Uint8Array.
func Array(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// Post sends data to a worker or, from inside one, to the page.
func Post(target js.Value, data []byte) {
	array := Array(data)
	target.Call("postMessage", array, []any{array.Get("buffer")})
}
