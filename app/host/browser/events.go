//go:build js

package browser

import (
	"errors"
	"syscall/js"
)

// callbacks counts those under way. The browser waits for them, so they may not wait for it.
var callbacks int

var breathers int

// Breathing reports whether some work has left off to give the event loop a turn.
func Breathing() bool { return breathers > 0 }

// Breather returns a function that gives the event loop a turn, except in a [Callback].
func Breather() func() {
	// A timer would be clamped to 4 ms, and to a second in a hidden tab.
	channel := js.Global().Get("MessageChannel").New()
	back, out := make(chan struct{}), channel.Get("port2")
	channel.Get("port1").Set("onmessage", Callback(func(js.Value) { back <- struct{}{} }))
	return func() {
		if callbacks == 0 {
			out.Call("postMessage", nil)
			breathers++
			<-back
			breathers--
		}
	}
}

// Callback returns a JavaScript function that passes its first argument to f.
// Release it when it can no longer be called.
func Callback(f func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		callbacks++
		defer func() { callbacks-- }()
		f(append(args, js.Undefined())[0])
		return nil
	})
}

// Listen calls handle for each of a target's events, until stop is called.
func Listen(target js.Value, event string, handle func(event js.Value)) (stop func()) {
	listener := Callback(handle)
	target.Call("addEventListener", event, listener)
	return func() {
		target.Call("removeEventListener", event, listener)
		listener.Release()
	}
}

// Then calls done when a promise settles.
func Then(promise js.Value, done func(js.Value, error)) {
	var resolved, rejected js.Func
	settle := func(value js.Value, err error) {
		resolved.Release()
		rejected.Release()
		done(value, err)
	}
	resolved = Callback(func(value js.Value) { settle(value, nil) })
	rejected = Callback(func(reason js.Value) { settle(js.Undefined(), Reason(reason)) })
	promise.Call("then", resolved, rejected)
}

// Reason returns a thrown value, or an error event, as an error.
func Reason(thrown js.Value) error {
	if thrown.Type() == js.TypeObject && thrown.Get("message").Truthy() {
		thrown = thrown.Get("message")
	}
	return errors.New(js.Global().Get("String").Invoke(thrown).String())
}
