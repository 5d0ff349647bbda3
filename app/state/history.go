package state

import (
	"slices"

	"melonlab/nn/experiment"
)

const (
	maxUndos = 200
	// maxResets are kept of those in a row, the first among them. The runs that
	// they discarded are all the same run, which training brings back.
	maxResets = 8
	// maxUndoNumbers bounds the memory of the history at 160 MB, beyond the one
	// step that is always kept.
	maxUndoNumbers = 20_000_000
)

// history is the part of a Lab that undoes. A step is a whole experiment, so an
// undo also brings back the training that an edit discarded.
type history struct {
	undos, redos []experiment.Experiment
	resets       int // among the last undos, in a row
	// edited says that the last step edits a weight, which the worker may yet refuse.
	edited    bool
	displaced []experiment.Experiment // the redos before that edit
}

// CanUndo reports whether there is a change to undo.
func (h *history) CanUndo() bool { return len(h.undos) > 0 }

// CanRedo reports whether there is an undone change to make again.
func (h *history) CanRedo() bool { return len(h.redos) > 0 }

// ForgetHistory makes the experiment on screen the first.
func (h *history) ForgetHistory() { *h = history{} }

// Undo goes back one change.
func (l *Lab) Undo() { l.travel(&l.undos, &l.redos) }

// Redo takes back the last Undo.
func (l *Lab) Redo() { l.travel(&l.redos, &l.undos) }

func (l *Lab) travel(from, to *[]experiment.Experiment) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	next := (*from)[last]
	l.resets, l.edited, l.displaced = 0, false, nil
	*from, *to = slices.Delete(*from, last, last+1), append(*to, l.Experiment)
	shown := next.InPageOf(l.Experiment)
	if !next.On("embed") || !l.Experiment.On("embed") { // The step crosses an opened link, whose limits go with it.
		for _, name := range []string{"embed", "show", "lock"} {
			shown = shown.MustWith(name, next.Get(name))
		}
	}
	l.show(shown)
}

func (h *history) remember(e experiment.Experiment) {
	*h = history{undos: append(h.undos, e)}
	oldest, numbers := len(h.undos)-1, 0
	for oldest > 0 && len(h.undos)-oldest < maxUndos {
		if numbers += ownNumbers(h.undos[oldest-1], h.undos[oldest]); numbers > maxUndoNumbers {
			break
		}
		oldest--
	}
	h.undos = slices.Delete(h.undos, 0, oldest)
}

func (h *history) countResets(resets int) {
	if h.resets = min(resets, len(h.undos)); h.resets > maxResets {
		second := len(h.undos) - maxResets
		h.undos, h.resets = slices.Delete(h.undos, second, second+1), maxResets
	}
}

// ownNumbers estimates the numbers that a step holds and the next one does not share.
func ownNumbers(step, next experiment.Experiment) int {
	const statePerWeight = 4 // the weight, two moments and the best so far
	numbers := len(step.Start)
	if step.Progress != nil {
		numbers += statePerWeight * len(step.Progress.State.Params)
	}
	for i, column := range step.Table.Columns {
		if i >= len(next.Table.Columns) || !column.SharesCells(&next.Table.Columns[i]) {
			numbers += len(column.Cells)
		}
	}
	return numbers
}
