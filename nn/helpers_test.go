package nn_test

import (
	"math"
	"slices"
	"testing"

	"melonlab/nn"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// near fails unless each value is within tolerance, relatively for those above 1.
func near(t *testing.T, what string, got, want []float64, tolerance float64) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%s: %d values, want %d", what, len(got), len(want))
	}
	for i := range got {
		if !(math.Abs(got[i]-want[i]) <= tolerance*max(1, math.Abs(want[i]))) {
			t.Fatalf("%s[%d] = %v, want %v", what, i, got[i], want[i])
		}
	}
}

func newNetwork(t testing.TB, sizes []int, hidden, output nn.Activation) *nn.Network {
	t.Helper()
	net, err := nn.NewNetwork(sizes, append(slices.Repeat([]nn.Activation{hidden}, len(sizes)-2), output))
	must(t, err)
	net.Initialize(nn.Xavier, 1)
	return net
}
