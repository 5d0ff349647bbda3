package state_test

import (
	"slices"
	"testing"

	"melonlab/app/state/run"
	"melonlab/app/worker"
	"melonlab/nn"
	"melonlab/nn/experiment"
	"melonlab/nn/experiment/key"
)

func TestLookingBackLosesNothing(t *testing.T) {
	earlier, p := trained(t, "epochs=700"), trained(t, "")
	end, weights, curve, progress := p.status(), p.weights(), len(p.Run.Curve()), p.Run.Progress()

	p.rewind(699)
	p.step(worker.OneUpdate)
	if s := p.status(); s.Loss != earlier.status().Loss || s.Trained != end.Updates || s.Stop != "" || len(p.Run.Curve()) != curve || p.Doc.CanUndo() {
		t.Errorf("looking back: %+v", s)
	}
	if p.Run.Progress() != progress {
		t.Error("looking back sent the checkpoint again")
	}
	for _, p := range []page{p, open(t, p.link())} {
		if s := p.status(); s.Updates != 700 || s.Loss != earlier.status().Loss {
			t.Errorf("the moment has %+v", s)
		}
		p.Run.Rewind(experiment.Moment{})
		p.Settle()
		if s := p.status(); s.At.Past || s.Loss != end.Loss || s.Stop != nn.StopTarget || !slices.Equal(p.weights(), weights) {
			t.Errorf("back in the present: %+v", s)
		}
	}
}

func TestLookingBackInTrainingKeepsWhatHasBeenTrained(t *testing.T) {
	p := open(t, endless)
	p.Doc.Train()
	p.Until("training is under way", func() bool { return p.status().Updates > 10 })
	p.rewind(10)
	if s := p.status(); s.Running || s.Updates != 10 || p.Run.Progress().State.Updates != s.Trained {
		t.Errorf("the checkpoint has %d updates, and the status %+v", p.Run.Progress().State.Updates, s)
	}
}

func TestTrainingFromThePastBranchesAndUndoTakesItBack(t *testing.T) {
	for name, branch := range map[string]func(page){
		"a new limit": func(p page) { p.set(key.Epochs, "150"); p.Doc.Train() },
		"Train":       func(p page) { p.Doc.Train() },
		"a weight":    func(p page) { p.setWeight(0, 3) },
	} {
		p := trained(t, "")
		end := p.weights()
		p.Run.Rewind(experiment.After(100))
		branch(p) // before the worker has got there
		if p.Settle(); p.status().At.Past || p.status().Trained != p.status().Updates || !p.Doc.CanUndo() {
			t.Errorf("%s: the branch has %+v", name, p.status())
		}
		if p.undo(); !slices.Equal(p.Run.Progress().State.Params, end) {
			t.Errorf("%s: Undo gave %+v", name, p.status())
		}
		p.Doc.Reset()
		if p.Settle(); p.status().At.Past {
			t.Errorf("%s: a new run is still looking back", name)
		}
	}
}

// seeking returns a page whose worker is replaying to a moment, as it must for a link.
func seeking(t *testing.T, moment int) page {
	p := open(t, trained(t, "target=0&epochs=60000").link())
	p.Run.Rewind(experiment.After(moment))
	p.Until("it replays", func() bool { return p.status().Seeking })
	return p
}

func TestOrdersActOnTheMomentSoughtAndInTheirOrder(t *testing.T) {
	p := seeking(t, 59_000)
	p.set(key.Rate, "1")
	p.Run.Rewind(experiment.After(50))
	p.Settle()
	if s, changes := p.status(), p.Run.Progress().Changes; s.Updates != 50 || s.Trained != 59_000 || changes[len(changes)-1].Updates != 59_000 {
		t.Errorf("it is at %d of %d updates, with the changes %v", s.Updates, s.Trained, changes)
	}
}

func TestAPauseCallsOffATrainThatWaitsForItsMoment(t *testing.T) {
	p := seeking(t, 59_000)
	p.Doc.Train()
	p.Round()
	p.Run.Pause()
	p.Until("the pause is heard", func() bool { return !p.Run.Training() })
	seeking := p.status().Seeking
	if p.Settle(); !seeking || p.status().Trained != 60_000 || p.status().Updates != 59_000 {
		t.Errorf("it was heard during the replay: %v, and left %+v", seeking, p.status())
	}
}

func TestAQuestionWaitsForTheMoment(t *testing.T) {
	p := seeking(t, 59_000)
	updates := 0
	run.Ask(p.Run, worker.ShownRun{}, func(shown experiment.Setup, err error) {
		p.Must(err)
		updates = shown.Progress.State.Updates
	})
	if p.Settle(); updates != 59_000 {
		t.Errorf("the answer is of update %d", updates)
	}
}

func TestAnEditedWeightIsInTheLinkAndCanBeUndone(t *testing.T) {
	for _, epochs := range []int{0, 3} {
		p := open(t, "")
		for range epochs {
			p.step(worker.OneEpoch)
		}
		before := p.status().Loss
		p.setWeight(32, -4)
		p.Settle()
		if opened := open(t, p.link()); p.status().Loss == before || opened.status().Loss != p.status().Loss || opened.status().Updates != epochs {
			t.Errorf("after %d epochs the link has %+v, want %+v", epochs, opened.status(), p.status())
		}
		if p.undo(); p.status().Loss != before || p.status().Updates != epochs {
			t.Errorf("after %d epochs undo gave %+v", epochs, p.status())
		}
	}
}

func TestAWeightThatOverflowsChangesNothing(t *testing.T) {
	for _, moment := range []int{9, 3} {
		p := trained(t, "output=linear&rate=0.01&epochs=9")
		p.set(key.Target, "0.001")
		p.undo()
		p.rewind(moment)
		before := p.link()
		p.setWeight(32, 1e300)
		p.Settle()
		if p.wantNotices("weights-overflow"); p.link() != before || p.status().Updates != moment || p.Doc.CanUndo() || !p.Doc.CanRedo() {
			t.Errorf("at update %d it left %+v", moment, p.status())
		}
	}
}

func TestTrainStraightAfterTypingAWeightIsNotLost(t *testing.T) {
	for _, epochs := range []int{0, 3} {
		at, after := open(t, "epochs=20"), open(t, "epochs=20")
		for _, p := range []page{at, after} {
			for range epochs {
				p.step(worker.OneEpoch)
			}
			p.setWeight(0, 2)
		}
		after.Settle()
		at.train()
		after.train()
		if at.status().Updates != 20 || !slices.Equal(at.weights(), after.weights()) {
			t.Errorf("after %d epochs: %+v", epochs, at.status())
		}
	}
}

func TestTheMainButtonGoesOnFromAnEditToAStoppedRun(t *testing.T) {
	p := trained(t, "epochs=50")
	p.setWeight(0, 9)
	p.train()
	if s, changes := p.status(), p.Run.Progress().Changes; s.Updates != 100 || changes[1].Weights == nil {
		t.Errorf("it has %d updates, and the changes %v", s.Updates, changes)
	}
	if got, want := p.reportText(), "Also changed: Max epochs 50 → 100."; got != want {
		t.Errorf("it says %q, want %q", got, want)
	}
	if p.train(); len(p.Run.Progress().Changes) != 1 {
		t.Error("once the edit has been trained on, Train again does not start over")
	}

	for link, value := range map[string]float64{"epochs=50&lock=epochs": 9, "target=0.1&activation=tanh&init=zero&hidden=": 1e-9} {
		p := trained(t, link)
		index := 0
		if value < 1 { // The loss stays below its target.
			value += p.weights()[index]
		}
		p.setWeight(index, value)
		if p.train(); p.Experiment().Start[index] != value || p.reportText() == "" {
			t.Errorf("%s: it starts from %v, and says %q", link, p.Experiment().Start, p.reportText())
		}
	}
}

func TestTrainingFromThePastUsesTheSettingsOnScreen(t *testing.T) {
	for name, before := range map[string]func(page){"Train": func(page) {}, "a weight": func(p page) { p.setWeight(0, 3) }} {
		p := trained(t, "epochs=20&target=0")
		p.apply("rate=0.5&epochs=300")
		p.train()
		p.rewind(10)
		before(p)
		if p.train(); p.status().Updates != 300 || p.status().Rate[0] != 0.5 {
			t.Errorf("%s goes on to %+v", name, p.status())
		}
	}
}

func TestAWeightTypedAtTheStartOfARunLosesNothing(t *testing.T) {
	for _, heard := range []bool{true, false} {
		p := trained(t, "epochs=300")
		end := p.weights()
		p.Run.Rewind(experiment.After(0))
		if heard {
			p.Settle()
		}
		p.setWeight(0, 3)
		if p.step(worker.OneUpdate); p.status().Updates != 1 || p.Experiment().Start[0] != 3 {
			t.Errorf("heard: %v; it has %+v", heard, p.status())
		}
		for p.Doc.CanUndo() {
			p.undo()
		}
		if !slices.Equal(p.Run.Progress().State.Params, end) {
			t.Errorf("heard: %v; Undo gives %+v", heard, p.status())
		}
	}
}
