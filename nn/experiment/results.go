package experiment

import "melonlab/nn/dataset"

// maxPairsShown is as many points as a picture can tell apart.
const maxPairsShown = 1000

// A Result is a closer look at one target, on one part of the table.
type Result struct {
	// Confusion counts, at actual·classes + predicted, the rows of a category.
	Confusion []float64
	// Actual and Predicted are a number's cells in Rows: all of the part's, or an
	// even sample of a long one.
	Rows              []int
	Actual, Predicted []float64
}

// said returns a part's rows, and a target's actual and predicted cells in them.
func (r *Run) said(target int, heldOut bool) (rows []int, actual, predicted []float64) {
	r.Score(nil)
	part, said := r.Train, r.scoring.trainSaid
	if heldOut {
		part, said = r.HeldOut, r.scoring.heldOutSaid
	}
	return part.Rows, part.cells(&r.Table.Columns[r.Encoding.Out[target].Column]), said[target]
}

// Result looks at a target, counted among the targets. It is quick once
// [Run.Score] is done.
func (r *Run) Result(target int, heldOut bool) (result Result) {
	rows, actual, predicted := r.said(target, heldOut)
	if column := &r.Table.Columns[r.Encoding.Out[target].Column]; column.Kind == dataset.Category {
		classes := len(column.Categories)
		result.Confusion = make([]float64, classes*classes)
		for i := range rows {
			if !dataset.IsMissing(predicted[i]) {
				result.Confusion[int(actual[i])*classes+int(predicted[i])]++
			}
		}
		return result
	}
	shown := min(len(rows), maxPairsShown)
	for n := range shown {
		if i := n * len(rows) / shown; !dataset.IsMissing(predicted[i]) {
			result.Rows = append(result.Rows, rows[i])
			result.Actual, result.Predicted = append(result.Actual, actual[i]), append(result.Predicted, predicted[i])
		}
	}
	return result
}

// Confused returns the rows that one cell of [Result.Confusion] counts.
func (r *Run) Confused(target int, heldOut bool, actualClass, predictedClass int) (found []int) {
	rows, actual, predicted := r.said(target, heldOut)
	for i, row := range rows {
		if actual[i] == float64(actualClass) && predicted[i] == float64(predictedClass) {
			found = append(found, row)
		}
	}
	return found
}
