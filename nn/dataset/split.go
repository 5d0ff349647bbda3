package dataset

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// splitStream sets the split's random numbers apart from others of the same
// seed. Links replay only while it, and the way it is used, stay as they are.
const splitStream = 0x73706c6974 // "split"

// Labelled returns the rows that have all their targets.
func (t *Table) Labelled() []int {
	targets := t.WithRole(Target)
	rows := make([]int, 0, t.Rows())
	for row := range t.Rows() {
		if !slices.ContainsFunc(targets, func(i int) bool { return IsMissing(t.Columns[i].Cells[row]) }) {
			rows = append(rows, row)
		}
	}
	return rows
}

// Split sets aside the share holdout of the labelled rows, drawn evenly from
// each class of the first target or, if that is a number, from each part of its
// range. Every class keeps a row to train on. Both lists are in table order.
func Split(t *Table, holdout float64, seed uint32) (train, heldOut []int) {
	rows := t.Labelled()
	if !(holdout > 0) || len(rows) < 2 {
		return rows, nil
	}
	wanted := max(1, int(math.Round(min(holdout, 1)*float64(len(rows)))))
	random := rand.NewPCG(uint64(seed), splitStream)
	held := make([]bool, t.Rows())
	seen, taken := 0, 0
	for _, stratum := range t.strata(rows) {
		// Rounding the running total keeps the errors of many small strata from adding up.
		seen += len(stratum)
		due := (wanted*seen + len(rows)/2) / len(rows)
		for i := range min(due-taken, len(stratum)-1) {
			held[draw(stratum, i, random)] = true
			taken++
		}
	}
	return part(rows, held)
}

// draw moves a random one of rows[i:] to place i, and returns it.
func draw(rows []int, i int, random *rand.PCG) int {
	j := i + int(random.Uint64()%uint64(len(rows)-i))
	rows[i], rows[j] = rows[j], rows[i]
	return rows[i]
}

func part(rows []int, held []bool) (train, heldOut []int) {
	for _, row := range rows {
		if held[row] {
			heldOut = append(heldOut, row)
		} else {
			train = append(train, row)
		}
	}
	return train, heldOut
}

// strata copies the rows into groups of like targets.
func (t *Table) strata(rows []int) [][]int {
	targets := t.WithRole(Target)
	if len(targets) == 0 {
		return [][]int{slices.Clone(rows)}
	}
	c := &t.Columns[targets[0]]
	if c.Kind == Category {
		classes := make([][]int, len(c.Categories))
		for _, row := range rows {
			class := int(c.Cells[row])
			classes[class] = append(classes[class], row)
		}
		return classes
	}
	const parts, fewestRows = 10, 10
	ranked := slices.Clone(rows)
	slices.SortFunc(ranked, func(a, b int) int { return cmp.Or(cmp.Compare(c.Cells[a], c.Cells[b]), a-b) })
	return slices.Collect(slices.Chunk(ranked, max(fewestRows, (len(rows)+parts-1)/parts)))
}
