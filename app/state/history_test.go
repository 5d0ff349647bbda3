package state

import (
	"testing"

	"melonlab/app/worker"
)

func TestResetsInARowKeepTheFirstRunAndTheLatest(t *testing.T) {
	r := newRig(t, "pace=max")
	r.train(worker.ToTheEnd)
	first := r.Status.Updates
	for range 100 {
		r.Reset()
		r.train(worker.OneUpdate)
	}
	if len(r.undos) != maxResets {
		t.Errorf("the history has %d steps", len(r.undos))
	}
	for r.CanUndo() {
		r.Undo()
	}
	if r.rest(); r.Status.Updates != first {
		t.Errorf("undoing came back to update %d, want %d", r.Status.Updates, first)
	}
}
