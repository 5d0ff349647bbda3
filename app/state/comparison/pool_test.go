package comparison

import (
	"errors"
	"reflect"
	"testing"
	"time"

	"melonlab/app/worker"
	"melonlab/nn/compare"
	"melonlab/nn/dataset/builtin"
	"melonlab/nn/experiment"
)

// A rig is a Pool with real workers, each on a goroutine of its own.
type rig struct {
	Pool
	t                *testing.T
	events           chan func()
	alive, most, did int
	fail             func(error) // of the last worker
}

type goroutine struct {
	rig      *rig
	requests chan []byte
}

func (g goroutine) Send(data []byte) {
	g.rig.did++
	g.requests <- data
}

func (g goroutine) Stop() {
	g.rig.alive--
	close(g.requests)
}

func newRig(t *testing.T, cores int) *rig {
	r := &rig{t: t, events: make(chan func(), 1<<12)}
	r.Pool = Pool{Cores: cores, Changed: func() {}, Start: func(receive func([]byte), failed func(error)) Worker {
		r.alive++
		r.most, r.fail = max(r.most, r.alive), failed
		g := goroutine{r, make(chan []byte, 1)}
		server := worker.Server{Requests: g.requests, Send: func(data []byte) { r.events <- func() { receive(data) } }}
		go server.Serve()
		return g
	}}
	t.Cleanup(r.Cancel)
	return r
}

func (r *rig) show(link string) experiment.Experiment {
	e, _, err := experiment.Open(link, builtin.Fetch)
	if err != nil {
		r.t.Fatal(err)
	}
	entries, err := compare.Plan(e)
	if err != nil {
		r.t.Fatal(err)
	}
	r.Show(entries)
	return e
}

// work runs the pool until it rests, or so many jobs are done.
func (r *rig) work(jobs int) {
	r.Run()
	for done := 0; r.Busy() && done < jobs; done, _, _ = r.Progress() {
		select {
		case event := <-r.events:
			event()
		case <-time.After(time.Minute):
			r.t.Fatal("the workers have fallen silent")
		}
	}
}

func (r *rig) wantResultsOf(e experiment.Experiment) {
	r.t.Helper()
	want, err := compare.Run(e)
	if err != nil {
		r.t.Fatal(err)
	}
	for i, line := range r.Lines {
		if want[i].Entry = line.Entry; !reflect.DeepEqual(line.Summary, &want[i]) {
			r.t.Errorf("line %d differs from training one job after another", i)
		}
	}
	if r.alive != 0 || len(r.Lines) != len(want) {
		r.t.Errorf("%d workers are left, and %d lines", r.alive, len(r.Lines))
	}
}

const mixed = "data=circle&epochs=20&compare=size:40|80|batch:all&seeds=3&folds=4"

func TestAnyNumberOfCoresGivesTheSameBits(t *testing.T) {
	for cores, workers := range map[int]int{0: 1, 1: 1, 3: 3, 64: maxWorkers} {
		r := newRig(t, cores)
		e := r.show(mixed)
		r.work(experiment.MaxRuns)
		r.wantResultsOf(e)
		if r.most != workers {
			t.Errorf("%d cores had %d workers", cores, r.most)
		}
	}
}

func TestWorkGoesOnAfterACancelOrADeath(t *testing.T) {
	r := newRig(t, 3)
	e := r.show(mixed)
	r.work(5)
	r.Cancel()
	if done, total, _ := r.Progress(); done != 5 || total != 36 || r.alive != 0 {
		t.Errorf("%d of %d are done, with %d workers left", done, total, r.alive)
	}
	r.work(20)
	r.fail(errors.New("out of memory"))
	if r.Problem == nil || r.Busy() {
		t.Errorf("after a death the problem is %v", r.Problem)
	}
	r.work(experiment.MaxRuns)
	r.wantResultsOf(e)
}

func TestOnlyResultsThatStillHoldRemain(t *testing.T) {
	r := newRig(t, 2)
	r.show("epochs=50&compare=rate:1|2")
	r.work(experiment.MaxRuns)
	e := r.show("epochs=50&rate=9&x=rows&compare=rate:2|3|2")
	r.work(experiment.MaxRuns)
	r.wantResultsOf(e)
	if r.did != 4 {
		t.Errorf("%d jobs were done", r.did)
	}
	for _, change := range []string{"data=melon-3.0", "seed=2", "seeds=2", "folds=2", "l2=0.1"} {
		r.show("epochs=50&compare=rate:2")
		r.work(experiment.MaxRuns)
		if r.show("epochs=50&compare=rate:2&" + change); r.Lines[0].Summary != nil {
			t.Errorf("a result outlasted %s", change)
		}
	}
}

func TestLargeNetworksGetFewerWorkers(t *testing.T) {
	r := newRig(t, 8)
	if r.show("hidden=512,512,512,512,512,512,512,512&seeds=20"); r.room() != 2 {
		t.Errorf("there is room for %d workers", r.room())
	}
}
