//go:build js

package browser

import "syscall/js"

func loader() js.Value { return js.Global().Get("melonlab") }

// Ready tells the loader that the page has drawn itself.
func Ready() { loader().Call("ready") }

// Asset loads a file of the bundle.
func Asset(name string, done func([]byte, error)) {
	Then(loader().Call("asset", name), func(array js.Value, err error) {
		if err != nil {
			done(nil, err)
			return
		}
		done(Bytes(array), nil)
	})
}

// A Worker is one of the bundle's programs, running off the page's thread.
type Worker struct {
	worker  js.Value
	queued  []js.Value // sent before the worker had started
	stops   []func()
	stopped bool
	turn    chan struct{} // closed once the last event has been dealt with
}

// StartWorker starts a program. If it cannot start, or dies, it is stopped and
// failed is called.
func StartWorker(program string, receive func([]byte), failed func(error)) *Worker {
	w := &Worker{}
	fail := func(err error) {
		if !w.stopped {
			w.Stop()
			failed(err)
		}
	}
	Then(loader().Call("startWorker", program), func(worker js.Value, err error) {
		if err != nil {
			fail(err)
			return
		}
		if w.worker = worker; w.stopped {
			w.Stop()
			return
		}
		w.stops = []func(){
			Listen(worker, "message", func(event js.Value) {
				w.inTurn(func() {
					if data := Bytes(event.Get("data")); !w.stopped {
						receive(data)
					}
				})
			}),
			Listen(worker, "error", func(event js.Value) {
				event.Call("preventDefault")
				w.inTurn(func() { fail(Reason(event)) })
			}),
		}
		for _, array := range w.queued {
			transfer(worker, array)
		}
		w.queued = nil
	})
	return w
}

// inTurn deals with an event after those before it, and outside its callback, where a long copy can breathe.
func (w *Worker) inTurn(deal func()) {
	before, turn := w.turn, make(chan struct{})
	w.turn = turn
	go func() {
		if before != nil {
			<-before
		}
		deal()
		close(turn)
	}()
}

// Send posts a message, as soon as the worker has started.
func (w *Worker) Send(data []byte) {
	if array := Array(data); w.worker.Truthy() {
		transfer(w.worker, array)
	} else {
		w.queued = append(w.queued, array)
	}
}

// Stop ends the worker at once, whatever it is doing.
func (w *Worker) Stop() {
	for _, stop := range w.stops {
		stop()
	}
	if w.stopped, w.stops, w.queued = true, nil, nil; w.worker.Truthy() {
		w.worker.Call("terminate")
	}
}
