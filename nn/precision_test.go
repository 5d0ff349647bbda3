package nn_test

import (
	"fmt"
	"hash/fnv"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"melonlab/nn"
)

func TestSingleIsDoubleToSixDigits(t *testing.T) {
	for _, order := range nn.Orders {
		s := setup{sizes: []int{21, 37, 6, 3}, hidden: nn.Tanh, rows: 300, heldOut: 50, Config: nn.Config{Batch: 130, Optimizer: nn.Momentum, Order: order}}
		double := s.start(t)
		s.Precision = nn.Single
		single := s.start(t)
		double.Run(20, nil)
		single.Run(20, nil)
		if miss := floats.Distance(single.net.Params(), double.net.Params(), math.Inf(1)); !(miss > 1e-11 && miss < 1e-6) {
			t.Errorf("in the %s order, the weights differ by %v", order, miss)
		}
	}
}

func TestSingleStopsAtTheLastFiniteLoss(t *testing.T) {
	r := setup{sizes: []int{3, 4, 1}, hidden: nn.Linear, output: nn.Linear, rows: 20, Config: nn.Config{Batch: 1, Rate: []float64{2}, Precision: nn.Single}}.start(t)
	same(t, "stop", r.Train(), nn.StopDiverged)
	if loss, _, _ := r.Evaluate(nil); !(loss > 1e6 && loss < 1e80) {
		t.Errorf("the loss is %v", loss)
	}
}

func TestLMAndThePerceptronIgnoreThePrecision(t *testing.T) {
	for _, s := range []setup{
		{sizes: []int{3, 4, 1}, rows: 20, Config: nn.Config{Optimizer: nn.LM}},
		{sizes: []int{3, 1}, output: nn.Step, rows: 20},
	} {
		s.Stops.Epochs = 3
		want, _ := trainStraight(t, s)
		s.Precision = nn.Single
		got, _ := trainStraight(t, s)
		same(t, "state", got, want)
	}
}

// This runs natively, and as wasm with and without SIMD.
func TestEveryBuildTrainsToTheSameBits(t *testing.T) {
	mixed := slices.DeleteFunc(slices.Clone(hiddenActivations), func(f nn.Activation) bool { return f == nn.SiLU })
	for want, c := range map[string]struct {
		precision nn.Precision
		hidden    []nn.Activation
	}{"6f6436b886e5487c": {nn.Double, mixed}, "2f00664b30fbfae9": {nn.Single, mixed}, "a72ee8f98d114371": {nn.Double, []nn.Activation{nn.SiLU}}} {
		digest := fnv.New64a()
		for i := range 12 {
			s := setup{
				sizes: [][]int{{5, 3, 2}, {33, 70, 9, 3}, {2, 300, 1}}[i%3], hidden: c.hidden[i%len(c.hidden)],
				output: []nn.Activation{nn.Sigmoid, nn.Softmax}[i/2%2], rows: 150,
				Config: nn.Config{
					Loss: nn.Losses[i%2], Optimizer: nn.Optimizers[i/2], Batch: []int{1, 7, 32, 140, 0}[i%5],
					Rate: []float64{0.01}, L1: 1e-4, L2: 1e-3, Stops: nn.Stops{Epochs: 2}, Precision: c.precision,
				},
			}
			r := s.start(t)
			// The last bits of normal random numbers do vary.
			r.train.X.Apply(func(_, _ int, x float64) float64 { return math.Round(1000*x) / 1000 }, mat.DenseCopyOf(r.train.X))
			r.Train()
			fmt.Fprint(digest, r.net.Params(), r.State().Loss)
		}
		same(t, fmt.Sprint(c), fmt.Sprintf("%x", digest.Sum64()), want)
	}
}
