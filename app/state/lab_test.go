package state

import (
	"errors"
	"math"
	"slices"
	"testing"

	"melonlab/app/worker"
	"melonlab/nn"
	"melonlab/nn/problem"
)

func TestPaceAndPausesNeverChangeTheResult(t *testing.T) {
	const keys = "batch=5&shuffle=1&optimizer=adam&rate=0.01&target=0&epochs=3000"
	unbroken := newRig(t, keys+"&pace=max")
	unbroken.train(worker.ToTheEnd)

	r := newRig(t, keys+"&pace=2000")
	r.train(worker.OneUpdate)
	if s := r.Status; s.Updates != 1 || s.Epochs != 0 || !s.Paused {
		t.Errorf("after one update: %+v", s)
	}
	r.train(worker.OneEpoch)
	if s := r.Status; s.Updates != 4 || s.Epochs != 1 {
		t.Errorf("after one epoch: %+v", s)
	}
	for range 3 {
		from := r.Status.Updates
		r.Train(worker.ToTheEnd)
		r.until("it has moved on", func() bool { return r.Status.Updates > from })
		r.Pause()
		r.rest()
	}
	r.must(r.Set("pace", "max"))
	r.Resume(worker.ToTheEnd)
	r.rest()
	if r.Status.Stop != nn.StopEpochs || !slices.Equal(r.weights(), unbroken.weights()) {
		t.Errorf("stopped by %q with other weights than an unbroken run", r.Status.Stop)
	}
}

func TestANewRateKeepsTheRunAndOtherSettingsRestartIt(t *testing.T) {
	r := newRig(t, "")
	r.train(worker.OneEpoch)
	r.must(r.Set("rate", "0.5"))
	r.train(worker.OneEpoch)
	if r.Status.Updates != 2 || r.Status.Rate[0] != 0.5 {
		t.Errorf("after a new rate: %+v", r.Status)
	}
	if err := r.Set("hidden", "many"); err == nil || r.Experiment.Progress == nil || r.Experiment.Get("hidden") != "4" {
		t.Errorf("a bad value gave %v and left hidden=%s", err, r.Experiment.Get("hidden"))
	}
	r.must(r.Set("hidden", "3"))
	if r.rest(); r.Status.Updates != 0 || r.Curve != nil || r.Status.Paused {
		t.Errorf("after new layers: %+v", r.Status)
	}
}

func TestALowerTargetLetsAStoppedRunGoOn(t *testing.T) {
	r := newRig(t, "pace=max")
	r.train(worker.ToTheEnd)
	stoppedAt := r.Status.Updates
	r.must(r.Set("target", "0.001"))
	r.Train(worker.OneUpdate) // before the worker has said that the stop is lifted
	if r.rest(); r.Status.Updates != stoppedAt+1 {
		t.Errorf("stopped at %d, and then went to %d", stoppedAt, r.Status.Updates)
	}
}

func TestResetRepeatsAStartAndNewStartDoesNot(t *testing.T) {
	r := newRig(t, "")
	first := r.Status.Loss
	r.train(worker.OneEpoch)
	r.Reset()
	if r.rest(); r.Status.Loss != first {
		t.Errorf("Reset gave the loss %v, want %v", r.Status.Loss, first)
	}
	r.must(r.NewStart())
	if r.rest(); r.Status.Loss == first {
		t.Error("New start gave the same loss")
	}
}

func TestUndoBringsBackTheTableAndItsTraining(t *testing.T) {
	r := newRig(t, "pace=max")
	r.train(worker.ToTheEnd)
	trained := r.Status
	r.must(r.EditTable(r.Experiment.Table.WithoutRow(0), nil))
	r.must(r.Set("lang", "zh"))
	r.Undo()
	r.rest()
	if r.Experiment.Table.Rows() != 17 || r.Status.Loss != trained.Loss || r.Status.Stop != nn.StopTarget || r.Experiment.Get("lang") != "zh" {
		t.Errorf("undo gave %d rows and %+v", r.Experiment.Table.Rows(), r.Status)
	}
	r.Redo()
	if r.rest(); r.Status.Scores.Train.Rows != 16 || r.CanRedo() {
		t.Errorf("redo gave %+v", r.Status.Scores)
	}
}

func TestDivergenceKeepsFiniteNumbers(t *testing.T) {
	r := newRig(t, "pace=max&activation=linear&output=linear&rate=50")
	r.train(worker.ToTheEnd)
	numbers := append([]float64{r.Status.Loss}, r.weights()...)
	for _, point := range r.Curve {
		numbers = append(numbers, point.Train)
	}
	if r.Status.Stop != nn.StopDiverged || slices.ContainsFunc(numbers, func(x float64) bool { return math.IsNaN(x) || math.IsInf(x, 0) }) {
		t.Errorf("stopped by %q with %v", r.Status.Stop, numbers)
	}
}

func TestAWatchNeverGivesAnOldAnswer(t *testing.T) {
	r := newRig(t, "")
	view := Listener(func() {})
	output := func() (output float64) {
		r.until("there is an answer", func() bool {
			prediction, err := Watch(r.Lab, view, worker.PredictCells{Cells: r.Probe()})
			if err == nil {
				output = prediction.Outputs[0]
			}
			return err == nil
		})
		return output
	}
	untrained := output()
	r.train(worker.OneEpoch)
	if output() == untrained {
		t.Error("the answer did not follow the weights")
	}
	r.Reset()
	if _, err := Watch(r.Lab, view, worker.PredictCells{Cells: r.Probe()}); !errors.Is(err, ErrPending) {
		t.Errorf("straight after Reset, got %v", err)
	}
	if output() != untrained {
		t.Error("the answer after Reset is not the first one")
	}
}

func TestANewWorkerTakesOverFromADeadOne(t *testing.T) {
	r := newRig(t, "")
	r.train(worker.OneEpoch)
	r.workers[0](errors.New("out of memory"))
	if len(r.Notices) != 1 || r.Notices[0].Code != "worker-out-of-memory" {
		t.Errorf("the notices are %v", r.Notices)
	}
	if r.train(worker.OneEpoch); r.Status.Epochs != 2 || len(r.workers) != 2 {
		t.Errorf("%d workers, and %+v", len(r.workers), r.Status)
	}
}

func TestAFailedDownloadChangesNothing(t *testing.T) {
	r := newRig(t, "")
	r.offline = true
	var failure error
	r.Apply("data=iris", func(err error) { failure = err })
	r.until("it fails", func() bool { return failure != nil })
	if problem.From(failure).Code != "download-failed" || r.Experiment.Data != "melon-2.0" || r.CanUndo() {
		t.Errorf("got %v, and the table %s", failure, r.Experiment.Data)
	}
}

func TestAnEmptyTableSaysWhyItCannotTrain(t *testing.T) {
	r := newRig(t, "preset=mazur")
	r.must(r.EditTable(r.Experiment.Table.WithoutRow(0), nil))
	if r.train(worker.ToTheEnd); r.Status.Problem == nil || r.Status.Problem.Code != "table-no-rows" {
		t.Errorf("got %+v", r.Status)
	}
}

func TestTheChosenWeightBelongsToItsNetwork(t *testing.T) {
	r := newRig(t, "")
	r.ChooseParam(3)
	for _, step := range []struct {
		keys string
		want int
	}{{"seed=2", 3}, {"hidden=8", -1}} {
		if r.Apply(step.keys, r.Report); r.ChosenParam() != step.want {
			t.Errorf("after %s the chosen weight is %d", step.keys, r.ChosenParam())
		}
	}
}

// With the whole table in a batch, nearly every pause comes while an epoch's loss is being found.
func TestAPauseClosesItsEpoch(t *testing.T) {
	const pauses = 20
	r, open := newRig(t, "pace=max&target=0&epochs=1000000000"), 0
	for range pauses {
		r.Train(worker.ToTheEnd)
		from := r.Status.Updates
		r.until("training is under way", func() bool { return r.Status.Updates > from })
		r.Pause()
		if r.rest(); r.Curve[len(r.Curve)-1].Epoch != r.Status.Epochs {
			open++
		}
	}
	if open > 0 {
		t.Errorf("after %d of %d pauses, the curve lacks the last epoch", open, pauses)
	}
}
