package api

import (
	"errors"
	"testing"
	"time"

	"melonlab/app/state"
	"melonlab/app/worker"
	"melonlab/nn/dataset/reader"
	"melonlab/nn/dataset/reading"
)

// A rig is a Server on a real Lab, worker and table reader.
type rig struct {
	Files  // Only ReadTable is there.
	t      *testing.T
	lab    *state.Lab
	server *Server
	events chan func()
	deaths int // Each of so many workers dies at its next message.
}

func newRig(t *testing.T) *rig {
	r := &rig{t: t, events: make(chan func(), 1<<12)}
	r.lab = state.New(r)
	r.server = New(r.lab, r)
	return r
}

func (r *rig) StartWorker(receive func([]byte), failed func(error)) func([]byte) {
	requests, dead := make(chan []byte, 1<<12), false
	server := worker.Server{Requests: requests, Breathe: func() {}, Send: func(data []byte) {
		r.events <- func() {
			switch {
			case dead:
			case r.deaths > 0:
				r.deaths, dead = r.deaths-1, true
				failed(errors.New("as told"))
			default:
				receive(data)
			}
		}
	}}
	go server.Serve()
	r.t.Cleanup(func() { close(requests) })
	return func(data []byte) { requests <- data }
}

func (r *rig) Asset(_ string, done func([]byte, error)) { done(nil, errors.ErrUnsupported) }

func (r *rig) ReadTable(data []byte, done func(*reading.Preview)) {
	done(reader.New(data).Read(reading.Options{}))
}

func (r *rig) call(request Request) error {
	_, err := r.ask(request)
	return err
}

// ask makes a call, and hands the Lab its messages until the reply comes.
func (r *rig) ask(request Request) (result any, err error) {
	replied := false
	request.Reply = func(answer any, failure error) { replied, result, err = true, answer, failure }
	r.server.Handle(request)
	for timeout := time.After(2 * time.Minute); !replied; {
		select {
		case event := <-r.events:
			event()
		case <-timeout:
			r.t.Fatalf("%s got no reply", request.Call)
		}
	}
	return result, err
}
