package experiment_test

import (
	"slices"
	"testing"

	"melonlab/nn/experiment"
)

func TestWholeCurve(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, epochs := range []int{10, 500, 9000} {
		e, _, err := experiment.Open("target=0&holdout=0.2", nil)
		check(err)
		run, err := experiment.NewRun(e.Setup)
		check(err)
		var want experiment.Curve
		keep := run.Trainer.OnEpoch
		run.Trainer.OnEpoch = func(epoch int, train, heldOut float64) {
			want = append(want, experiment.Point{Epoch: epoch, Train: train, HeldOut: heldOut})
			keep(epoch, train, heldOut)
		}
		run.Advance(5, nil)
		check(run.EditWeight(experiment.WeightEdit{Index: 3, Value: -1}))
		run.Advance(epochs, nil)

		e.Progress = run.Progress()
		link, err := e.Link()
		check(err)
		e, _, err = experiment.Open(link, nil)
		check(err)
		opened, err := experiment.NewRun(e.Setup)
		check(err)
		for name, run := range map[string]*experiment.Run{"trained": run, "opened": opened} {
			if got, done := run.WholeCurve(nil); !done || !slices.Equal(got, want) {
				t.Errorf("%s at epoch %d has %d points, want the %d that were measured", name, epochs, len(got), len(want))
			}
		}
		if _, done := opened.WholeCurve(func() bool { return true }); done && epochs == 9000 {
			t.Error("a long replay cannot be interrupted")
		}

		e.Progress.State.Params[0] += 0.5 // as if another release had trained it
		foreign, err := experiment.NewRun(e.Setup)
		check(err)
		if got, _ := foreign.WholeCurve(nil); !slices.Equal(got, foreign.Curve) {
			t.Errorf("at epoch %d, a replay that ends elsewhere replaced the curve", epochs)
		}
	}
}
