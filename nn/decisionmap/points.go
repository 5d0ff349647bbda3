package decisionmap

import (
	"math"
	"slices"

	"melonlab/nn/dataset"
)

// MaxPoints is the most rows that a plane shows.
const MaxPoints = 2000

// A Point is a row of the table on a plane.
type Point struct {
	Spot
	Row int
	// Class and Shade are as in an [Image].
	Class, Shade byte
}

// Points returns the rows, or an even sample of them, that have both cells and
// the target.
func (p Plane) Points(t *dataset.Table) []Point {
	var points []Point
	for _, row := range sampleRows(t.Rows(), MaxPoints) {
		cell := func(a Axis) float64 { return t.Columns[a.Column].Cells[row] }
		if x, y, target := cell(p.X), cell(p.Y), cell(p.Target); !slices.ContainsFunc([]float64{x, y, target}, dataset.IsMissing) {
			points = append(points, p.point(row, x, y, target))
		}
	}
	return points
}

// sampleRows takes a row from each of so many equal stretches. Its place in the
// stretch varies, or a table whose classes take turns might show only one.
func sampleRows(total, most int) []int {
	rows := make([]int, min(total, most))
	for i := range rows {
		from, to := i*total/len(rows), (i+1)*total/len(rows)
		rows[i] = from + int(fraction(i, math.Phi)*float64(to-from))
	}
	return rows
}

// PointOf returns the point that cells would have as the given row.
func (p Plane) PointOf(row int, cells []float64) Point {
	return p.point(row, cells[p.X.Column], cells[p.Y.Column], cells[p.Target.Column])
}

func (p Plane) point(row int, x, y, target float64) Point {
	// Rows of one category are spread over its band, or they would hide each other.
	// These two steps, 1/ρ and 1/ρ² for the plastic number ρ, fill a square evenly.
	const spread, stepX, stepY = 0.6, 0.7548776662466927, 0.5698402909980532
	if p.X.Categories > 0 {
		x += spread * (fraction(row, stepX) - 0.5)
	}
	if p.Y.Categories > 0 && !p.IsCurve() {
		y += spread * (fraction(row, stepY) - 0.5)
	}
	class, shade := p.ink(target)
	return Point{Spot{p.X.Position(x), p.Y.Position(y)}, row, class, shade}
}

// ink returns the class and the shade of a target's cell.
func (p Plane) ink(target float64) (class, shade byte) {
	if p.Target.Categories > 0 {
		return byte(target), 255
	}
	return inkOf(2*p.Target.Position(target) - 1)
}

func fraction(n int, step float64) float64 { return math.Mod(0.5+float64(n)*step, 1) }
