package state

import (
	"slices"

	"melonlab/nn/dataset"
)

// probe is the part of a Lab that holds the row in the predict form.
type probe struct {
	cells  []float64
	of     *dataset.Table
	edited bool
}

// Probe returns the cells of the predict form, one for each column. They start
// as the first row, and outlast edits that leave their column's meaning alone.
func (l *Lab) Probe() []float64 {
	table, before := l.Experiment.Table, l.probe
	if before.of == table {
		return before.cells
	}
	cells := make([]float64, len(table.Columns))
	for i, column := range table.Columns {
		switch {
		case before.edited && i < len(before.cells) && sameMeaning(before.of.Columns[i], column):
			cells[i] = before.cells[i]
		case table.Rows() > 0:
			cells[i] = column.Cells[0]
		default:
			cells[i] = dataset.Missing()
		}
	}
	l.probe.cells, l.probe.of = cells, table
	return cells
}

// SetProbe replaces the cells of the predict form.
func (l *Lab) SetProbe(cells []float64) {
	l.probe = probe{cells: cells, of: l.Experiment.Table, edited: true}
	l.notifyEdit()
}

func sameMeaning(a, b dataset.Column) bool {
	return a.Name == b.Name && a.Kind == b.Kind && slices.Equal(a.Categories, b.Categories)
}
