// Package worker is the program that trains, and the messages that the page
// exchanges with it. It imports nothing of the browser, and no go-app.
package worker

import (
	"melonlab/nn"
	"melonlab/nn/advice"
	"melonlab/nn/compare"
	"melonlab/nn/experiment"
	"melonlab/nn/problem"
)

// A Request is one message to the worker. It has one of its parts set.
type Request struct {
	// Seq numbers the requests from 1.
	Seq int
	// Open starts a run. Its table lacks what Reuses take from the last one sent.
	Open   *experiment.Setup
	Reuses []Reuse
	Tune   *Tune
	// Goal starts or pauses training.
	Goal Goal
	Pace *Pace
	Ask  *Asked
	// Forget ends the standing question with this ID.
	Forget int
	// Job goes only to a worker that has no run, and is answered by [JobReport]s.
	// A nil table stands for the last one sent.
	Job *compare.Job
	// Rewind pauses and looks back. A Tune, an Edit or a Goal that trains then
	// goes on from there, and drops what came after.
	Rewind *Moment
	Edit   *experiment.WeightEdit
}

// A Moment is a count of updates. One that training has not passed is the present.
type Moment struct{ Updates int }

// Tune changes the rate and the stop rules of the run under way.
type Tune struct {
	Rate  []float64
	Stops nn.Stops
}

// A Goal says how far to train. A stop rule may end training sooner.
type Goal int

// The goals.
const (
	Pause Goal = iota + 1
	OneUpdate
	OneEpoch
	ToTheEnd
)

// A Snapshot is one message from the worker.
type Snapshot struct {
	// Seq is that of the last request that the snapshot reflects.
	Seq int
	// Version changes whenever answers from before are out of date.
	Version int
	// SIMD says which kernels the worker trains on.
	SIMD   bool
	Status Status
	Curve  experiment.Curve
	// Checkpoint comes at rest, and about once a second in training.
	Checkpoint *Checkpoint
	Answers    []Answer
	// Refusal says why an Edit or a Rewind has changed nothing.
	Refusal *problem.Problem
}

// A Checkpoint is the progress of the run, which is nil at its start.
type Checkpoint struct{ Progress *experiment.Progress }

// Status says where a run stands.
type Status struct {
	// Problem says why there is no run, such as a table without a target.
	Problem *problem.Problem
	Running bool
	// Paused says that training has been asked for, and has ended without a Stop.
	Paused bool
	Stop   nn.Stop

	Updates, Epochs, UpdatesPerEpoch int
	// Rate is in effect for each layer, after the schedule.
	Rate []float64
	// Loss and HeldOutLoss are exact if Scores is set. Otherwise they are the
	// latest that training has seen, or NaN.
	Loss, HeldOutLoss float64
	// Scores comes at rest, and in training too when it costs little.
	Scores *experiment.Scores
	// Advice says why the run is stuck, if it is. It is complete if Scores is set.
	Advice []advice.Advice

	// Present is how many updates have been made, while the rest of the Status is
	// of an earlier moment. Otherwise it is 0.
	Present int
	// Replayed is how far a Rewind has come, while Seeking.
	Seeking  bool
	Replayed int
}
