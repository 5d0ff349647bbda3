package state

import (
	"testing"

	"melonlab/app/worker"
)

func TestDiscardingTheLastRunTwiceIsOneChange(t *testing.T) {
	r := newRig(t, "pace=max&epochs=5")
	r.train(worker.ToTheEnd)
	r.must(r.Keep())
	r.Discard(0)
	r.Discard(0)
	if r.Undo(); len(r.Experiment.Kept) != 1 {
		t.Errorf("one undo brings back %d runs, want 1", len(r.Experiment.Kept))
	}
}
