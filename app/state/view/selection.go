package view

import (
	"slices"

	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
)

// A Selection is some rows of the table, which the grid shows by themselves. It
// outlasts edits of cells and columns, so that its rows can be mended one by one,
// but none that moves rows.
type Selection struct {
	Rows []int
	// Label says what they have in common, in the language of the moment.
	Label func() string
	// Holds reports whether the label is still true.
	Holds func() bool
}

// Select opens the grid on some rows, or with nil on all of them.
func (s *State) Select(selection *Selection) {
	s.selection = selection
	s.Change(func(v *experiment.View) { v.Tab = experiment.DataTab })
}

// Selection returns nil for all rows.
func (s *State) Selection() *Selection { return s.selection }

func sameRows(before, after *dataset.Table) bool {
	return slices.ContainsFunc(after.Columns, func(c dataset.Column) bool {
		i := before.Index(c.Name)
		return i >= 0 && c.SharesCells(&before.Columns[i])
	})
}
