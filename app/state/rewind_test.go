package state

import (
	"slices"
	"testing"

	"melonlab/app/worker"
	"melonlab/nn"
	"melonlab/nn/experiment"
	"melonlab/nn/problem"
)

func (r *rig) rewind(updates int) {
	r.t.Helper()
	r.Rewind(updates)
	r.until("the moment shows", func() bool { return r.Status.Updates == updates && r.Status.Scores != nil })
}

func TestLookingBackLosesNothing(t *testing.T) {
	earlier := newRig(t, "pace=max&epochs=700")
	earlier.train(worker.ToTheEnd)
	r := newRig(t, "pace=max")
	r.train(worker.ToTheEnd)
	end, weights, curve := r.Status, r.weights(), len(r.Curve)

	r.rewind(699)
	r.Train(worker.OneUpdate)
	r.until("it steps", func() bool { return r.Status.Updates == 700 })
	if s := r.Status; s.Loss != earlier.Status.Loss || s.Present != end.Updates || s.Stop != "" || len(r.Curve) != curve || r.CanUndo() {
		t.Errorf("looking back: %+v", s)
	}

	link, err := r.Experiment.Link()
	r.must(err)
	for _, r := range []*rig{r, newRig(t, link)} {
		r.until("the moment shows", func() bool { return r.Status.Updates == 700 && r.Status.Loss == earlier.Status.Loss })
		r.ReturnToPresent()
		if r.rest(); r.Rewound() || r.Status.Loss != end.Loss || r.Status.Stop != nn.StopTarget || !slices.Equal(r.weights(), weights) {
			t.Errorf("back in the present: %+v", r.Status)
		}
	}
}

func TestTrainingFromThePastBranchesAndUndoTakesItBack(t *testing.T) {
	r := newRig(t, "pace=max")
	r.train(worker.ToTheEnd)
	end := r.Status.Updates
	r.Rewind(100)
	r.must(r.Set("epochs", "150")) // before the worker has got there
	if r.train(worker.ToTheEnd); r.Rewound() || r.Status.Updates != 150 || r.Status.Present != 0 || r.Curve[len(r.Curve)-1].Epoch != 150 {
		t.Errorf("the branch has %+v", r.Status)
	}
	r.Undo()
	r.until("the old run is back", func() bool { return r.Status.Updates == 100 && r.Status.Present == end })
	if r.Reset(); r.Rewound() {
		t.Error("a new run is still looking back")
	}
}

func TestAnEditedWeightIsInTheLinkAndCanBeUndone(t *testing.T) {
	for _, epochs := range []int{0, 3} {
		r := newRig(t, "")
		for range epochs {
			r.train(worker.OneEpoch)
		}
		before := r.Status.Loss
		r.SetWeight(experiment.WeightEdit{Index: 32, Value: -4})
		r.until("the loss changes", func() bool { return r.Status.Scores != nil && r.Status.Loss != before })
		link, err := r.Experiment.Link()
		r.must(err)
		if opened := newRig(t, link); opened.Status.Loss != r.Status.Loss || opened.Status.Updates != epochs {
			t.Errorf("after %d epochs the link has %+v, want %+v", epochs, opened.Status, r.Status)
		}
		r.Undo()
		if r.rest(); r.Status.Loss != before || r.Status.Updates != epochs {
			t.Errorf("after %d epochs undo gave %+v", epochs, r.Status)
		}
	}
}

func TestAWeightThatOverflowsIsRefused(t *testing.T) {
	r := newRig(t, "output=linear&rate=0.01")
	r.train(worker.OneEpoch)
	before := r.weights()
	r.SetWeight(experiment.WeightEdit{Index: 32, Value: 1e300})
	if r.rest(); len(r.Notices) != 1 || r.Notices[0].Code != "weights-overflow" || !slices.Equal(r.weights(), before) {
		t.Errorf("the notices are %v", r.Notices)
	}
	if r.CanUndo() {
		t.Error("the refused edit left a step to undo")
	}
}

func TestARefusedEditInThePastKeepsTheRun(t *testing.T) {
	r := newRig(t, "output=linear&rate=0.01&epochs=9")
	r.train(worker.ToTheEnd)
	r.Rewind(3)
	r.until("it looks back", func() bool { return r.Status.Updates == 3 })
	r.SetWeight(experiment.WeightEdit{Index: 32, Value: 1e300})
	r.until("it is refused", func() bool { return len(r.Notices) > 0 })
	if r.rest(); r.Status.Updates != 3 || r.Status.Present != 9 || r.CanUndo() {
		t.Errorf("it is at %d of %d updates, with %d undos", r.Status.Updates, r.Status.Present, len(r.undos))
	}
}

func TestARefusedRewindLeavesAnEditToUndo(t *testing.T) {
	r := newRig(t, "epochs=9")
	r.train(worker.ToTheEnd)
	r.SetWeight(experiment.WeightEdit{Index: 32, Value: -4})
	r.rest()
	r.Rewind(3)
	if r.refused(problem.New("progress-damaged")); !r.CanUndo() {
		t.Error("the accepted edit has lost its step")
	}
}

func TestSheetsOfTheLargestNetworkAreSmall(t *testing.T) {
	r := newRig(t, "hidden=512,512,512,512,512,512,512,512&init=xavier")
	values := 0
	Ask(r.Lab, worker.Sheets{Gradients: true}, func(sheets []worker.Sheet, err error) {
		r.must(err)
		for _, sheet := range sheets {
			values += len(sheet.Values)
		}
	})
	if r.until("they come", func() bool { return values > 0 }); values > 17_000 {
		t.Errorf("%d values", values)
	}
}
