package experiment

import (
	"slices"

	"melonlab/nn"
	"melonlab/nn/dataset"
)

// A Score says how the current weights do on one part of the table.
type Score struct {
	Loss float64
	// Right counts the rows, of Rows, whose classes are all predicted.
	Right, Rows int
}

// Scores are exact for the weights after Updates updates.
type Scores struct {
	Updates        int
	Train, HeldOut Score
	// Classifies says whether any target is a category, so that Right has a meaning.
	Classifies bool
}

// scoring is a pass over both parts that can be left and taken up again.
type scoring struct {
	Scores
	stop nn.Stop // a stop can put back earlier weights without an update
}

// scoreWork is about a millisecond of multiplications.
const scoreWork = 2_000_000

// Score measures the current weights. If yield, which may be nil, cuts it
// short, done is false and the next call carries on.
func (r *Run) Score(yield func() bool) (_ Scores, done bool) {
	targets := r.Table.WithRole(dataset.Target)
	s := r.scoring
	if s == nil || s.Updates != r.Trainer.Updates() || s.stop != r.Trainer.Stopped() {
		s = &scoring{Scores{Updates: r.Trainer.Updates()}, r.Trainer.Stopped()}
		s.Classifies = slices.ContainsFunc(targets, func(i int) bool { return r.Table.Columns[i].Kind == dataset.Category })
		r.scoring = s
	}
	if s.Train.Loss, s.HeldOut.Loss, done = r.Trainer.Evaluate(yield); !done {
		return Scores{}, false
	}
	if !r.count(&s.Train, r.Train, targets, yield) || !r.count(&s.HeldOut, r.HeldOut, targets, yield) {
		return Scores{}, false
	}
	return s.Scores, true
}

// count goes on through a part's rows from score.Rows.
func (r *Run) count(score *Score, part Part, targets []int, yield func() bool) (done bool) {
	if !r.scoring.Classifies {
		score.Rows = len(part.Rows)
	}
	block := min(max(scoreWork/len(r.Start), 4), 1024)
	for score.Rows < len(part.Rows) {
		from, to := score.Rows, min(score.Rows+block, len(part.Rows))
		for i, p := range r.predictions(part.X.Slice(from, to, 0, part.X.RawMatrix().Cols)) {
			if !p.Wrong(r.Table, targets, part.Rows[from+i]) {
				score.Right++
			}
		}
		if score.Rows = to; to < len(part.Rows) && yield != nil && yield() {
			return false
		}
	}
	return true
}

// Work returns the multiplications in one forward pass over both parts.
func (r *Run) Work() int { return len(r.Start) * (len(r.Train.Rows) + len(r.HeldOut.Rows)) }
