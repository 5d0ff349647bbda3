package nn_test

import (
	"math"
	"testing"

	"melonlab/nn"
	"melonlab/nn/problem"
)

func TestTargetIsExactAndStrict(t *testing.T) {
	s := setup{sizes: []int{3, 4, 2}, rows: 20, Config: nn.Config{Batch: 3}}
	r := s.start(t)
	r.Run(5*r.UpdatesPerEpoch(), nil)
	fifth, _, _ := r.Evaluate(nil)
	for target, want := range map[float64]int{10: 0, math.Nextafter(fifth, 1): 5, fifth: 6} {
		s.Stops.Target = target
		r = s.start(t)
		same(t, "stop", r.Train(), nn.StopTarget)
		same(t, "epochs", r.Epochs(), want)
	}
}

func TestSetStops(t *testing.T) {
	r := setup{sizes: []int{3, 2}, rows: 20, Config: nn.Config{Batch: 3}}.start(t)
	for _, step := range []struct {
		stops       nn.Stops
		still, next nn.Stop
		epochs      int
	}{
		{nn.Stops{}, "", nn.StopEpochs, 0},
		{nn.Stops{Epochs: 3, Patience: 1}, "", nn.StopEpochs, 3},
		{nn.Stops{Epochs: 2}, nn.StopEpochs, nn.StopEpochs, 3},
		{nn.Stops{Epochs: 9, Target: 10}, "", nn.StopTarget, 3},
		{nn.Stops{Epochs: 9, Target: 5}, nn.StopTarget, nn.StopTarget, 3},
		{nn.Stops{Epochs: 9}, "", nn.StopEpochs, 9},
	} {
		r.SetStops(step.stops)
		same(t, "stop before training", r.Stopped(), step.still)
		same(t, "stop", r.Train(), step.next)
		same(t, "epochs", r.Epochs(), step.epochs)
	}
}

func TestPatienceRestoresTheBest(t *testing.T) {
	s := setup{sizes: []int{4, 12, 2}, hidden: nn.Tanh, rows: 30, heldOut: 40, Config: nn.Config{Optimizer: nn.Adam, Stops: nn.Stops{Patience: 7}}}
	var log []epoch
	r := s.start(t).logTo(&log)
	same(t, "stop", r.Train(), nn.StopPatience)
	best := log[0]
	for _, e := range log {
		if e.heldOut < best.heldOut {
			best = e
		}
	}
	if best.count == 0 || r.Epochs() != best.count+7 {
		t.Fatalf("stopped after %d epochs, and the best was %d", r.Epochs(), best.count)
	}
	want := s.start(t)
	want.Run(best.count, nil)
	same(t, "weights", r.net.Params(), want.net.Params())
	train, heldOut := r.Loss()
	same(t, "Loss", epoch{best.count, train, heldOut}, best)
	train, heldOut, _ = r.Evaluate(nil)
	same(t, "Evaluate", epoch{best.count, train, heldOut}, best)
}

func TestDivergenceKeepsTheLastFiniteWeights(t *testing.T) {
	for _, batch := range []int{0, 1, 7} {
		for _, rate := range []float64{5, 1e30, math.MaxFloat64} {
			r := setup{
				sizes: []int{3, 4, 2}, hidden: nn.Linear, output: nn.Linear, rows: 20, heldOut: 5,
				Config: nn.Config{Batch: batch, Rate: []float64{rate}, Optimizer: nn.Momentum},
			}.start(t)
			var last *nn.Record
			for r.Stopped() == "" {
				last = r.Record(0)
				r.Run(r.Updates()+1, nil)
			}
			same(t, "stop", r.Stopped(), nn.StopDiverged)
			same(t, "weights", r.net.Params(), last.Before)
			same(t, "updates", r.Updates(), last.Update)
			running, _ := r.Loss()
			if train, heldOut, _ := r.Evaluate(nil); !(max(train, heldOut, running) < math.Inf(1)) {
				t.Errorf("kept weights have the losses %v, %v and %v", train, heldOut, running)
			}
			next := r.net.Clone()
			if next.SetParams(last.Stepped) == nil {
				trainer, err := nn.NewTrainer(next, r.train, r.heldOut, nn.Config{Rate: []float64{0}})
				must(t, err)
				same(t, "stop at the next weights", trainer.Train(), nn.StopDiverged)
			}
			must(t, r.SetRate([]float64{0}))
			same(t, "stop after a new rate", r.Run(r.Updates()+30, nil), "")
		}
	}
}

func TestStartWithoutAFiniteLoss(t *testing.T) {
	var log []epoch
	r := setup{sizes: []int{1, 1}, output: nn.Linear, rows: 3}.start(t).logTo(&log)
	must(t, r.net.SetParams([]float64{1e200, 0}))
	same(t, "stop", r.Train(), nn.StopDiverged)
	same(t, "epochs", log, []epoch{})
	must(t, r.Restore(r.State()))
	must(t, r.SetParams([]float64{1, 0}))
	same(t, "stop after an edit", r.Run(2, nil), "")
	same(t, "epochs after an edit", len(log), 3)
}

func TestAnEditThatOverflowsIsRefused(t *testing.T) {
	r := setup{sizes: []int{1, 1}, output: nn.Linear, rows: 3}.start(t)
	r.Run(2, nil)
	want := r.State()
	same(t, "problem", problem.From(r.SetParams([]float64{1e200, 0})), problem.New("weights-overflow"))
	same(t, "state", r.State(), want)
	must(t, r.SetParams([]float64{1e150, 0}))
}
