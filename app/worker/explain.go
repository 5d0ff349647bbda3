package worker

import (
	"errors"

	"melonlab/app/worker/call"
	"melonlab/nn/explain"
)

// Explain asks for the arithmetic of the next update.
type Explain struct {
	call.Returns[Explained]
	Query explain.Query
}

// Explained answers [Explain].
type Explained struct {
	// Sheet is nil while a run that is too large to follow live is in training.
	Sheet *explain.Sheet
	// Stopped says that a stop rule keeps the update from being made.
	Stopped bool
}

// quickParams is the most weights whose update is recorded in a few milliseconds.
const quickParams = 50_000

func (q Explain) answer(s *Server) (Explained, error) {
	if s.running && s.run.Work() > cheapWork && !q.Query.Document {
		return Explained{}, nil
	}
	if !s.running && len(s.run.Start) > quickParams && s.changed {
		return Explained{}, errInterrupted // The page first hears that the run rests.
	}
	if s.explainer == nil {
		s.explainer = &explain.Explainer{Run: s.run, Yield: s.interrupted}
	}
	sheet, err := s.explainer.Explain(q.Query)
	if errors.Is(err, explain.ErrInterrupted) {
		err = errInterrupted
	}
	return Explained{&sheet, s.run.Trainer.Stopped() != ""}, err
}
