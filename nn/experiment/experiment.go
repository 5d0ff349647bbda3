// Package experiment describes a run as one value: its table, settings, start
// and the point that training has reached. It validates that value, writes it
// as a link, reads it back, and runs it.
package experiment

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"melonlab/nn"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment/key"
	"melonlab/nn/problem"
)

// The limits on a network and a run.
const (
	MaxHiddenLayers = 8
	MaxUnits        = 512
	MaxWeights      = 2_000_000
	MaxEpochs       = 1_000_000_000
	MaxHorizon      = 10_000 // steps of a forecast
)

// An Experiment is everything that a link describes. Treat it as immutable:
// the With methods return a changed copy, or an error and nothing.
type Experiment struct {
	Setup
	// Preset names the preset that the experiment started from.
	Preset string
	// Data names the built-in table. It is empty once the table is edited.
	Data string
	// Kept holds the runs set aside to be compared.
	Kept []Kept
	// Tour is one that the user has made or been sent, or nil.
	Tour *Tour
	// At is the moment of the run that is looked at.
	At   Moment
	View View

	preset *Experiment // what Preset alone opens to; a link lists the differences
}

// A Setup is the part of an Experiment that decides the numbers.
type Setup struct {
	Table    *dataset.Table
	Settings Settings
	// Start holds given starting weights, in the order of [nn.Network.Params].
	// Without it they are drawn by Settings.Init and Settings.Seed.
	Start []float64
	// Progress is the point that training has reached; nil at the start.
	Progress *Progress
}

// Settings are the values of the training keys; see [Keys].
type Settings struct {
	nn.Config
	Hidden []int
	// Activation holds one value for all hidden layers, or one for each.
	Activation []nn.Activation
	Output     nn.Activation
	Init       nn.Init
	Holdout    float64
	Split      dataset.Splitting
	// Validation is the share of the other rows that patience watches.
	Validation float64
	Scale      dataset.Scaling
	Sample     Sample
}

// Sizes returns the number of units in each layer, the inputs first.
func (s Setup) Sizes() []int {
	return slices.Concat([]int{len(s.Table.InputUnits())}, s.Settings.Hidden, []int{len(s.Table.OutputUnits())})
}

// Activations returns the activation of each layer of weights.
func (s Settings) Activations() []nn.Activation {
	activations := make([]nn.Activation, 0, len(s.Hidden)+1)
	for layer := range s.Hidden {
		activations = append(activations, s.Activation[layer%len(s.Activation)])
	}
	return append(activations, s.Output)
}

// ScaledRate returns the value of the rate key for rates times a factor.
func ScaledRate(rates []float64, factor float64) string {
	scaled := make([]string, len(rates))
	for i, rate := range rates {
		scaled[i] = strconv.FormatFloat(rate*factor, 'g', 6, 64)
	}
	return strings.Join(scaled, ",")
}

// Restarted returns the experiment at its start.
func (e Experiment) Restarted() Experiment {
	e.Progress, e.At = nil, Moment{}
	return e
}

// WithTable returns the experiment, restarted, on an edited table. The settings
// stay, except that a new kind of target brings its own defaults.
func (e Experiment) WithTable(table *dataset.Table) (Experiment, error) {
	if err := table.ValidateEdit(e.Table); err != nil {
		return Experiment{}, err
	}
	table, err := table.Relagged()
	if err != nil {
		return Experiment{}, err
	}
	before := e.Setup
	e.Table, e.Data, e.Progress = table, "", nil
	e.refit(before.Table)
	if e.Settings.Optimizer == nn.LM && (e.tooLargeForLM() || e.slowForLM() && !before.slowForLM()) {
		e.leaveLM(nil)
	}
	if !slices.Equal(e.Sizes(), before.Sizes()) {
		e.Start = nil
	}
	return e.checked()
}

// WithNewTable returns the experiment on another table, with the settings that
// suit that table.
func (e Experiment) WithNewTable(table *dataset.Table) (Experiment, error) {
	if err := table.Validate(); err != nil {
		return Experiment{}, err
	}
	return e.WithStudiedTable(table, table.WithoutLags().Traits())
}

// WithStudiedTable is WithNewTable for a valid table whose traits are known.
func (e Experiment) WithStudiedTable(table *dataset.Table, traits dataset.Traits) (Experiment, error) {
	e.adopt("", table)
	e.Settings.Split = cmp.Or(traits.Split, dataset.Random)
	e.takeDefaultMethod()
	e.View.Visit = Visit{}
	if traits.Forecast {
		return e.AsForecast(traits)
	}
	return e.checked()
}

// AsForecast returns the experiment, restarted, as a series with the lags that its table's traits propose.
func (e Experiment) AsForecast(traits dataset.Traits) (_ Experiment, err error) {
	if traits.Mixed {
		return Experiment{}, problem.New("series-mixed")
	}
	table := e.Table
	for _, column := range traits.Times {
		table, _ = table.WithColumnRole(column, dataset.Ignore) // Fewer inputs break no limit.
		e.Data = ""
	}
	if e.Table, err = table.WithChange(traits.Change).WithLags(traits.Lags); err != nil {
		return Experiment{}, err
	}
	e.Start, e.Settings.Split, e.View.Tab, e.View.Results = nil, dataset.Last, ResultsTab, FitPicture
	e.mustSet("target=0&scale=standard")
	e.mustSetValues(seriesMethod(e.Table).Values(trainingRows(e.Table)))
	return e.Restarted().checked()
}

// WithStart returns the experiment, restarted, with given starting weights.
func (e Experiment) WithStart(params []float64) (Experiment, error) {
	e.Start, e.Progress = params, nil
	return e.checked()
}

// WithStartWeight is [Experiment.WithStart] for one weight, with the others as they start now.
func (e Experiment) WithStartWeight(edit WeightEdit) (Experiment, error) {
	start := slices.Clone(e.Start)
	if start == nil {
		network, err := nn.NewNetwork(e.Sizes(), e.Settings.Activations())
		if err != nil {
			return Experiment{}, err
		}
		network.Initialize(e.Settings.Init, e.Settings.Seed)
		start = network.Params()
	}
	start[edit.Index] = edit.Value
	return e.WithStart(start)
}

// adopt takes a table, known as data if it is built in, and its defaults.
func (e *Experiment) adopt(data string, table *dataset.Table) {
	e.Data, e.Setup, e.View.ScoreHoldout = data, Setup{Table: table}, 0
	for i := range settingKeys {
		e.mustSetKey(&settingKeys[i], settingKeys[i].Default)
	}
	e.mustSet(cmp.Or(generatedDefaults(data), tableDefaults(table)))
	e.mustSet(builtinDefaults[data])
}

// checked tests what no single key can: that the values fit together.
func (e Experiment) checked() (Experiment, error) {
	if p := e.perceptronProblem(); p != nil {
		return Experiment{}, p
	}
	s, sizes := e.Settings, e.Sizes()
	s.Config = s.InForce()
	params := nn.CountParams(sizes)
	var p *problem.Problem
	switch {
	case len(s.Activation) != 1 && len(s.Activation) != len(s.Hidden):
		p = problem.New("activation-count", len(s.Activation), len(s.Hidden)).About(key.Activation)
	case len(s.Rate) != 1 && len(s.Rate) != len(s.Hidden)+1:
		p = problem.New("rate-count", len(s.Rate), len(s.Hidden)+1).About(key.Rate)
	case params > MaxWeights:
		p = problem.New("too-many-weights", params, MaxWeights).About(key.Hidden)
	case s.Optimizer == nn.LM && params > nn.MaxLMParams:
		p = problem.New("too-many-weights-for-lm", params, nn.MaxLMParams).About(key.Optimizer)
	case s.AutoL2 && s.Optimizer != nn.LM:
		p = problem.New("auto-l2-needs-lm").About(key.L2)
	case s.Loss == nn.CrossEntropy && s.Output != nn.Sigmoid && s.Output != nn.Softmax:
		p = problem.New("cross-entropy-output").About(key.Loss)
	case s.Output == nn.Softmax && sizes[len(sizes)-1] == 1:
		p = problem.New("softmax-one-output").About(key.Output)
	case s.StopsOnHeldOut() && s.Holdout == 0:
		p = problem.New("patience-needs-holdout").About(key.Patience)
	case e.Start != nil && len(e.Start) != params:
		p = problem.New("weight-count", len(e.Start), params)
	case slices.ContainsFunc(e.Start, notFinite):
		p = problem.New("weight-not-finite")
	default:
		return e, nil
	}
	return Experiment{}, p
}

// SameStart reports whether two experiments have the same given weights, or none.
func (e Experiment) SameStart(other Experiment) bool { return slices.Equal(e.Start, other.Start) }

// JoinSizes writes layer sizes with a separator between them, as in 2-3-2.
func JoinSizes(sizes []int, separator string) string {
	words := make([]string, len(sizes))
	for i, units := range sizes {
		words[i] = strconv.Itoa(units)
	}
	return strings.Join(words, separator)
}
