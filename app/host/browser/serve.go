//go:build js

package browser

import (
	"syscall/js"
	"time"

	"melonlab/app/worker/call"
)

// Serve runs a server as the program of this web worker. It never returns.
func Serve[S call.Server](start func(call.Port) S) {
	// A timer would be clamped to 4 ms, and to a second in a hidden tab, so a channel yields.
	channel := js.Global().Get("MessageChannel").New()
	p := &port{came: make(chan struct{}, 1), resumed: make(chan struct{}), yielder: channel.Get("port2")}
	channel.Get("port1").Set("onmessage", Callback(func(js.Value) { p.resumed <- struct{}{} }))
	js.Global().Set("onmessage", Callback(p.take))
	for server := start(p); ; {
		p.wait(server.Step())
	}
}

// A port is a web worker's [call.Port].
type port struct {
	messages      [][]byte
	came, resumed chan struct{}
	yielder       js.Value
}

func (p *port) take(event js.Value) {
	p.messages = append(p.messages, Bytes(event.Get("data")))
	if len(p.came) == 0 {
		p.came <- struct{}{}
	}
}

// wait returns after the delay, or when a message has come.
func (p *port) wait(delay time.Duration) {
	if delay <= 0 || len(p.messages) > 0 {
		return
	}
	var timeout <-chan time.Time
	if delay != call.Idle {
		timeout = time.After(delay)
	}
	select {
	case <-p.came:
	case <-timeout:
	}
}

func (p *port) Receive() (messages [][]byte) {
	messages, p.messages = p.messages, nil
	return messages
}

func (p *port) Yield() {
	p.yielder.Call("postMessage", nil)
	<-p.resumed
}

func (*port) Send(pieces [][]byte) { transfer(js.Global(), Array(pieces...)) }

func (*port) Now() time.Time { return time.Now() }
