package dataset

import (
	"slices"
	"testing"
)

func TestSplitIsStratified(t *testing.T) {
	classes := slices.Concat(make([]float64, 70), slices.Repeat([]float64{1}, 29), []float64{2, nan})
	table := &Table{Columns: []Column{categories("y", Target, []string{"a", "b", "rare"}, classes...)}}
	for seed := range uint32(20) {
		train, heldOut := Split(table, 0.2, seed)
		var counts [3]int
		for _, row := range heldOut {
			counts[int(classes[row])]++
		}
		all := slices.Sorted(slices.Values(slices.Concat(train, heldOut)))
		if counts != [3]int{14, 6, 0} || !slices.Equal(all, table.Labelled()) || !slices.IsSorted(train) || !slices.IsSorted(heldOut) {
			t.Errorf("seed %d holds out %v: %v", seed, counts, heldOut)
		}
	}
}

func TestSplitSpansTheRangeOfANumber(t *testing.T) {
	y := numbers("y", Target)
	for row := range 200 {
		y.Cells = append(y.Cells, float64(row*7%200))
	}
	_, heldOut := Split(&Table{Columns: []Column{y}}, 0.25, 3)
	var tenths [10]int
	for _, row := range heldOut {
		tenths[int(y.Cells[row])/20]++
	}
	if slices.Min(tenths[:]) != 5 || slices.Max(tenths[:]) != 5 {
		t.Errorf("held out from each tenth: %v", tenths)
	}
}

func TestSplitLeavesARowToTrainOn(t *testing.T) {
	for rows := 1; rows < 5; rows++ {
		table := &Table{Columns: []Column{numbers("y", Target, make([]float64, rows)...)}}
		if train, heldOut := Split(table, 0.99, 1); len(train) != 1 || len(heldOut) != rows-1 {
			t.Errorf("%d rows split into %v and %v", rows, train, heldOut)
		}
		if _, heldOut := Split(table, 0, 1); heldOut != nil {
			t.Errorf("a share of 0 holds out %v", heldOut)
		}
	}
}

// Published links depend on these very rows.
func TestSplitNeverChanges(t *testing.T) {
	for seed, want := range map[uint32][]int{1: {3, 4, 8, 11, 16}, 2: {2, 6, 10, 11, 12}} {
		if _, heldOut := Split(melons(t, "melon-2.0"), 0.3, seed); !slices.Equal(heldOut, want) {
			t.Errorf("seed %d holds out %v, want %v", seed, heldOut, want)
		}
	}
}
