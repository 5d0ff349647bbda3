package experiment

import (
	"slices"

	"melonlab/nn"
	"melonlab/nn/dataset"
	"melonlab/nn/problem"
)

// A Run is an experiment in training. Change it through its own methods, which
// keep the record that [Run.Progress] returns, and advance it with
// [nn.Trainer.Run] or [nn.Trainer.Train].
type Run struct {
	Trainer  *nn.Trainer
	Network  *nn.Network
	Table    *dataset.Table
	Settings Settings
	Encoding *dataset.Encoding
	// Train and HeldOut are the two parts of the table. A row without its target
	// is in neither.
	Train, HeldOut Part
	// Start holds the weights at update 0.
	Start     []float64
	Curve     Curve
	Gradients Gradients

	changes []Change
	scoring *scoring
}

// A Part is some rows of the table, encoded.
type Part struct {
	Rows []int
	nn.Data
}

// NewRun encodes the table and builds the network, at the point that the setup
// has reached.
func NewRun(setup Setup) (*Run, error) {
	train, heldOut := dataset.Split(setup.Table, setup.Settings.Holdout, setup.Settings.Seed)
	return NewRunOn(setup, train, heldOut)
}

// NewRunOn is NewRun with the rows of each part given.
func NewRunOn(setup Setup, train, heldOut []int) (*Run, error) {
	if err := setup.Table.Trainable(); err != nil {
		return nil, err
	}
	s := setup.Settings
	r := &Run{Table: setup.Table, Settings: s}
	r.Train.Rows, r.HeldOut.Rows = train, heldOut
	r.Encoding = dataset.Fit(r.Table, r.Train.Rows, s.Scale)
	for _, part := range []*Part{&r.Train, &r.HeldOut} {
		part.X, part.Y = r.Encoding.Inputs(r.Table, part.Rows), r.Encoding.Targets(r.Table, part.Rows)
	}
	if err := r.begin(setup.Sizes(), setup.Start); err != nil {
		return nil, err
	}
	if setup.Progress == nil {
		return r, nil
	}
	return r, r.resume(setup.Progress)
}

// begin builds the network and the trainer at update 0.
func (r *Run) begin(sizes []int, start []float64) (err error) {
	s := r.Settings
	if r.Network, err = nn.NewNetwork(sizes, s.Activations()); err != nil {
		return err
	}
	if start == nil {
		r.Network.Initialize(s.Init, s.Seed)
	} else if err := r.Network.SetParams(start); err != nil {
		return err
	}
	if r.Trainer, err = nn.NewTrainer(r.Network, r.Train.Data, r.HeldOut.Data, s.Config); err != nil {
		return err
	}
	r.Trainer.OnEpoch = func(epoch int, train, heldOut float64) { r.Curve.Add(Point{epoch, train, heldOut}) }
	r.Trainer.OnGradient = func(batch int) { r.Gradients.gauge(r.Trainer, batch) }
	r.Start, r.Curve, r.Gradients, r.scoring = r.Network.Params(), nil, Gradients{}, nil
	r.changes = []Change{{Rate: s.Rate, Stops: s.Stops}}
	return nil
}

// resume restores progress. If the settings' rate or stops are not the last ones
// on record, they take over from here.
func (r *Run) resume(p *Progress) error {
	if r.Trainer.Restore(p.State) != nil {
		return problem.New("progress-damaged")
	}
	r.changes, r.Curve, r.Gradients = slices.Clone(p.Changes), slices.Clone(p.Curve), p.Gradients.clone()
	rate := r.Settings.Rate
	r.Settings.Rate = p.State.Rate
	return r.Tune(rate, r.Settings.Stops)
}

// Progress returns the point that training has reached, or nil at the start.
func (r *Run) Progress() *Progress {
	if r.Trainer.Updates() == 0 {
		return nil
	}
	return &Progress{
		State: r.Trainer.State(), Changes: slices.Clone(r.changes), Curve: r.Curve.Thinned(curveBuckets), Gradients: r.Gradients.clone(),
	}
}

// Tune changes the rate and the stop rules from the next update on.
func (r *Run) Tune(rate []float64, stops nn.Stops) error {
	if !slices.Equal(rate, r.Settings.Rate) { // Only a new rate lifts a divergence.
		if err := r.Trainer.SetRate(rate); err != nil {
			return err
		}
	}
	r.Trainer.SetStops(stops)
	r.Settings.Rate, r.Settings.Stops = rate, stops
	if last := r.changes[len(r.changes)-1]; !slices.Equal(last.Rate, rate) || last.Stops != stops {
		r.record(nil)
	}
	return nil
}

// EditWeight sets one weight in the middle of a run. At update 0, use
// [Experiment.WithStart], which outlasts a restart.
func (r *Run) EditWeight(edit WeightEdit) error {
	params := r.Network.Params()
	if edit.Index < 0 || edit.Index >= len(params) || notFinite(edit.Value) {
		return problem.New("weight-not-finite")
	}
	params[edit.Index] = edit.Value
	if err := r.Trainer.SetParams(params); err != nil {
		return err
	}
	r.record([]WeightEdit{edit})
	r.scoring = nil
	return nil
}

func (r *Run) record(weights []WeightEdit) {
	r.changes = append(r.changes, Change{r.Trainer.Updates(), r.Settings.Rate, r.Settings.Stops, weights})
}

// EndOfEpoch returns the update count at which the epoch under way is complete.
func (r *Run) EndOfEpoch() int { return (r.Trainer.Epochs() + 1) * r.Trainer.UpdatesPerEpoch() }
