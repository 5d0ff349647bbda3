package worker

import (
	"melonlab/app/worker/call"
	"melonlab/nn/experiment"
)

// Prepared asks what was done to the table before training.
type Prepared struct {
	call.Returns[experiment.Preparation]
}

func (Prepared) answer(s *Server) (experiment.Preparation, error) { return s.run.Preparation(), nil }

// ResultsOf asks for a closer look at a target, counted among the targets.
type ResultsOf struct {
	call.Returns[Results]
	Target int
}

// liveResultsWork is the most multiplications that results may take in training.
const liveResultsWork = 20_000_000

// Results have no Scores while training a run that is too large to score as it goes.
type Results struct {
	Scores         *experiment.Scores
	Train, HeldOut experiment.Result
}

func (q ResultsOf) answer(s *Server) (Results, error) {
	if s.running && s.run.Work() > liveResultsWork {
		return Results{}, nil
	}
	scores := s.score(s.interrupted)
	if scores == nil {
		return Results{}, errInterrupted
	}
	return Results{scores, s.run.Result(q.Target, false), s.run.Result(q.Target, true)}, nil
}

// Confused asks for the rows that a cell of a confusion matrix counts.
type Confused struct {
	call.Returns[[]int]
	Target            int
	HeldOut           bool
	Actual, Predicted int
}

func (q Confused) answer(s *Server) ([]int, error) {
	if s.score(s.interrupted) == nil {
		return nil, errInterrupted
	}
	return s.run.Confused(q.Target, q.HeldOut, q.Actual, q.Predicted), nil
}
