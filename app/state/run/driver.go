package run

import (
	"melonlab/app/worker"
	"melonlab/nn/experiment"
)

// A Driver gives the orders that change what the run is. Only the document has it,
// so each of them can be undone.
type Driver struct{ *Mirror }

// New returns a Driver with no run, and no worker until one is opened.
func New(config Config) Driver { return Driver{&Mirror{config: config}} }

// Open starts another run. Nothing more is heard of the last.
func (d Driver) Open(e experiment.Experiment) { d.open(e) }

// Tune changes the rate and the stop rules from the moment on screen on.
func (d Driver) Tune(s experiment.Settings) {
	send(d.Mirror, order, worker.Tune{Rate: s.Rate, Stops: s.Stops}, d.reportFailure)
}

// EditWeight changes a weight at the moment on screen.
func (d Driver) EditWeight(edit experiment.WeightEdit, done func(worker.Edited, error)) {
	send(d.Mirror, order, worker.EditWeight{Edit: edit}, done)
}

// Train trains from the moment on screen, and tells done how that began.
func (d Driver) Train(goal worker.Goal, pace experiment.Pace, done func(worker.Started)) {
	if d.breakdown != nil { // Its notice asks for just this.
		d.config.Notices.Remove(d.breakdown.Code)
		d.breakdown = nil
	}
	send(d.Mirror, training, worker.Train{Goal: goal, Pace: pace}, func(started worker.Started, err error) {
		d.config.Notices.Report(err)
		done(started)
	})
	d.config.Changed()
}

// Ordered reports whether an order is still on its way.
func (d Driver) Ordered() bool { return d.awaits(order) || d.awaits(training) }
