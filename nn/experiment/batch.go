package experiment

import (
	"slices"
	"strings"

	"melonlab/nn/dataset"
	"melonlab/nn/problem"
)

// mostFaults is how many of a batch's bad cells are named one by one.
const mostFaults = 20

// A Batch is a table from outside, matched to a run's inputs.
type Batch struct {
	run   *Run
	table *dataset.Table // laid out as the run's, with cells in its inputs only
	bad   []bool         // by row
	// Notices name the cells that could not be read, and count the doubtful ones.
	Notices []*problem.Problem
}

// NewBatch finds the run's inputs in a table: by name if it is named, and else by
// place. shown gives another word that a column or a category goes by.
func (r *Run) NewBatch(rows *dataset.Table, named bool, shown func(string) string) (*Batch, error) {
	sources, err := r.findInputs(rows, named, shown)
	if err != nil {
		return nil, err
	}
	b := &Batch{run: r, table: &dataset.Table{Columns: make([]dataset.Column, len(r.Table.Columns))}, bad: make([]bool, rows.Rows())}
	faults, missing, outside := 0, 0, 0
	for i := range r.Encoding.In {
		coding, source := &r.Encoding.In[i], &rows.Columns[sources[i]]
		column := &r.Table.Columns[coding.Column]
		cells, convert := make([]float64, len(source.Cells)), converter(source, column, shown)
		for row, cell := range source.Cells {
			var ok bool
			switch cells[row], ok = convert(cell); {
			case !ok:
				b.bad[row] = true
				if faults++; faults <= mostFaults {
					b.Notices = append(b.Notices, fault(column, row, shown(column.Name), source.Text(cell)))
				}
			case dataset.IsMissing(cells[row]):
				missing++
			case unseen(coding, cells[row]):
				outside++
			}
		}
		b.table.Columns[coding.Column].Cells = cells
	}
	b.note(faults-mostFaults, problem.New("batch-more-faults", faults-mostFaults))
	b.note(missing, problem.New("batch-filled", missing))
	b.note(outside, problem.New("batch-outside", outside))
	return b, nil
}

func (b *Batch) note(count int, notice *problem.Problem) {
	if count > 0 {
		b.Notices = append(b.Notices, notice)
	}
}

func fault(column *dataset.Column, row int, name, text string) *problem.Problem {
	if column.Kind == dataset.Category {
		return problem.New("batch-unknown-category", row+1, name, text)
	}
	return problem.New("batch-not-a-number", row+1, name, text)
}

// findInputs returns the column of rows for each of the run's inputs.
func (r *Run) findInputs(rows *dataset.Table, named bool, shown func(string) string) ([]int, error) {
	inputs := r.Table.WithRole(dataset.Input)
	sources := make([]int, len(inputs))
	for i, input := range inputs {
		name := r.Table.Columns[input].Name
		switch {
		case named:
			if sources[i] = rows.Index(name); sources[i] < 0 {
				sources[i] = slices.IndexFunc(rows.Columns, func(c dataset.Column) bool {
					return strings.EqualFold(c.Name, name) || strings.EqualFold(c.Name, shown(name))
				})
			}
			if sources[i] < 0 {
				return nil, problem.New("batch-no-column", shown(name))
			}
		case len(rows.Columns) == len(inputs):
			sources[i] = i
		case len(rows.Columns) == len(r.Table.Columns):
			sources[i] = input
		default:
			return nil, problem.New("batch-column-count", len(rows.Columns), len(inputs))
		}
	}
	return sources, nil
}

// converter returns a function from the cells of one column to those of another,
// by their text. A cell that does not convert comes back missing.
func converter(from, to *dataset.Column, shown func(string) string) func(float64) (float64, bool) {
	fold := func(text string) string {
		if x, ok := dataset.AsNumber(text); ok {
			return dataset.FormatNumber(x)
		}
		return strings.ToLower(dataset.Narrow(text))
	}
	exact, folded := map[string]int{}, map[string]int{}
	for i, name := range to.Categories {
		exact[name], folded[fold(name)], folded[fold(shown(name))] = i, i, i
	}
	return func(cell float64) (float64, bool) {
		if dataset.IsMissing(cell) || from.Kind == dataset.Number && to.Kind == dataset.Number {
			return cell, true
		}
		text := from.Text(cell)
		if x, ok := dataset.AsNumber(text); ok && to.Kind == dataset.Number {
			return x, true
		}
		category, ok := exact[text]
		if !ok {
			category, ok = folded[fold(text)]
		}
		if !ok {
			return dataset.Missing(), dataset.MeansMissing(text)
		}
		return float64(category), true
	}
}

// Predict returns the predictions for a block of rows from the given one on, or
// nil past the end. That for a row with a bad cell is empty.
func (b *Batch) Predict(from int) []Prediction {
	var rows []int
	for row := from; row < min(from+b.run.BlockRows(), len(b.bad)); row++ {
		rows = append(rows, row)
	}
	if rows == nil {
		return nil
	}
	predictions := b.run.predictions(b.run.Encoding.Inputs(b.table, rows))
	for i, row := range rows {
		if b.bad[row] {
			predictions[i] = Prediction{}
		}
	}
	return predictions
}
