package state

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"melonlab/app/worker"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
	"melonlab/nn/problem"
)

// Set changes one key. An error changes nothing.
func (l *Lab) Set(name, value string) error {
	next, err := l.Experiment.With(name, value)
	if err == nil && next.Get(name) != l.Experiment.Get(name) {
		l.change(next, experiment.FindKey(name).Effect)
	}
	return err
}

// Apply changes link keys, and keeps the run going if they allow it. done gets
// the outcome, at once unless a table must be downloaded. An error changes nothing.
func (l *Lab) Apply(keys string, done func(error)) {
	l.Load(func(fetch dataset.Fetch) (experiment.Experiment, []*problem.Problem, error) {
		return l.Experiment.Apply(keys, fetch)
	}, func(next experiment.Experiment) {
		effect := l.Experiment.EffectOf(next)
		if next.Preset != l.Experiment.Preset || next.Progress != l.Experiment.Progress || !next.SameStart(l.Experiment) {
			effect = experiment.Restarts
		}
		l.change(next, effect)
	}, done)
}

// Open opens a link, as Apply does keys.
func (l *Lab) Open(link string, done func(error)) {
	l.Load(func(fetch dataset.Fetch) (experiment.Experiment, []*problem.Problem, error) {
		return experiment.Open(link, fetch)
	}, l.Adopt, done)
}

// Replace puts another experiment on screen. It can be undone.
func (l *Lab) Replace(next experiment.Experiment) { l.change(next, experiment.Restarts) }

// EditTable restarts on an edited table. It takes what the table's With methods
// return, and an error changes nothing.
func (l *Lab) EditTable(table *dataset.Table, err error) error {
	if err != nil {
		return err
	}
	next, err := l.Experiment.WithTable(table)
	if err == nil {
		l.Replace(next)
	}
	return err
}

// Reset goes back to the same start.
func (l *Lab) Reset() {
	resets := l.resets
	l.Replace(l.Experiment.Restarted())
	l.countResets(resets + 1)
}

// NewStart draws new weights.
func (l *Lab) NewStart() error { return l.Set("seed", OtherSeed(l.Experiment.Get("seed"))) }

// OtherSeed draws a seed that is not the current one, and is short enough to write down.
func OtherSeed(current string) string {
	const seeds = 9999
	for {
		if seed := strconv.Itoa(1 + rand.IntN(seeds)); seed != current {
			return seed
		}
	}
}

func (l *Lab) change(next experiment.Experiment, effect experiment.Effect) {
	if effect != experiment.Shows {
		l.remember(l.Experiment)
	}
	if effect <= experiment.Restarts {
		l.show(next)
		return
	}
	before := l.Experiment
	l.Experiment = next
	if effect == experiment.Tunes {
		l.Experiment = next.Present()
		l.request(worker.Request{Tune: &worker.Tune{Rate: next.Settings.Rate, Stops: next.Settings.Stops}})
		l.Status.Stop = "" // until the worker says whether it still holds
	}
	if effect == experiment.Shows && next.Get("at") != before.Get("at") {
		l.sendMoment()
	}
	if next.Get("pace") != before.Get("pace") {
		l.sendPace()
	}
	l.notifyEdit()
}

// show starts a new run, with nothing left on screen from the last one.
func (l *Lab) show(next experiment.Experiment) {
	if next.Progress == nil || int(next.Number("at")) >= next.Progress.State.Updates {
		next = next.Present()
	}
	if l.ChosenParam() >= 0 && !slices.Equal(next.Sizes(), l.Experiment.Sizes()) {
		l.chosen = 0
	}
	l.Experiment = next
	l.Revision++
	l.openRun()
	l.notifyEdit()
}
