package comparison_test

import (
	"errors"
	"reflect"
	"testing"

	"melonlab/app/state"
	"melonlab/app/state/comparison"
	"melonlab/app/state/rig"
	"melonlab/nn/compare"
	"melonlab/nn/experiment"
	"melonlab/nn/experiment/experimenttest"
)

// A bench is a comparison with its tab open, on so many cores.
type bench struct {
	*comparison.State
	rig      *rig.Rig
	revision int
	most     int // workers at once
	jobs     int // that have ended
}

func newBench(t *testing.T, cores int) *bench {
	r := rig.Open(t, "")
	r.Workers = nil // The page's own is not counted.
	return &bench{State: comparison.New(r.Program("worker"), cores, r.Now), rig: r}
}

func (b *bench) show(link string) {
	b.revision++
	b.Attach(state.Listener(func() {}), experimenttest.Open(link), b.revision)
}

func (b *bench) alive() (count int) {
	for _, w := range b.rig.Workers {
		if !w.Ended() {
			count++
		}
	}
	return count
}

// work goes on until the comparison rests, or so many jobs are done.
func (b *bench) work(jobs int) {
	before, _, _ := b.Progress()
	done := before
	b.rig.Until("the jobs are done", func() bool {
		done, _, _ = b.Progress()
		b.most = max(b.most, b.alive())
		return !b.Busy() || done >= jobs
	})
	b.jobs += done - before
}

func (b *bench) finish() { b.work(experiment.MaxRuns) }

func (b *bench) wantResultsOf(link string) {
	t := b.rig.T
	t.Helper()
	want, err := compare.Run(experimenttest.Open(link))
	b.rig.Must(err)
	for i, line := range b.Lines() {
		want[i].Entry = line.Entry
		if !reflect.DeepEqual(line.Summary, &want[i]) {
			t.Errorf("line %d differs from training one job after another", i)
		}
	}
	if b.alive() != 0 || len(b.Lines()) != len(want) {
		t.Errorf("%d workers are left, and %d lines", b.alive(), len(b.Lines()))
	}
}

const mixed = "data=circle&epochs=20&compare=size:40|80|batch:all&seeds=3&folds=4"

func TestAnyNumberOfCoresGivesTheSameBits(t *testing.T) {
	for cores, workers := range map[int]int{0: 1, 1: 1, 3: 3, 64: 8} {
		b := newBench(t, cores)
		b.show(mixed)
		b.finish()
		b.wantResultsOf(mixed)
		if b.most != workers {
			t.Errorf("%d cores had %d workers", cores, b.most)
		}
	}
}

func TestWorkGoesOnAfterACancelOrADeath(t *testing.T) {
	b := newBench(t, 3)
	b.show(mixed)
	b.work(5)
	b.Cancel()
	b.rig.Settle()
	if done, total, _ := b.Progress(); done != b.jobs || total != 36 || b.alive() != 0 {
		t.Errorf("%d of %d are done, with %d workers left", done, total, b.alive())
	}
	b.Resume()
	b.work(20)
	b.rig.Trainer().Die(errors.New("out of memory"))
	if b.Problem() == nil || b.Busy() {
		t.Errorf("after a death the problem is %v", b.Problem())
	}
	b.Resume()
	b.finish()
	b.wantResultsOf(mixed)
}

func TestOnlyResultsThatStillHoldRemain(t *testing.T) {
	const second = "epochs=50&rate=9&x=rows&compare=rate:2|3|2"
	b := newBench(t, 2)
	b.show("epochs=50&compare=rate:1|2")
	b.finish()
	b.show(second)
	b.finish()
	b.wantResultsOf(second)
	if b.jobs != 4 {
		t.Errorf("%d jobs were done", b.jobs)
	}
	for _, change := range []string{"data=melon-3.0", "seed=2", "seeds=2", "folds=2", "l2=0.1"} {
		b.show("epochs=50&compare=rate:2")
		b.finish()
		if b.show("epochs=50&compare=rate:2&" + change); b.Lines()[0].Summary != nil {
			t.Errorf("a result outlasted %s", change)
		}
	}
}

func TestLargeNetworksGetFewerWorkers(t *testing.T) {
	b := newBench(t, 8)
	b.show("hidden=512,512,512,512,512,512,512,512&init=xavier&seeds=4&epochs=0")
	if b.finish(); b.most != 2 {
		t.Errorf("it had %d workers at once", b.most)
	}
}
