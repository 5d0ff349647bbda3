// Package tune finds good settings for a table. [Plan] lists methods to be cross-validated within the
// training rows, as entries of package compare, and [Choose] picks among their results. Its work
// is bounded by counts and not by time, so every machine gives the same answer.
package tune

import (
	"math"

	"melonlab/nn/compare"
	"melonlab/nn/experiment"
	"melonlab/nn/experiment/key"
	"melonlab/nn/problem"
)

const (
	fewestRows = 8
	// The search sees at most sampleRows of the training rows.
	sampleRows = 4000
	// searchWork, in the units of [experiment.Method.Work], is for up to searchRows. It grows in step with more.
	searchWork, searchRows = 5e10, 800
	// finalWork bounds the training of the winner on all the rows.
	finalWork = 2e11
)

// A Search is what is to be tried for an experiment. The first entry is its table's default.
type Search struct {
	Entries []compare.Entry

	methods []experiment.Method // as they would train on all the rows
	rows    int                 // that they would train on
	// luck is the share by which chance moves a figure, 1/√rows. All are tried on the same folds, and so share much of it.
	luck float64
}

// Plan returns the search for an experiment. It depends on the table, the seed, the split and the scaling alone.
func Plan(e experiment.Experiment) (Search, error) {
	if err := e.Table.Trainable(); err != nil {
		return Search{}, err
	}
	s := Search{rows: len(e.Table.Labelled())}
	s.rows -= int(e.Settings.Holdout * float64(s.rows))
	reserve := compare.ReserveOf(e)
	reserve.MostRows = sampleRows
	sample := reserve.Rest(e.Table)
	folds, seeds := foldsFor(len(sample))
	if folds = min(folds, e.Settings.Split.MostFolds(e.Table, sample)); folds < 2 || len(sample) < fewestRows {
		return Search{}, problem.New("too-few-to-tune", len(sample), fewestRows)
	}
	s.luck = 1 / math.Sqrt(float64(len(sample)))
	foldRows := len(sample) * (folds - 1) / folds
	budget := searchWork * max(1, float64(len(sample))/searchRows)
	left := budget
	unreserved := e.Setup
	unreserved.Settings.Holdout, unreserved.Settings.Validation = reserve.Share, 0
	for i, m := range methodsFor(e.Table, len(sample), unreserved.DefaultMethod()) {
		final := lengthened(m, len(sample), s.rows)
		work := float64(folds*seeds) * m.Work(e.Table, foldRows)
		if i > 0 && (work > min(left, budget/3) || final.Work(e.Table, s.rows) > finalWork) {
			continue
		}
		tried, err := e.WithMethod(m, foldRows)
		if err != nil { // It has too many weights.
			continue
		}
		left -= min(work, budget/3) // A dear default must not crowd out the rest.
		s.methods = append(s.methods, final)
		s.Entries = append(s.Entries, compare.Entry{Experiment: tried, Seeds: seeds, Folds: folds, Reserve: reserve})
	}
	return s, nil
}

// Lock returns a locked key that a search might change, or "" if there is none.
func Lock(e experiment.Experiment) string {
	for _, name := range e.View.Locked {
		if k := experiment.FindKey(name); k != nil && k.Effect != experiment.Shows && !k.ChangesTable() && name != key.Seed && name != key.Holdout {
			return name
		}
	}
	return ""
}

// foldsFor gives a short table, whose figures are noisy and cheap, more runs.
func foldsFor(rows int) (folds, seeds int) {
	switch {
	case rows <= 200:
		return 5, 2
	case rows <= 500:
		return 5, 1
	}
	return 3, 1
}

// lengthened returns the method for more rows than it was tried on, in which Adam needs fewer epochs.
func lengthened(m experiment.Method, tried, rows int) experiment.Method {
	const leastEpochs = 30
	if m.Rate > 0 && rows > 2*tried {
		m.Epochs = min(m.Epochs, max(m.Epochs*2*tried/rows, leastEpochs))
	}
	return m
}

// Winner returns the index of the best entry, or −1 if all failed. It takes a summary for each, or nil for one that failed.
// The best of many is partly the luckiest, so a near tie goes to a linear network, or else to the default.
func (s Search) Winner(summaries []*compare.Summary) int {
	const linearFavour, defaultFavour = 0.75, 0.5
	best, least := -1, math.Inf(1)
	for i, summary := range summaries {
		if summary == nil {
			continue
		}
		merit := summary.Merit()
		switch {
		case len(s.methods[i].Hidden) == 0:
			merit *= 1 - linearFavour*s.luck
		case i == 0:
			merit *= 1 - defaultFavour*s.luck
		}
		if merit < least {
			best, least = i, merit
		}
	}
	return best
}

// Choose returns the experiment with the method of the [Search.Winner], at its start.
func (s Search) Choose(e experiment.Experiment, summaries []*compare.Summary) (experiment.Experiment, error) {
	best := s.Winner(summaries)
	if best < 0 {
		return experiment.Experiment{}, problem.New("nothing-tuned")
	}
	chosen, err := e.WithMethod(s.methods[best], s.rows)
	if err != nil {
		return experiment.Experiment{}, err
	}
	return compare.ReserveOf(e).Guard(chosen), nil
}

// Run carries out an experiment's search, one job after another, and returns its choice.
func Run(e experiment.Experiment) (experiment.Experiment, error) {
	search, err := Plan(e)
	if err != nil {
		return experiment.Experiment{}, err
	}
	summaries := make([]*compare.Summary, len(search.Entries))
	for i, entry := range search.Entries {
		summary, err := entry.Run()
		if err != nil {
			return experiment.Experiment{}, err
		}
		summaries[i] = &summary
	}
	return search.Choose(e, summaries)
}
