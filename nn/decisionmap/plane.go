// Package decisionmap lays two columns of a table out as a square, and paints on it
// what a network predicts and what its hidden units do.
package decisionmap

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"melonlab/nn/dataset"
)

// A Plane is a slice through a table's inputs. With only one input, Y is the target.
type Plane struct {
	X, Y, Target Axis
	// Cells gives the inputs that are on neither axis; see [Plane.Through].
	Cells []float64
}

// An Axis spreads a column's cells from Min to Max over positions from 0 to 1.
type Axis struct {
	Column     int
	Min, Max   float64
	Categories int // 0 for numbers
}

// A Spot is a pair of positions, from the left and from the bottom.
type Spot struct{ X, Y float64 }

// Columns returns the columns of a role that an axis can show.
func Columns(t *dataset.Table, role dataset.Role) []int {
	return slices.DeleteFunc(t.WithRole(role), func(i int) bool {
		return t.Columns[i].Kind == dataset.Category && len(t.Columns[i].Categories) == 0
	})
}

// New returns the plane of the given columns. In place of one that does not suit,
// such as −1, it picks its own. ok is false if the table lacks an input or a target.
func New(t *dataset.Table, x, y, target int) (_ Plane, ok bool) {
	inputs, targets := Columns(t, dataset.Input), Columns(t, dataset.Target)
	if len(inputs) == 0 || len(targets) == 0 {
		return Plane{}, false
	}
	if !slices.Contains(targets, target) {
		target = targets[0]
	}
	p := Plane{Target: newAxis(t, target, 0)}
	if len(inputs) > 2 {
		p.rank(t, inputs)
	}
	other := func(taken int) int { return inputs[slices.IndexFunc(inputs, func(i int) bool { return i != taken })] }
	switch {
	case len(inputs) == 1:
		x, y = inputs[0], target
	case !slices.Contains(inputs, x):
		x = other(y)
	}
	if len(inputs) > 1 && (y == x || !slices.Contains(inputs, y)) {
		y = other(x)
	}
	const margin = 0.1
	p.X, p.Y = newAxis(t, x, margin), newAxis(t, y, margin)
	return p, true
}

// rank puts first the inputs that tell most about the target: those with the
// largest share of their variance between its classes.
func (p Plane) rank(t *dataset.Table, inputs []int) {
	const rowsSeen = 400
	rows, targets := sampleRows(t.Rows(), rowsSeen), t.Columns[p.Target.Column].Cells
	shares := make([]float64, len(t.Columns))
	for _, column := range inputs {
		var sums, counts [dataset.MaxClasses]float64
		var sum, squares, count, between float64
		for _, row := range rows {
			if x := t.Columns[column].Cells[row]; !dataset.IsMissing(x) && !dataset.IsMissing(targets[row]) {
				class, _ := p.ink(targets[row])
				sums[class], counts[class] = sums[class]+x, counts[class]+1
				sum, squares, count = sum+x, squares+x*x, count+1
			}
		}
		for class := range sums {
			between += sums[class] * sums[class] / max(counts[class], 1)
		}
		if total := squares - sum*sum/count; total > 1e-12*squares { // Else it is constant, but for rounding.
			shares[column] = (between - sum*sum/count) / total
		}
	}
	slices.SortFunc(inputs, func(a, b int) int { return cmp.Or(cmp.Compare(shares[b], shares[a]), a-b) })
}

func span(cells []float64) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, cell := range cells { // A missing cell passes neither test.
		if cell < low {
			low = cell
		}
		if cell > high {
			high = cell
		}
	}
	return low, high
}

func newAxis(t *dataset.Table, column int, margin float64) Axis {
	c := &t.Columns[column]
	if n := len(c.Categories); n > 0 {
		return Axis{Column: column, Min: -0.5, Max: float64(n) - 0.5, Categories: n}
	}
	low, high := span(c.Cells)
	if dataset.IsRandom(t.Source) { // The frame stands still as points are drawn, erased or made noisier.
		half := 2 + 4*margin
		if c.Role == dataset.Target {
			half = 1 + 5*margin
		}
		low, high, margin = min(low, -half), max(high, half), 0
	}
	if low > high {
		low, high = 0, 0
	}
	const largest = 1e300 // leaves room for the arithmetic
	low, high = min(max(low, -largest), largest), min(max(high, -largest), largest)
	room := margin * (high - low)
	if high-low <= max(1/largest, 1e-9*math.Abs(low)) {
		room = max(1, math.Abs(low)/2)
	}
	return Axis{Column: column, Min: low - room, Max: high + room}
}

// Position returns where a cell lies.
func (a Axis) Position(cell float64) float64 { return (cell - a.Min) / (a.Max - a.Min) }

// Cell returns the cell at a position.
func (a Axis) Cell(position float64) float64 {
	cell := a.Min + position*(a.Max-a.Min)
	if a.Categories > 0 {
		return max(min(math.Round(cell), float64(a.Categories-1)), 0)
	}
	return cell
}

// RoundCell is Cell, with no more decimals than a pointer can mean.
func (a Axis) RoundCell(position float64) float64 {
	decimals := max(2-int(math.Floor(math.Log10(a.Max-a.Min))), 0)
	cell, _ := strconv.ParseFloat(strconv.FormatFloat(a.Cell(position), 'f', decimals, 64), 64)
	return cell + 0 // + 0 turns −0 into 0
}

// IsCurve reports whether Y is the target.
func (p Plane) IsCurve() bool { return p.Y.Column == p.Target.Column }

// Through returns the plane whose other inputs are those of a row. Rows that
// differ only along the axes give equal planes.
func (p Plane) Through(cells []float64) Plane {
	p.Cells = slices.Clone(cells)
	p.Cells[p.X.Column], p.Cells[p.Y.Column] = 0, 0
	return p
}

// Moved returns a row's cells with the axes' own set to those of a spot.
func (p Plane) Moved(cells []float64, to Spot) []float64 {
	cells = slices.Clone(cells)
	cells[p.X.Column], cells[p.Y.Column] = p.X.RoundCell(to.X), p.Y.RoundCell(to.Y)
	return cells
}
