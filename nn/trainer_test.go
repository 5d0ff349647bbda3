package nn_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"melonlab/nn"
)

func rowsOf(data nn.Data, rows []int) nn.Data {
	pick := func(m *mat.Dense) *mat.Dense {
		picked := mat.NewDense(len(rows), m.RawMatrix().Cols, nil)
		for i, row := range rows {
			picked.SetRow(i, m.RawRowView(row))
		}
		return picked
	}
	return nn.Data{X: pick(data.X), Y: pick(data.Y)}
}

func TestShuffledEpochsAreTheirBatchesInTurn(t *testing.T) {
	s := setup{sizes: []int{3, 4, 2}, rows: 11, Config: nn.Config{Batch: 4, Shuffle: true, Seed: 9, Rate: []float64{0.5}}}
	var log []epoch
	r := s.start(t).logTo(&log)
	net := r.net.Clone()
	for e := range 3 {
		total := 0.0
		for rows := range slices.Chunk(nn.EpochOrder(s.Seed, e, s.rows), s.Batch) {
			same(t, "rows", r.Record(0).Rows, rows)
			batch := rowsOf(r.train, rows)
			total += definedLoss(net, batch, nn.Squared) * float64(len(rows))
			trainer, err := nn.NewTrainer(net, batch, nn.Data{}, nn.Config{Rate: s.Rate, Stops: nn.Stops{Epochs: 1}})
			must(t, err)
			trainer.Train()
			r.Run(r.Updates()+1, nil)
			same(t, "weights", r.net.Params(), net.Params())
		}
		near(t, "running mean", []float64{log[e+1].train}, []float64{total / float64(s.rows)}, 1e-14)
	}
	same(t, "counts", []int{r.Updates(), r.Epochs(), r.UpdatesPerEpoch()}, []int{9, 3, 3})
}

func TestBoldDriver(t *testing.T) {
	for _, rate := range []float64{2, 1e200} {
		r := setup{
			sizes: []int{3, 4, 2}, output: nn.Linear, rows: 20,
			Config: nn.Config{Batch: 6, Schedule: nn.BoldDriver, Optimizer: nn.Adam, Rate: []float64{rate}},
		}.start(t)
		kept := 0
		const epochs = 700
		for range epochs {
			before := r.State()
			loss, _, _ := r.Evaluate(nil)
			rate := r.Rate()[0]
			same(t, "stop", r.Run(r.Updates()+r.UpdatesPerEpoch(), nil), "")
			if after, _, _ := r.Evaluate(nil); after < loss {
				kept++
				near(t, "raised rate", []float64{r.Rate()[0] / rate}, []float64{1.05}, 1e-14)
			} else {
				same(t, "halved rate", r.Rate()[0], rate/2)
				same(t, "weights", r.net.Params(), before.Params)
				same(t, "memory", r.State().Memory, before.Memory)
			}
		}
		if kept == 0 || kept == epochs {
			t.Errorf("%d epochs were kept", kept)
		}
	}
}

func TestRates(t *testing.T) {
	r := setup{sizes: []int{2, 3, 1}, rows: 4, Config: nn.Config{Schedule: nn.Decay, Rate: []float64{1}}}.start(t)
	r.Run(1000, nil)
	same(t, "decayed", r.Rate(), []float64{0.5, 0.5})
	must(t, r.SetRate([]float64{0, 4}))
	same(t, "set", r.Rate(), []float64{0, 2})
	if r.SetRate([]float64{1, 2, 3}) == nil || r.SetRate([]float64{-1}) == nil || r.SetRate([]float64{math.NaN()}) == nil {
		t.Error("a bad rate was accepted")
	}
	want, upper := r.net.Params(), nn.ParamIndex(r.net.Sizes(), 1, 0, 0)
	floats.AddScaled(want[upper:], -2, r.Gradient(nil)[upper:])
	r.Run(1001, nil)
	near(t, "weights", r.net.Params(), want, 1e-15)
}

func TestUpdatesAllocateNothing(t *testing.T) {
	eachRun(t, func(t *testing.T, s setup) {
		s.Rate, s.Stops = []float64{0.001}, nn.Stops{Patience: 1000, Target: 1e-99}
		r := s.start(t)
		same(t, "allocations", testing.AllocsPerRun(3, func() { r.Run(r.Updates()+4, nil) }), 0)
	})
}

func TestYieldInterruptsOneLargeUpdate(t *testing.T) {
	r := setup{sizes: []int{100, 200, 3}, rows: 1000}.start(t)
	_, _, done := r.Evaluate(always)
	slices := 1
	for ; r.Updates() == 0; slices++ {
		r.Run(1, always)
	}
	if done || slices < 10 {
		t.Errorf("60 million multiplications took %d slices", slices)
	}
}

func TestNewTrainerRefuses(t *testing.T) {
	good, rate := randomData(4, 2, 1, 1), []float64{1}
	infinite := randomData(4, 2, 1, 1)
	infinite.Y.Set(3, 0, math.Inf(1))
	for want, test := range map[string]struct {
		train, heldOut nn.Data
		config         nn.Config
	}{
		"no rows":               {config: nn.Config{Rate: rate}},
		"without targets":       {train: nn.Data{X: good.X}, config: nn.Config{Rate: rate}},
		"4×3 inputs":            {good, randomData(4, 3, 1, 1), nn.Config{Rate: rate}},
		"5×1 targets":           {train: nn.Data{X: good.X, Y: randomData(5, 2, 1, 1).Y}, config: nn.Config{Rate: rate}},
		"row 4":                 {train: infinite, config: nn.Config{Rate: rate}},
		"0 rates":               {train: good},
		"sigmoid or softmax":    {train: good, config: nn.Config{Rate: rate, Loss: nn.CrossEntropy}},
		"unknown loss":          {train: good, config: nn.Config{Rate: rate, Loss: "hinge"}},
		"unknown optimiser":     {train: good, config: nn.Config{Rate: rate, Optimizer: "lion"}},
		"unknown schedule":      {train: good, config: nn.Config{Rate: rate, Schedule: "cosine"}},
		"unknown order":         {train: good, config: nn.Config{Rate: rate, Order: "any"}},
		"batch of -1":           {train: good, config: nn.Config{Rate: rate, Batch: -1}},
		"a penalty is negative": {train: good, config: nn.Config{Rate: rate, L2: -1}},
	} {
		_, err := nn.NewTrainer(newNetwork(t, []int{2, 1}, "", nn.Linear), test.train, test.heldOut, test.config)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want one with %q", err, want)
		}
	}
}
