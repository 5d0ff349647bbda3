package dataset_test

import (
	"slices"
	"testing"

	"melonlab/nn/dataset"
	"melonlab/nn/dataset/builtin"
)

func TestFoldsHoldOutEveryRowOnceAndEachClassEvenly(t *testing.T) {
	table, err := dataset.Builtin("wine", builtin.Fetch)
	if err != nil {
		t.Fatal(err)
	}
	classes := table.Columns[table.WithRole(dataset.Target)[0]].Cells
	for _, folds := range []int{2, 7, table.Rows()} {
		var all []int
		counts := [4][]int{} // of each class, and of all rows, by fold
		for i := range counts {
			counts[i] = make([]int, folds)
		}
		for fold := range folds {
			train, heldOut := dataset.Fold(table, folds, fold, 1)
			if both := slices.Sorted(slices.Values(slices.Concat(train, heldOut))); !slices.Equal(both, table.Labelled()) {
				t.Fatalf("fold %d of %d has the rows %v", fold, folds, both)
			}
			all, counts[3][fold] = append(all, heldOut...), len(heldOut)
			for _, row := range heldOut {
				counts[int(classes[row])][fold]++
			}
		}
		if slices.Sort(all); !slices.Equal(all, table.Labelled()) {
			t.Errorf("%d folds hold out %v", folds, all)
		}
		for _, byFold := range counts {
			if slices.Max(byFold)-slices.Min(byFold) > 1 {
				t.Errorf("%d folds are uneven: %v", folds, byFold)
			}
		}
	}
	_, first := dataset.Fold(table, 5, 0, 1)
	if _, second := dataset.Fold(table, 5, 0, 2); slices.Equal(first, second) {
		t.Error("another seed deals the same folds")
	}
}
