package state

import "slices"

// CanKeep reports whether there is a run at rest, whose exact progress has come.
func (l *Lab) CanKeep() bool {
	progress := l.Experiment.Progress
	return progress != nil && !l.Status.Running && progress.State.Updates >= l.Status.Updates
}

// Keep sets the run aside to be compared. Like Discard it can be undone, and
// leaves the run as it is.
func (l *Lab) Keep() error {
	next, err := l.Experiment.Keeping()
	if err == nil {
		l.remember(l.Experiment)
		l.Experiment = next
		l.notifyEdit()
	}
	return err
}

// Discard removes a kept run.
func (l *Lab) Discard(index int) {
	kept := l.Experiment.Kept
	if index >= len(kept) { // A second click can come before the list has changed.
		return
	}
	l.remember(l.Experiment)
	l.Experiment.Kept = slices.Concat(kept[:index], kept[index+1:])
	l.notifyEdit()
}
