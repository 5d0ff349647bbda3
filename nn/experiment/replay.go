package experiment

import (
	"slices"

	"melonlab/nn"
	"melonlab/nn/problem"
)

// A Replay is a copy of a run that goes through the same updates and changes
// again, to the same bits, and past their end trains on. The run is untouched.
type Replay struct {
	*Run
	script []Change // all of the original's changes
}

// Replay returns a replay that stands at or before a count of updates, as near
// to it as the keyframes allow.
func (r *Run) Replay(updates int) (*Replay, error) {
	from := keyframe{changes: 1}
	if now := r.Trainer.Updates(); 0 < now && now <= updates {
		from = keyframe{r.Trainer.State(), len(r.changes)}
	} else if kept := r.keyframes.upTo(updates); len(kept) > 0 {
		from = kept[len(kept)-1]
	}
	past, last := *r, r.changes[from.changes-1]
	past.Settings.Rate, past.Settings.Stops = last.Rate, last.Stops
	if past.begin(r.Network.Sizes(), r.Start) != nil || from.Params != nil && past.Trainer.Restore(from.State) != nil {
		return nil, problem.New("progress-damaged")
	}
	past.changes = slices.Clone(r.changes[:from.changes])
	past.Curve = slices.DeleteFunc(slices.Clone(r.Curve), func(p Point) bool { return p.Epoch >= from.Reported })
	perEpoch := r.Trainer.UpdatesPerEpoch()
	past.Gradients = r.Gradients.before((from.Updates + perEpoch - 1) / perEpoch)
	past.keyframes, past.horizon = r.keyframes, r.Trainer.Updates()
	return &Replay{&past, r.changes}, nil
}

// Seek goes on to the moment after so many updates and the changes made then, or
// to where the run stops before that. It returns false if yield, which may be
// nil, interrupts it, and the next call carries on.
func (p *Replay) Seek(updates int, yield func() bool) (done bool) {
	for len(p.changes) < len(p.script) && p.script[len(p.changes)].Updates <= updates {
		made := len(p.changes)
		change := p.script[made]
		until := change.Updates
		if change.Diverged { // The update that failed has cleared the optimiser's memory.
			until++
		}
		if !p.Advance(until, yield) {
			return false
		}
		if p.Trainer.Updates() != change.Updates || !p.make(change) {
			p.script = p.script[:made] // Another release's arithmetic has taken another path.
			break
		}
		p.changes = append(p.changes, change)
	}
	return p.Advance(updates, yield)
}

func (p *Replay) make(change Change) bool {
	made := p.retune(change.Rate, change.Stops) == nil
	for _, edit := range change.Weights {
		made = made && p.setWeight(edit) == nil
	}
	return made
}

// Branch makes a replayed run the only one, so that it can be changed. The
// original and its other replays must not be used again.
func (r *Run) Branch() {
	r.horizon = nn.Forever
	r.keyframes.fit(r.Trainer.Updates())
}

// A Reading is the value of a weight after a number of updates.
type Reading struct {
	Updates int
	Value   float64
}

// History returns one value of [nn.Network.Params] at the start, at each
// keyframe, and now.
func (r *Run) History(index int) []Reading {
	var samples []Reading
	now := r.Trainer.Updates()
	if now > 0 {
		samples = append(samples, Reading{0, r.Start[index]})
	}
	for _, frame := range r.keyframes.upTo(now - 1) {
		samples = append(samples, Reading{frame.Updates, frame.Params[index]})
	}
	return append(samples, Reading{now, r.Param(index)})
}

// Recall fills in the keyframes that a run opened from saved progress lacks. It
// returns false if yield interrupts it, and the next call carries on.
func (r *Run) Recall(yield func() bool) (done bool) {
	if r.recalling == nil {
		gap, found := r.keyframes.gap(r.Trainer.Updates())
		if !found || r.recalled {
			return true
		}
		if r.recalling, _ = r.Replay(gap); r.recalling == nil {
			return true // Damaged progress has no more history to give.
		}
	}
	if r.recalled = r.recalling.Seek(r.recalling.horizon-1, yield); r.recalled {
		r.recalling = nil
	}
	return r.recalled
}

// A Moment is a point of a run. The zero Moment is the present.
type Moment struct {
	Past    bool
	Updates int
}

// After returns the past moment after so many updates.
func After(updates int) Moment { return Moment{true, updates} }
