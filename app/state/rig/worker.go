package rig

import (
	"errors"
	"slices"
	"time"

	"melonlab/app/worker"
	"melonlab/app/worker/call"
	"melonlab/app/worker/fileserver"
)

// tick is how far a worker's work moves the clock between two looks at it.
const tick = 500 * time.Microsecond

// A Worker is a real program, with the messages that are on their way to and from it.
type Worker struct {
	Program string
	// Received counts the bytes that the page has sent it.
	Received int

	rig     *Rig
	server  call.Server
	receive func([]byte)
	died    func(error)

	sent, delivered, said [][]byte
	// midway are the messages that arrive when the program next yields.
	midway [][]byte
	wakeAt time.Time // zero while it is idle
	ended  bool
}

func newWorker(r *Rig, program string, receive func([]byte), died func(error)) *Worker {
	w := &Worker{Program: program, rig: r, receive: receive, died: died}
	if program == "reader" {
		w.server = fileserver.New(port{w})
	} else {
		w.server = worker.NewServer(port{w})
	}
	return w
}

// Send implements [call.Worker].
func (w *Worker) Send(pieces [][]byte) {
	message := slices.Concat(pieces...)
	w.sent, w.Received = append(w.sent, message), w.Received+len(message)
}

// Stop implements [call.Worker]. What the worker has said may still arrive.
func (w *Worker) Stop() { w.ended, w.server = true, nil }

// Ended reports whether the worker has been stopped, or has died.
func (w *Worker) Ended() bool { return w.ended }

// Deliver hands the worker all that the page has sent.
func (w *Worker) Deliver() {
	w.DeliverFirst(len(w.sent))
}

// DeliverFirst hands it only so many messages.
func (w *Worker) DeliverFirst(count int) {
	count = min(count, len(w.sent))
	w.delivered, w.midway, w.sent = slices.Concat(w.delivered, w.midway, w.sent[:count]), nil, w.sent[count:]
}

// DeliverMidway has the page's next message arrive in the middle of the worker's work.
func (w *Worker) DeliverMidway() {
	if len(w.sent) > 0 {
		w.midway, w.sent = append(w.midway, w.sent[0]), w.sent[1:]
	}
}

// Work has the worker take one step, and reports whether it had any to take.
func (w *Worker) Work() bool {
	due := !w.wakeAt.IsZero() && !w.wakeAt.After(w.rig.now)
	if w.ended || !due && len(w.delivered) == 0 {
		return false
	}
	w.wakeAt = time.Time{}
	if wait := w.server.Step(); wait != call.Idle {
		w.wakeAt = w.rig.now.Add(wait)
	}
	return true
}

// WorkUntilItSpeaks is Work, until the worker has one more message for the page.
func (w *Worker) WorkUntilItSpeaks() {
	w.rig.T.Helper()
	for said := len(w.said); len(w.said) == said; {
		if worked := w.Work(); !worked && w.wakeAt.IsZero() {
			w.rig.T.Fatal("the worker has nothing to say")
		} else if !worked {
			w.rig.now = w.wakeAt
		}
	}
}

// Report hands the page the worker's next message, and reports whether there was one.
func (w *Worker) Report() bool {
	if len(w.said) == 0 {
		return false
	}
	if w.rig.Deaths > 0 {
		w.rig.Deaths--
		w.Die(errors.New("as told"))
		return true
	}
	message := w.said[0]
	w.said = w.said[1:]
	w.receive(message)
	w.rig.Flush()
	return true
}

// Die ends the worker, and tells the page.
func (w *Worker) Die(reason error) {
	w.Stop()
	w.said = nil
	w.died(reason)
	w.rig.Flush()
}

func (w *Worker) hasMail() bool { return !w.ended && len(w.sent)+len(w.midway) > 0 }

// A port is a Worker as its program sees it.
type port struct{ *Worker }

func (p port) Receive() (messages [][]byte) {
	messages, p.delivered = p.delivered, nil
	return messages
}

func (p port) Yield() { p.delivered, p.midway = append(p.delivered, p.midway...), nil }

func (p port) Send(pieces [][]byte) { p.said = append(p.said, slices.Concat(pieces...)) }

func (p port) Now() time.Time {
	p.rig.now = p.rig.now.Add(tick)
	return p.rig.now
}
