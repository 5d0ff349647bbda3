package state

import (
	"errors"
	"testing"
	"time"

	"melonlab/app/worker"
	"melonlab/nn/dataset/builtin"
	"melonlab/nn/experiment"
)

// A rig is a Lab with real workers, each on a goroutine of its own.
type rig struct {
	*Lab
	t       *testing.T
	events  chan func()
	workers []func(error) // each kills one
	offline bool
}

func newRig(t *testing.T, link string) *rig {
	r := &rig{t: t, events: make(chan func(), 1<<16)}
	r.Lab = New(r)
	opened := false
	r.Open(link, func(err error) {
		r.must(err)
		opened = true
	})
	r.until("the link opens", func() bool { return opened })
	r.ForgetHistory()
	r.rest()
	return r
}

func (r *rig) StartWorker(receive func([]byte), failed func(error)) func([]byte) {
	requests, dead := make(chan []byte, 1<<12), false
	server := worker.Server{Requests: requests, Breathe: func() { time.Sleep(time.Microsecond) }, Send: func(data []byte) {
		r.events <- func() {
			if !dead {
				receive(data)
			}
		}
	}}
	go server.Serve()
	r.t.Cleanup(func() { close(requests) })
	r.workers = append(r.workers, func(err error) {
		dead = true
		failed(err)
	})
	return func(data []byte) { requests <- data }
}

func (r *rig) Asset(name string, done func([]byte, error)) {
	r.events <- func() {
		if r.offline {
			done(nil, errors.New("offline"))
			return
		}
		done(builtin.Fetch(name[len("data/") : len(name)-len(".csv")]))
	}
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

// until hands the Lab its messages until the condition holds.
func (r *rig) until(what string, holds func() bool) {
	r.t.Helper()
	for timeout := time.After(time.Minute); !holds(); {
		select {
		case event := <-r.events:
			event()
		case <-timeout:
			r.t.Fatalf("waited in vain until %s: %+v", what, r.Status)
		}
	}
}

// rest waits until the worker has dealt with everything, and the run rests.
func (r *rig) rest() {
	r.t.Helper()
	answered := false
	Ask(r.Lab, worker.PredictRows{}, func([]experiment.Prediction, error) { answered = true })
	r.until("the run rests", func() bool {
		return answered && !r.Status.Running && (r.Status.Scores != nil || r.Status.Problem != nil)
	})
}

func (r *rig) train(goal worker.Goal) {
	r.t.Helper()
	r.Train(goal)
	r.rest()
}

func (r *rig) weights() []float64 { return r.Experiment.Progress.State.Params }
