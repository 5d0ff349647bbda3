package nn_test

import (
	"fmt"
	"testing"

	"gonum.org/v1/gonum/mat"

	"melonlab/nn"
)

// reference is what testdata/pytorch.py prints.
type reference struct {
	Sizes         []int
	Batch, Epochs int
	Rate          float64
	X, Y          numbers
	Draws         []struct {
		Init   nn.Init
		Seed   uint32
		Values []float64
	}
	Cases []struct {
		Hidden, Output nn.Activation
		Config         nn.Config
		Loss           float64
		Params         []float64
	}
}

func TestAgainstPyTorch(t *testing.T) {
	var ref reference
	readJSON(t, "testdata/pytorch.json", &ref)
	if len(ref.Cases) == 0 {
		t.Fatal("no cases")
	}
	rows := len(ref.X) / ref.Sizes[0]
	data := nn.Data{X: mat.NewDense(rows, ref.Sizes[0], ref.X), Y: mat.NewDense(rows, ref.Sizes[2], ref.Y)}
	for _, want := range ref.Cases {
		c := want.Config
		t.Run(fmt.Sprintln(want.Hidden, want.Output, c.Loss, c.Optimizer, c.Schedule, c.L1, c.L2), func(t *testing.T) {
			net := newNetwork(t, ref.Sizes, want.Hidden, want.Output)
			net.Initialize(nn.Normal, 1)
			c.Rate, c.Batch, c.Stops.Epochs = []float64{ref.Rate}, ref.Batch, ref.Epochs
			trainer, err := nn.NewTrainer(net, data, nn.Data{}, c)
			must(t, err)
			trainer.Train()
			loss, _, _ := trainer.Evaluate(nil)
			near(t, "weights", net.Params(), want.Params, 1e-12)
			near(t, "loss", []float64{loss}, []float64{want.Loss}, 1e-12)
		})
	}
}

func TestStartsAgainstNumPy(t *testing.T) {
	var ref reference
	readJSON(t, "testdata/pytorch.json", &ref)
	if len(ref.Draws) == 0 {
		t.Fatal("no draws")
	}
	net := newNetwork(t, []int{2, 2, 1}, nn.Sigmoid, nn.Sigmoid)
	for _, want := range ref.Draws {
		net.Initialize(want.Init, want.Seed)
		near(t, string(want.Init), net.Params(), want.Values, 1e-15)
	}
}
