package dataset

import "math/rand/v2"

// foldStream is to Fold what splitStream is to Split.
const foldStream = 0x666f6c64 // "fold"

// Fold deals the labelled rows into so many folds, evenly from each stratum as
// [Split] does, and holds out the one numbered fold, from 0. With a fold for each
// row it is leave-one-out. Both lists are in table order.
func Fold(t *Table, folds, fold int, seed uint32) (train, heldOut []int) {
	rows := t.Labelled()
	random := rand.NewPCG(uint64(seed), foldStream)
	held := make([]bool, t.Rows())
	dealt := 0
	for _, stratum := range t.strata(rows) {
		for i := range stratum {
			held[draw(stratum, i, random)] = dealt%folds == fold
			dealt++
		}
	}
	return part(rows, held)
}
