package state_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"melonlab/app/state"
	"melonlab/app/state/notice"
	"melonlab/app/state/run"
	"melonlab/app/worker"
	"melonlab/nn"
	"melonlab/nn/experiment"
	"melonlab/nn/experiment/key"
	"melonlab/nn/explain"
)

const endless = "pace=max&target=0&epochs=1000000000"

func TestPaceAndPausesNeverChangeTheResult(t *testing.T) {
	const keys = "batch=5&shuffle=1&optimizer=adam&rate=0.01&target=0&epochs=3000"
	p := open(t, keys+"&pace=2000")
	p.step(worker.OneUpdate)
	if s := p.status(); s.Updates != 1 || s.Epochs != 0 || !s.Paused {
		t.Errorf("after one update: %+v", s)
	}
	p.step(worker.OneEpoch)
	if s := p.status(); s.Updates != 4 || s.Epochs != 1 {
		t.Errorf("after one epoch: %+v", s)
	}
	for range 3 {
		from := p.status().Updates
		p.Doc.Train()
		p.Until("it has moved on", func() bool { return p.status().Updates > from })
		p.Run.Pause()
		p.Settle()
	}
	p.set(key.Pace, "max")
	p.train()
	if p.status().Stop != nn.StopEpochs || !slices.Equal(p.weights(), trained(t, keys).weights()) {
		t.Errorf("stopped by %q with other weights than an unbroken run", p.status().Stop)
	}
}

func TestThePaceIsKeptAndCanChangeInTraining(t *testing.T) {
	p := open(t, "pace=10&target=0")
	p.Doc.Train()
	p.Wait(3 * time.Second)
	slow := p.status().Epochs
	p.set(key.Pace, "100")
	p.Wait(3 * time.Second)
	if fast := p.status().Epochs - slow; slow < 28 || slow > 30 || fast < 285 || fast > 303 {
		t.Errorf("three seconds made %d epochs, and then %d", slow, fast)
	}
}

func TestANewRateKeepsTheRunAndOtherSettingsRestartIt(t *testing.T) {
	p := open(t, "")
	p.step(worker.OneEpoch)
	p.set(key.Rate, "0.5")
	p.step(worker.OneEpoch)
	if s := p.status(); s.Updates != 2 || s.Rate[0] != 0.5 {
		t.Errorf("after a new rate: %+v", s)
	}
	if err := p.Doc.Set(key.Hidden, "many"); err == nil || p.Experiment().Progress == nil || p.Experiment().Get(key.Hidden) != "4" {
		t.Errorf("a bad value gave %v and left hidden=%s", err, p.Experiment().Get(key.Hidden))
	}
	p.set(key.Hidden, "3")
	p.Settle()
	if s := p.status(); s.Updates != 0 || p.Run.Curve() != nil || s.Paused {
		t.Errorf("after new layers: %+v", s)
	}
}

func TestWhatTheWorkerSaidOfTheLastRunIsDropped(t *testing.T) {
	p := open(t, "pace=max&epochs=50")
	p.Doc.Train()
	p.Trainer().Deliver()
	p.Trainer().WorkUntilItSpeaks()
	p.set(key.Hidden, "3") // The snapshot, with its checkpoint, is on its way.
	p.Trainer().Report()
	if p.Run.Heard() || p.status().Updates != 0 || p.Experiment().Progress != nil {
		t.Errorf("the new run has %+v", p.status())
	}
}

func TestAnOlderSnapshotDoesNotUndoAPressOfTrain(t *testing.T) {
	p := open(t, endless)
	p.set(key.Rate, "1")
	p.Trainer().Deliver()
	p.Trainer().WorkUntilItSpeaks()
	p.Doc.Train()
	p.Trainer().Report()
	if p.status().Running || !p.Run.Training() || p.Run.AtRest() {
		t.Errorf("the worker says running: %v, and there is training to pause: %v", p.status().Running, p.Run.Training())
	}
	p.Run.Pause()
	p.Settle()
	if p.Run.Training() || !p.Run.AtRest() {
		t.Error("the pause was lost")
	}
}

func TestTheRunIsNotAtRestWhileAnOrderIsOnItsWay(t *testing.T) {
	p := trained(t, "epochs=5")
	p.setWeight(0, 1)
	before := p.Doc.CanKeep()
	if p.Settle(); before || !p.Doc.CanKeep() {
		t.Errorf("it can be kept before the reply: %v, and after it: %v", before, p.Doc.CanKeep())
	}
}

func TestALowerTargetLetsAStoppedRunGoOn(t *testing.T) {
	p := trained(t, "")
	stoppedAt := p.status().Updates
	p.set(key.Target, "0.001")
	p.Doc.Train() // before the worker has said that the stop is lifted
	p.Until("it goes on", func() bool { return p.status().Updates != stoppedAt })
	if p.status().Updates < stoppedAt {
		t.Errorf("stopped at %d, and then went to %d", stoppedAt, p.status().Updates)
	}
}

func TestTrainAgainStartsOverUnlessItIsPausedFirst(t *testing.T) {
	p := trained(t, "epochs=50")
	generation := p.Run.Generation()
	p.Doc.Train()
	p.Run.Pause()
	if p.Settle(); p.Run.Generation() != generation || p.Doc.CanUndo() {
		t.Error("a press that was taken back restarted the run")
	}
	if p.train(); p.Run.Generation() == generation || p.status().Updates != 50 {
		t.Errorf("Train again gave %+v", p.status())
	}
}

func TestResetRepeatsAStartAndNewStartDoesNot(t *testing.T) {
	p := open(t, "")
	first := p.status().Loss
	p.step(worker.OneEpoch)
	p.Doc.Reset()
	if p.Settle(); p.status().Loss != first {
		t.Errorf("Reset gave the loss %v, want %v", p.status().Loss, first)
	}
	p.Must(p.Doc.NewStart())
	if p.Settle(); p.status().Loss == first {
		t.Error("New start gave the same loss")
	}
}

func TestDivergenceKeepsFiniteNumbers(t *testing.T) {
	p := trained(t, "activation=linear&output=linear&rate=50")
	numbers := append([]float64{p.status().Loss}, p.weights()...)
	for _, point := range p.Run.Curve() {
		numbers = append(numbers, point.Train)
	}
	if p.status().Stop != nn.StopDiverged || slices.ContainsFunc(numbers, func(x float64) bool { return math.IsNaN(x) || math.IsInf(x, 0) }) {
		t.Errorf("stopped by %q with %v", p.status().Stop, numbers)
	}
}

func TestANewRateStartsADivergedRunOver(t *testing.T) {
	p, want := trained(t, "output=linear&rate=5"), trained(t, "output=linear&rate=0.5")
	edited := open(t, strings.Replace(p.link(), "rate=5", "rate=0.5", 1))
	p.set(key.Rate, "0.5")
	for name, p := range map[string]page{"typed": p, "in the link": edited} {
		if p.train(); p.status().Scores.Train.Right != 17 || !slices.Equal(p.weights(), want.weights()) {
			t.Errorf("%s: it ends with %+v", name, p.status().Scores.Train)
		}
	}
	if p.undo(); p.status().Stop != nn.StopDiverged {
		t.Errorf("Undo gave %+v", p.status())
	}
	p.rewind(1)
	p.set(key.Rate, "0.5")
	if p.Settle(); p.status().Updates != 1 {
		t.Errorf("a new rate in the past gave %+v", p.status())
	}
}

func TestAWatchNeverGivesAnOldAnswer(t *testing.T) {
	p := open(t, "")
	component := state.Listener(func() {})
	watch := func() (experiment.Prediction, error) {
		return run.Watch(p.Run, component, worker.PredictCells{Cells: p.View.Probe()})
	}
	output := func() float64 {
		_, _ = watch()
		p.Settle()
		prediction, err := watch()
		p.Must(err)
		return prediction.Outputs[0]
	}
	untrained := output()
	p.step(worker.OneEpoch)
	if output() == untrained {
		t.Error("the answer did not follow the weights")
	}
	p.Doc.Reset()
	if _, err := watch(); !errors.Is(err, worker.ErrPending) {
		t.Errorf("straight after Reset, got %v", err)
	}
	if output() != untrained {
		t.Error("the answer after Reset is not the first one")
	}
}

func TestAnAnswerIsTakenBackWhileTheNextIsWorkedOut(t *testing.T) {
	p := open(t, "hidden=256,256&init=xavier&rate=0.01")
	component := state.Listener(func() {})
	watch := func() (worker.Explained, error) {
		return run.Watch(p.Run, component, worker.Explain{Query: explain.QueryOf(p.Experiment())})
	}
	_, _ = watch()
	p.Settle()
	p.Doc.Resume(worker.OneUpdate)
	p.Until("the update is made", func() bool { return p.Run.AtRest() })
	if _, err := watch(); !errors.Is(err, worker.ErrPending) {
		t.Errorf("the sheet of the last update stands beside the status of this one, with the error %v", err)
	}
	p.Settle()
	_, err := watch()
	p.Must(err)
}

func TestAQuestionAboutTheLastRunFails(t *testing.T) {
	p := open(t, "")
	var failure error
	run.Ask(p.Run, worker.CurrentWeights{}, func(_ []float64, err error) { failure = err })
	p.Trainer().Deliver()
	p.Trainer().WorkUntilItSpeaks()
	p.set(key.Hidden, "3")
	if p.Settle(); !errors.Is(failure, notice.ErrOvertaken) {
		t.Errorf("it got the error %v", failure)
	}
}

func TestANewWorkerTakesOverFromADeadOne(t *testing.T) {
	p := open(t, "")
	p.step(worker.OneEpoch)
	p.Doc.Train()
	p.Trainer().Die(errors.New("out of memory"))
	if p.wantNotices("worker-out-of-memory"); p.Run.Training() {
		t.Error("a dead worker is training")
	}
	if p.step(worker.OneEpoch); p.status().Epochs != 2 || len(p.Workers) != 2 {
		t.Errorf("%d workers, and %+v", len(p.Workers), p.status())
	}
	p.wantNotices()
}

func TestAnEmptyTableSaysWhyItCannotTrain(t *testing.T) {
	p := open(t, "preset=mazur")
	p.Must(p.Doc.DeleteRow(0))
	if p.train(); p.status().Problem == nil || p.status().Problem.Code != "table-no-rows" || p.Run.Training() {
		t.Errorf("got %+v", p.status())
	}
}

// With the whole table in a batch, nearly every pause comes while an epoch's loss is being found.
func TestAPauseClosesItsEpoch(t *testing.T) {
	p := open(t, endless)
	for pause := range 4 {
		p.Doc.Train()
		from := p.status().Updates
		p.Until("training is under way", func() bool { return p.status().Updates > from })
		p.Run.Pause()
		p.Settle()
		if curve := p.Run.Curve(); curve[len(curve)-1].Epoch != p.status().Epochs {
			t.Errorf("after pause %d, the curve lacks the last epoch", pause)
		}
	}
}

func TestSheetsOfTheLargestNetworkAreSmall(t *testing.T) {
	p := open(t, "hidden=512,512,512,512,512,512,512,512&init=xavier")
	values := 0
	run.Ask(p.Run, worker.Sheets{Gradients: true}, func(sheets []worker.Sheet, err error) {
		p.Must(err)
		for _, sheet := range sheets {
			values += len(sheet.Values)
		}
	})
	if p.Until("they come", func() bool { return values > 0 }); values > 17_000 {
		t.Errorf("%d values", values)
	}
}

func TestAQuestionIsNeverAnsweredAboutAnotherRun(t *testing.T) {
	for delivered := range 8 {
		p := open(t, "pace=10")
		p.Doc.Train()
		p.Until("training is under way", func() bool { return p.status().Running })
		for range 2 { // The worker has only 17 rows, and would panic.
			p.edit(p.table().WithRowAt(0, p.table().Row(0)))
			run.Ask(p.Run, worker.PredictRows{Rows: []int{p.table().Rows() - 1}}, func([]experiment.Prediction, error) {})
		}
		p.Trainer().DeliverFirst(delivered)
		p.Trainer().Work()
		if p.Settle(); p.status().Scores.Train.Rows != 19 {
			t.Errorf("after %d messages it ends with %+v", delivered, p.status())
		}
	}
}

func TestAnEditedWeightDoesNotHideADivergence(t *testing.T) {
	p := trained(t, "output=linear&rate=5")
	p.setWeight(0, 1)
	p.Settle()
	p.set(key.Rate, "0.5")
	if p.train(); p.status().Stop != nn.StopTarget {
		t.Errorf("it ends with %+v", p.status())
	}
}
