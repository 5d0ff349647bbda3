package experiment

import (
	"slices"

	"gonum.org/v1/gonum/mat"

	"melonlab/nn/dataset"
)

// A Prediction is what the network says of one row.
type Prediction struct {
	// Outputs are the values of the output units. They are nil if any is not
	// finite, which only absurd inputs or weights bring about.
	Outputs []float64
	// Cells holds a cell for each target column: a category's index, or a number
	// in the column's own units.
	Cells []float64
}

// Predict returns the prediction for a row of cells, one for each column.
func (r *Run) Predict(cells []float64) Prediction {
	inputs := r.Encoding.InputRow(cells)
	return r.predictions(mat.NewDense(1, len(inputs), inputs))[0]
}

// PredictRows returns the predictions for rows of the table.
func (r *Run) PredictRows(rows []int) []Prediction {
	if len(rows) == 0 {
		return nil
	}
	return r.predictions(r.Encoding.Inputs(r.Table, rows))
}

func (r *Run) predictions(inputs mat.Matrix) []Prediction {
	return r.decode(r.Network.Predict(inputs))
}

func (r *Run) decode(outputs *mat.Dense) []Prediction {
	predictions := make([]Prediction, outputs.RawMatrix().Rows)
	for i := range predictions {
		if row := outputs.RawRowView(i); !slices.ContainsFunc(row, notFinite) {
			predictions[i] = Prediction{Outputs: row, Cells: r.Encoding.Decode(row)}
		}
	}
	return predictions
}

// cell returns a target's predicted cell, which is missing if the outputs overflowed.
func (p Prediction) cell(target int) float64 {
	if p.Cells == nil {
		return dataset.Missing()
	}
	return p.Cells[target]
}

// Wrong reports whether the prediction misses a class that the table's row has.
// targets are the table's target columns.
func (p Prediction) Wrong(table *dataset.Table, targets []int, row int) bool {
	for i, index := range targets {
		column := &table.Columns[index]
		cell := column.Cells[row]
		if column.Kind == dataset.Category && !dataset.IsMissing(cell) && (p.Cells == nil || p.Cells[i] != cell) {
			return true
		}
	}
	return false
}

// Strength returns the output that decided the class of a lone category target:
// the only one, or the greatest.
func (p Prediction) Strength(table *dataset.Table, targets []int) (output float64, ok bool) {
	if p.Outputs == nil || len(targets) != 1 || table.Columns[targets[0]].Kind != dataset.Category {
		return 0, false
	}
	return slices.Max(p.Outputs), true
}
