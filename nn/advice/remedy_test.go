package advice_test

import (
	"testing"

	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
)

// A large number is written with a plus sign, which in link keys is a space.
func TestATargetAboveALargeFloorCanBeApplied(t *testing.T) {
	for _, price := range []float64{100, 1e12} {
		e := must(must(open("").WithNewTable(&dataset.Table{Columns: []dataset.Column{
			{Name: "rooms", Kind: dataset.Number, Role: dataset.Input, Cells: []float64{1, 1}},
			{Name: "price", Kind: dataset.Number, Role: dataset.Target, Cells: []float64{0, price}},
		}})).WithValues([]experiment.Value{{Key: "scale", Text: "none"}, {Key: "target", Text: "0.01"}}))
		x := start(e)
		if !x.says("conflicting-rows", "target-below-floor") {
			t.Fatalf("the advice is %v", x)
		}
		mended, err := x.advice[1].Remedies[0].Apply(e)
		if floor := price * price / 8; err != nil || mended.Settings.Stops.Target <= floor {
			t.Errorf("the remedy gives the target %g, for a floor of %g: %v", mended.Settings.Stops.Target, floor, err)
		}
	}
}
