package network

import "iter"

// spread yields the index and the middle of lines of text, as near to the wanted
// middles as their height allows between top and bottom. If they do not all fit,
// it yields one in so many.
func spread(wanted []float64, height, top, bottom float64) iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		fit := max(int((bottom-top)/height), 1)
		stride := (len(wanted) + fit - 1) / fit
		y := top - height/2
		for i := 0; i < len(wanted); i += stride {
			below := float64((len(wanted) - 1 - i) / stride)
			if y = min(max(wanted[i], y+height), bottom-(below+0.5)*height); !yield(i, y) {
				return
			}
		}
	}
}
