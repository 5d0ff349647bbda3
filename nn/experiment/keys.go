package experiment

import (
	"math"
	"slices"

	"melonlab/nn"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment/key"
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

	// inTable says that the table holds the value.
	inTable bool
	format  func(*Experiment) string
	parse   func(*Experiment, string) error
}

const (
	maxRate    = 1e6
	maxPenalty = 1e3
	maxHoldout = 0.9
)

// The long lists of keys are functions. As variables they would make one init so
// large that a browser takes it for hot code, and optimises it at every start.
var settingKeys = slices.Concat(tableKeys, trainingKeys(), seriesKeys())

func trainingKeys() []Key {
	return []Key{
		setting(key.Hidden, "4", Redraws, list(whole(1, MaxUnits), 0, MaxHiddenLayers),
			func(s *Settings) *[]int { return &s.Hidden }),
		setting(key.Activation, "sigmoid", Restarts,
			list(choice(nn.Sigmoid, nn.Tanh, nn.ReLU, nn.LeakyReLU, nn.SiLU, nn.Sin, nn.Linear), 1, MaxHiddenLayers),
			func(s *Settings) *[]nn.Activation { return &s.Activation }),
		setting(key.Output, "sigmoid", Restarts, choice(nn.Sigmoid, nn.Softmax, nn.Tanh, nn.Linear, nn.Step),
			func(s *Settings) *nn.Activation { return &s.Output }),
		setting(key.Loss, "squared", Restarts, choice(nn.Losses...),
			func(s *Settings) *nn.Loss { return &s.Loss }),
		setting(key.Optimizer, "sgd", Restarts, choice(nn.Optimizers...),
			func(s *Settings) *nn.Optimizer { return &s.Optimizer }),
		setting(key.Rate, "2", Tunes, list(positive(maxRate), 1, MaxHiddenLayers+1),
			func(s *Settings) *[]float64 { return &s.Rate }),
		setting(key.Schedule, "constant", Restarts, choice(nn.Schedules...),
			func(s *Settings) *nn.Schedule { return &s.Schedule }),
		setting(key.Batch, "all", Restarts, worded(whole(1, dataset.MaxRows), word[int]{"all", 0}),
			func(s *Settings) *int { return &s.Batch }),
		setting(key.Shuffle, "0", Restarts, toggle("0", "1"),
			func(s *Settings) *bool { return &s.Shuffle }),
		setting(key.L1, "0", Restarts, number(0, maxPenalty),
			func(s *Settings) *float64 { return &s.L1 }),
		l2Key(),
		setting(key.Init, "uniform", Redraws, choice(nn.Xavier, nn.He, nn.NguyenWidrow, nn.Uniform, nn.Normal, nn.Zero),
			func(s *Settings) *nn.Init { return &s.Init }),
		setting(key.Seed, "1", Redraws, whole[uint32](0, math.MaxUint32),
			func(s *Settings) *uint32 { return &s.Seed }),
		setting(key.Epochs, "20000", Tunes, whole(0, MaxEpochs),
			func(s *Settings) *int { return &s.Stops.Epochs }),
		setting(key.Target, "0.005", Tunes, number(0, math.MaxFloat64),
			func(s *Settings) *float64 { return &s.Stops.Target }),
		setting(key.Patience, "0", Tunes, whole(0, MaxEpochs),
			func(s *Settings) *int { return &s.Stops.Patience }),
		setting(key.Holdout, "0", Restarts, number(0, maxHoldout),
			func(s *Settings) *float64 { return &s.Holdout }),
		setting(key.Split, "random", Restarts, choice(dataset.Random, dataset.Groups, dataset.Last),
			func(s *Settings) *dataset.Splitting { return &s.Split }),
		setting(key.Validation, "0", Restarts, number(0, maxHoldout),
			func(s *Settings) *float64 { return &s.Validation }),
		setting(key.Scale, "none", Restarts, choice(dataset.Standard, dataset.MinMax, dataset.None),
			func(s *Settings) *dataset.Scaling { return &s.Scale }),
		setting(key.Biases, "learn", Restarts, toggle("learn", "fixed"),
			func(s *Settings) *bool { return &s.FixedBiases }),
		setting(key.Order, "textbook", Restarts, choice(nn.Orders...),
			func(s *Settings) *nn.Order { return &s.Order }),
		setting(key.Precision, "double", Restarts, choice(nn.Precisions...),
			func(s *Settings) *nn.Precision { return &s.Precision }),
	}
}

// l2Key takes a number or "auto", which are two fields of the settings.
func l2Key() Key {
	const auto = -1
	values := worded(number(0, maxPenalty), word[float64]{"auto", auto})
	return Key{
		Name: key.L2, Default: "0", Effect: Restarts,
		format: func(e *Experiment) string {
			if e.Settings.AutoL2 {
				return values.format(auto)
			}
			return values.format(e.Settings.L2)
		},
		parse: func(e *Experiment, text string) error {
			l2, err := values.parse(text)
			e.Settings.L2, e.Settings.AutoL2 = max(l2, 0), l2 == auto
			return err
		},
	}
}

// Ignores reports whether the optimiser, or the perceptron, has no use for a key. The key keeps its
// value, for when another is chosen.
func (s Settings) Ignores(name string) bool {
	if s.IsPerceptron() {
		return slices.Contains(ignoredByPerceptron, name)
	}
	return s.Optimizer == nn.LM && slices.Contains([]string{key.Rate, key.Schedule, key.Batch, key.Shuffle, key.L1, key.Order, key.Precision}, name)
}

// Keys lists every key but v, preset, data and pack, in the order that links
// give them. It drives validation, the link codec and the controls.
var Keys = slices.Concat(settingKeys, viewKeys())

// FindKey returns the key with the name, or nil.
func FindKey(name string) *Key {
	for i := range Keys {
		if Keys[i].Name == name {
			return &Keys[i]
		}
	}
	return nil
}

// Get returns a key's value as a link writes it. name is one of package key's
// constants, and any other panics.
func (e Experiment) Get(name string) string { return FindKey(name).format(&e) }

func setting[T any](name, initial string, effect Effect, values kind[T], field func(*Settings) *T) Key {
	return newKey(name, initial, effect, values, func(e *Experiment) *T { return field(&e.Settings) })
}

//go:noinline
func newKey[T any](name, initial string, effect Effect, values kind[T], field func(*Experiment) *T) Key {
	return Key{
		Name: name, Default: initial, Effect: effect, Choices: values.choices,
		format: func(e *Experiment) string { return values.format(*field(e)) },
		parse: func(e *Experiment, text string) (err error) {
			*field(e), err = values.parse(text)
			return err
		},
	}
}
