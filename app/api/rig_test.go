package api

import (
	"errors"
	"testing"
	"time"

	"melonlab/app/lab"
	"melonlab/app/worker"
	"melonlab/nn/dataset/reader"
	"melonlab/nn/dataset/reading"
)

// A rig is a Server on a real Lab, worker and table reader.
type rig struct {
	Files  // Only ReadTable is there.
	t      *testing.T
	lab    *lab.Lab
	server *Server
	events chan func()
}

func newRig(t *testing.T) *rig {
	r := &rig{t: t, events: make(chan func(), 1<<12)}
	r.lab = lab.New(r)
	r.server = New(r.lab, r)
	return r
}

func (r *rig) StartWorker(receive func([]byte), _ func(error)) func([]byte) {
	requests := make(chan []byte, 1<<12)
	server := worker.Server{Requests: requests, Breathe: func() {}, Send: func(data []byte) { r.events <- func() { receive(data) } }}
	go server.Serve()
	r.t.Cleanup(func() { close(requests) })
	return func(data []byte) { requests <- data }
}

func (r *rig) Asset(_ string, done func([]byte, error)) { done(nil, errors.ErrUnsupported) }

func (r *rig) ReadTable(data []byte, done func(*reading.Preview)) {
	done(reader.New(data).Read(reading.Options{}))
}

// call makes a call, and hands the Lab its messages until the reply comes.
func (r *rig) call(request Request) (err error) {
	replied := false
	request.Reply = func(_ any, failure error) { replied, err = true, failure }
	r.server.Handle(request)
	for timeout := time.After(2 * time.Minute); !replied; {
		select {
		case event := <-r.events:
			event()
		case <-timeout:
			r.t.Fatalf("%s got no reply", request.Call)
		}
	}
	return err
}
