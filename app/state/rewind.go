package state

import (
	"slices"
	"strconv"

	"melonlab/app/worker"
	"melonlab/nn"
	"melonlab/nn/experiment"
)

// Rewind pauses, and shows the run as it was after so many updates. The
// experiment keeps all its progress, and its at key names the moment.
func (l *Lab) Rewind(updates int) {
	at := ""
	if updates < max(l.Status.Present, l.Status.Updates) {
		at = strconv.Itoa(updates)
	}
	l.Report(l.Set("at", at))
}

// ReturnToPresent ends a Rewind.
func (l *Lab) ReturnToPresent() { l.Rewind(nn.Forever) }

// Rewound reports whether the user is looking back.
func (l *Lab) Rewound() bool { return l.Experiment.Get("at") != "" }

func (l *Lab) sendMoment() {
	l.edited, l.displaced = false, nil // A refusal is now of this request.
	moment := worker.Moment{Updates: nn.Forever}
	if l.Rewound() {
		moment.Updates = int(l.Experiment.Number("at"))
	}
	l.request(worker.Request{Rewind: &moment})
}

// stepAlong takes one update or epoch of a rewound run by looking less far back,
// which loses nothing. It reports whether the goal is such a step.
func (l *Lab) stepAlong(goal worker.Goal) bool {
	stride := 1
	if goal == worker.OneEpoch {
		stride = max(l.Status.UpdatesPerEpoch, 1)
	}
	along := l.Rewound() && goal != worker.ToTheEnd
	if along {
		l.Rewind((int(l.Experiment.Number("at"))/stride + 1) * stride)
	}
	return along
}

// branch carries on from the moment on screen, with the settings on screen. What
// came after that moment is left to Undo.
func (l *Lab) branch() { l.change(l.Experiment, experiment.Tunes) }

// SetWeight changes one weight or bias at the moment on screen. It can be undone.
func (l *Lab) SetWeight(edit experiment.WeightEdit) {
	if l.Status.Updates > 0 || l.Status.Running {
		redos := l.redos
		l.branch()
		l.edited, l.displaced = true, redos
		l.request(worker.Request{Edit: &edit})
		return
	}
	Ask(l, worker.StartParams{}, func(params []float64, err error) {
		var next experiment.Experiment
		if err == nil {
			params[edit.Index] = edit.Value
			next, err = l.Experiment.WithStart(params)
		}
		if l.Report(err); err == nil {
			l.Replace(next)
		}
	})
}

// refused reports why the worker has changed nothing. The undo step of a refused
// edit goes, and the run that the edit branched from comes back whole.
func (l *Lab) refused(why error) {
	if last := len(l.undos) - 1; l.edited {
		before := l.undos[last]
		l.history = history{undos: slices.Delete(l.undos, last, last+1), redos: l.displaced}
		if before.Get("at") != "" {
			l.show(before.InPageOf(l.Experiment))
		}
	}
	l.Report(why)
}
