package worker

import (
	"errors"

	"melonlab/nn/explain"
)

// Explain asks for the arithmetic of the next update.
type Explain struct{ Query explain.Query }

// Explained answers [Explain].
type Explained struct {
	// Sheet is nil while a run that is too large to follow live is in training.
	Sheet *explain.Sheet
	// Stopped says that a stop rule keeps the update from being made.
	Stopped bool
}

// quickParams is the most weights whose update is recorded in a few milliseconds.
const quickParams = 50_000

// explaining is the part of a Server that keeps an explainer while the run stands still.
type explaining struct {
	explainer        *explain.Explainer
	explainedVersion int
}

func (q Explain) answer(s *Server) (Explained, error) {
	if s.running && s.run.Work() > cheapWork && !q.Query.Document {
		return Explained{}, nil
	}
	if !s.running && len(s.run.Start) > quickParams && s.version != s.reportedVersion {
		return Explained{}, errInterrupted // The page first hears that the run rests.
	}
	if s.explainer == nil || s.explainedVersion != s.version {
		s.explaining = explaining{&explain.Explainer{Run: s.run, Yield: s.interrupted}, s.version}
	}
	sheet, err := s.explainer.Explain(q.Query)
	if errors.Is(err, explain.ErrInterrupted) {
		err = errInterrupted
	}
	return Explained{&sheet, s.run.Trainer.Stopped() != ""}, err
}
