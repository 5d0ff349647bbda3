package state

import (
	"slices"

	"melonlab/nn/dataset"
)

// A Selection is some rows of the table, which the grid shows by themselves.
type Selection struct {
	Rows []int
	// Label says what they have in common, in the language of the moment.
	Label func() string

	of *dataset.Table
}

// Select opens the grid on some rows, or on all of them if there is no label.
func (l *Lab) Select(rows []int, label func() string) {
	if l.selection = nil; label != nil {
		l.selection = &Selection{rows, label, l.Experiment.Table}
	}
	l.Report(l.Set("tab", "data"))
	l.notifyEdit()
}

// Selection returns nil for all rows. A selection outlasts edits of cells and
// columns, so that its rows can be mended one by one, but none that moves rows.
func (l *Lab) Selection() *Selection {
	s, table := l.selection, l.Experiment.Table
	if s == nil || s.of == table {
		return s
	}
	if !slices.ContainsFunc(table.Columns, func(c dataset.Column) bool {
		i := s.of.Index(c.Name)
		return i >= 0 && c.SharesCells(&s.of.Columns[i])
	}) {
		l.selection = nil
	}
	s.of = table
	return l.selection
}
