package experiment

import "slices"

// A ListingRange chooses what a [Listing] holds.
type ListingRange struct {
	// From is how many updates come before the first of Count lines.
	From, Count int
	// Row is the row of the table whose outputs are listed.
	Row int
	// Params are indices in [nn.Network.Params].
	Params []int
}

// A Line is one update as the published programs print it: the outputs and the
// training loss from before it, and the weights from after it.
type Line struct {
	Outputs []float64
	Loss    float64
	Params  []float64
}

// A Listing replays a range of updates, made or still to come, and notes a Line
// for each. It ends early where the run stops.
type Listing struct {
	Lines []Line

	wanted ListingRange
	of     *Run
	script int // how many changes that run had
	replay *Replay
	line   *Line // of the update under way
	ended  bool
}

// List carries on towards the lines of a run in a range, keeping what it can of
// earlier work. It returns false if yield, which may be nil, interrupts it.
func (l *Listing) List(r *Run, wanted ListingRange, yield func() bool) (done bool, err error) {
	if err := l.aim(r, wanted); err != nil {
		return false, err
	}
	for !l.ended && len(l.Lines) < wanted.Count {
		updates := wanted.From + len(l.Lines)
		if l.line == nil && !l.noteBefore(updates, yield) || !l.ended && !l.noteAfter(updates, yield) {
			return false, nil
		}
	}
	return true, nil
}

// Reached returns how many updates the replay has come through.
func (l *Listing) Reached() int { return l.replay.Trainer.Updates() }

func (l *Listing) aim(r *Run, wanted ListingRange) (err error) {
	same := l.of == r && l.script == r.revision
	if old := l.wanted; same && old.From == wanted.From && old.Count == wanted.Count && old.Row == wanted.Row &&
		slices.Equal(old.Params, wanted.Params) {
		return nil
	}
	replay := l.replay
	if !same || l.Reached() > wanted.From || l.Reached() < r.Trainer.Updates() {
		if replay, err = r.Replay(wanted.From); err != nil {
			return err
		}
	}
	*l = Listing{wanted: wanted, of: r, script: r.revision, replay: replay}
	return nil
}

func (l *Listing) noteBefore(updates int, yield func() bool) (done bool) {
	if !l.replay.Seek(updates, yield) {
		return false
	}
	if l.ended = l.replay.Trainer.Stopped() != ""; l.ended {
		return true
	}
	loss, _, done := l.replay.Trainer.Evaluate(yield)
	if done {
		l.line = &Line{Outputs: l.replay.PredictRows([]int{l.wanted.Row})[0].Outputs, Loss: loss}
	}
	return done
}

func (l *Listing) noteAfter(updates int, yield func() bool) (done bool) {
	if !l.replay.Advance(updates+1, yield) {
		return false
	}
	if l.ended = l.Reached() == updates; !l.ended { // It diverged otherwise.
		for _, index := range l.wanted.Params {
			l.line.Params = append(l.line.Params, l.replay.Param(index))
		}
		l.Lines = append(l.Lines, *l.line)
	}
	l.line = nil
	return true
}
