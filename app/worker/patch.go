package worker

import (
	"slices"

	"melonlab/nn/dataset"
)

// A Reuse says what a column keeps of the column From in the last table sent.
type Reuse struct {
	From  int
	Cells bool
	// Categories counts the names that both lists start with.
	Categories int
}

// Strip returns a table without what the worker has in last, which may be nil,
// and a Reuse for each column. An edit of one cell then costs one column.
func Strip(table, last *dataset.Table) (*dataset.Table, []Reuse) {
	if last == nil {
		return table, nil
	}
	stripped := new(*table)
	stripped.Columns = slices.Clone(table.Columns)
	reuses := make([]Reuse, len(table.Columns))
	for i, from := range table.Origins(last) {
		if from < 0 {
			continue
		}
		column, old := &stripped.Columns[i], &last.Columns[from]
		reuses[i] = Reuse{from, column.SharesCells(old), column.SharedCategories(old)}
		if column.Categories = column.Categories[reuses[i].Categories:]; reuses[i].Cells {
			column.Cells = nil
		}
	}
	return stripped, reuses
}

// restore undoes [Strip], in place.
func restore(table, last *dataset.Table, reuses []Reuse) {
	for i, reuse := range reuses {
		column, old := &table.Columns[i], &last.Columns[reuse.From]
		if column.Categories = slices.Concat(old.Categories[:reuse.Categories], column.Categories); reuse.Cells {
			column.Cells = old.Cells
		}
	}
}
