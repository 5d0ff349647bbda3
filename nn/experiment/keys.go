package experiment

import (
	"math"
	"slices"

	"melonlab/nn"
	"melonlab/nn/dataset"
)

// Effect says what changing a key does to a run.
type Effect int

// The effects of a key.
const (
	Redraws  Effect = iota // restarts, from newly drawn weights
	Restarts               // restarts, from the same weights
	Tunes                  // applies from the next update on
	Shows                  // changes only what is shown
)

// A Key is one named value of a link, and one control of the page.
type Key struct {
	Name    string
	Default string
	Effect  Effect
	// Choices lists the values, where there is a fixed set of them.
	Choices []string

	format func(*Experiment) string
	parse  func(*Experiment, string) error
}

// Panels names the parts of the page that the show key chooses among.
var Panels = []string{"data", "settings", "network", "chart", "step", "predict", "map", "compare"}

const (
	maxRate    = 1e6
	maxPenalty = 1e3
	maxHoldout = 0.9
)

// The long lists of keys are functions. As variables they would make one init so
// large that a browser takes it for hot code, and optimises it at every start.
var settingKeys = slices.Concat(tableKeys, trainingKeys())

func trainingKeys() []Key {
	return []Key{
		setting("hidden", "4", Redraws, list(whole(1, MaxUnits), 0, MaxHiddenLayers),
			func(s *Settings) *[]int { return &s.Hidden }),
		setting("activation", "sigmoid", Restarts,
			list(choice(nn.Sigmoid, nn.Tanh, nn.ReLU, nn.LeakyReLU, nn.Sin, nn.Linear), 1, MaxHiddenLayers),
			func(s *Settings) *[]nn.Activation { return &s.Activation }),
		setting("output", "sigmoid", Restarts, choice(nn.Sigmoid, nn.Softmax, nn.Tanh, nn.Linear),
			func(s *Settings) *nn.Activation { return &s.Output }),
		setting("loss", "squared", Restarts, choice(nn.Squared, nn.CrossEntropy),
			func(s *Settings) *nn.Loss { return &s.Loss }),
		setting("optimizer", "sgd", Restarts, choice(nn.SGD, nn.Momentum, nn.Nesterov, nn.Adagrad, nn.RMSProp, nn.Adam),
			func(s *Settings) *nn.Optimizer { return &s.Optimizer }),
		setting("rate", "2", Tunes, list(positive(maxRate), 1, MaxHiddenLayers+1),
			func(s *Settings) *[]float64 { return &s.Rate }),
		setting("schedule", "constant", Restarts, choice(nn.Constant, nn.Decay, nn.BoldDriver),
			func(s *Settings) *nn.Schedule { return &s.Schedule }),
		setting("batch", "all", Restarts, batchSize(),
			func(s *Settings) *int { return &s.Batch }),
		setting("shuffle", "0", Restarts, toggle("0", "1"),
			func(s *Settings) *bool { return &s.Shuffle }),
		setting("l1", "0", Restarts, number(0, maxPenalty),
			func(s *Settings) *float64 { return &s.L1 }),
		setting("l2", "0", Restarts, number(0, maxPenalty),
			func(s *Settings) *float64 { return &s.L2 }),
		setting("init", "uniform", Redraws, choice(nn.Xavier, nn.He, nn.Uniform, nn.Normal, nn.Zero),
			func(s *Settings) *nn.Init { return &s.Init }),
		setting("seed", "1", Redraws, whole[uint32](0, math.MaxUint32),
			func(s *Settings) *uint32 { return &s.Seed }),
		setting("epochs", "20000", Tunes, whole(0, MaxEpochs),
			func(s *Settings) *int { return &s.Stops.Epochs }),
		setting("target", "0.005", Tunes, number(0, math.MaxFloat64),
			func(s *Settings) *float64 { return &s.Stops.Target }),
		setting("patience", "0", Tunes, whole(0, MaxEpochs),
			func(s *Settings) *int { return &s.Stops.Patience }),
		setting("holdout", "0", Restarts, number(0, maxHoldout),
			func(s *Settings) *float64 { return &s.Holdout }),
		setting("scale", "none", Restarts, choice(dataset.Standard, dataset.MinMax, dataset.None),
			func(s *Settings) *dataset.Scaling { return &s.Scale }),
		setting("biases", "learn", Restarts, toggle("learn", "fixed"),
			func(s *Settings) *bool { return &s.FixedBiases }),
		setting("order", "textbook", Restarts, choice(nn.Textbook, nn.InPlace),
			func(s *Settings) *nn.Order { return &s.Order }),
	}
}

// Keys lists every key but v, preset, data and pack, in the order that links
// give them. It drives validation, the link codec and the controls.
var Keys = slices.Concat(settingKeys, viewKeys(), comparisonKeys)

// FindKey returns the key with the name, or nil.
func FindKey(name string) *Key {
	for i := range Keys {
		if Keys[i].Name == name {
			return &Keys[i]
		}
	}
	return nil
}

// Get returns a key's value as a link writes it. It panics on an unknown key.
func (e Experiment) Get(name string) string { return FindKey(name).format(&e) }

//go:noinline
func setting[T any](name, initial string, effect Effect, values kind[T], field func(*Settings) *T) Key {
	return Key{
		Name: name, Default: initial, Effect: effect, Choices: values.choices,
		format: func(e *Experiment) string { return values.format(*field(&e.Settings)) },
		parse: func(e *Experiment, text string) (err error) {
			*field(&e.Settings), err = values.parse(text)
			return err
		},
	}
}
