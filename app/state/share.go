package state

import (
	"strings"

	"melonlab/app/worker"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
	"melonlab/nn/problem"
)

// Shared returns the experiment with all else on screen that a link holds: the
// predict form's row.
func (l *Lab) Shared() experiment.Experiment {
	if !l.probe.edited {
		return l.Experiment
	}
	cells := l.Probe()
	var texts []string
	for _, i := range l.Experiment.Table.WithRole(dataset.Input) {
		text := "?"
		if !dataset.IsMissing(cells[i]) {
			text = dataset.FormatNumber(cells[i])
		}
		texts = append(texts, text)
	}
	shared, err := l.Experiment.With("probe", strings.Join(texts, ","))
	if err != nil {
		return l.Experiment
	}
	return shared
}

// Adopt is the reverse of Shared. It can be undone.
func (l *Lab) Adopt(next experiment.Experiment) {
	l.probe = probe{}
	if text := next.Get("probe"); text != "" {
		if cells, ok := probeCells(next.Table, strings.Split(text, ",")); ok {
			l.probe = probe{cells: cells, of: next.Table, edited: true}
		} else {
			l.Notices = append(l.Notices, problem.New("probe-unfit").About("probe"))
		}
		next = next.MustWith("probe", "")
	}
	l.Replace(next)
}

// probeCells reads a cell for each input column: a number, or a category's index.
func probeCells(table *dataset.Table, texts []string) (_ []float64, ok bool) {
	inputs := table.WithRole(dataset.Input)
	if len(texts) != len(inputs) {
		return nil, false
	}
	cells := make([]float64, len(table.Columns))
	for i := range cells {
		cells[i] = dataset.Missing()
	}
	for i, index := range inputs {
		if dataset.MeansMissing(texts[i]) {
			continue
		}
		column := &table.Columns[index]
		cell, ok := dataset.AsNumber(texts[i])
		if !ok || column.Kind == dataset.Category && (cell < 0 || cell >= float64(len(column.Categories)) || cell != float64(int(cell))) {
			return nil, false
		}
		cells[index] = cell
	}
	return cells, true
}

// Exactly gives [Lab.Shared] at the very update that the worker has reached.
func (l *Lab) Exactly(done func(experiment.Experiment)) {
	Ask(l, worker.CurrentProgress{}, func(progress *experiment.Progress, err error) {
		e := l.Shared()
		if err == nil && !l.Rewound() { // Looking back keeps all the progress.
			e.Progress = progress
		}
		done(e)
	})
}

// Autorun starts training if the experiment says so.
func (l *Lab) Autorun() {
	if l.Experiment.On("autorun") {
		l.Resume(worker.ToTheEnd)
	}
}

// Connected reports whether there is a worker, and so whether more snapshots can come.
func (l *Lab) Connected() bool { return l.send != nil }
