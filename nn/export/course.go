package export

import (
	"slices"

	"melonlab/nn"
	"melonlab/nn/experiment"
)

// A course says how far a program trains, and what changes on the way.
type course struct {
	// first holds the rate and stops of the first update, and changes all later ones.
	first   experiment.Change
	changes []experiment.Change
	// replays says that the stop rules alone would not end where the playground
	// stands, so the program makes a given number of updates.
	replays bool
	updates int
	stop    nn.Stop
}

func courseOf(run *experiment.Run) course {
	progress := run.Progress()
	if progress == nil {
		return course{first: experiment.Change{Rate: run.Settings.Rate, Stops: run.Settings.Stops}}
	}
	c := course{updates: progress.State.Updates, stop: progress.State.Stop}
	for _, change := range progress.Changes {
		if change.Updates == 0 && change.Weights == nil && c.changes == nil {
			c.first = change
		} else {
			c.changes = append(c.changes, change)
		}
	}
	c.replays = c.stop == "" || c.stop == nn.StopDiverged || slices.ContainsFunc(c.changes, func(change experiment.Change) bool {
		return change.Weights != nil || change.Stops != c.first.Stops
	})
	return c
}

// ever reports whether something holds at any point of the course.
func (c course) ever(holds func(experiment.Change) bool) bool {
	return holds(c.first) || slices.ContainsFunc(c.changes, holds)
}
