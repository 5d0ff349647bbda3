package chart

import (
	"math"
	"strings"
	"testing"
)

func labels(axis Axis) string {
	var texts []string
	for _, tick := range axis.Ticks {
		texts = append(texts, tick.Label)
	}
	return strings.Join(texts, " ")
}

func TestTicksAreRoundAndLabelledAlike(t *testing.T) {
	for want, axis := range map[string]Axis{
		"0 5k 10k 15k 20k":             LinearAxis(0, 21556, 5, 1),
		"0 0.5M 1M":                    LinearAxis(0, 1207849, 4, 1),
		"2 4 6":                        LinearAxis(0.4, 7.5, 3, 0),
		"0 1 2 3":                      LinearAxis(0, 3, 20, 1),
		"-0.2 -0.1 0 0.1 0.2 0.3":      LinearAxis(-0.25, 0.3, 6, 0),
		"0.005 0.01 0.02 0.05 0.1 0.2": LogAxis(0.005, 0.2, 6),
		"1e-6 1e-4 1e-2 1":             LogAxis(1e-6, 1, 4),
		"0.0001 0.01 1 100":            LogAxis(1e-4, 100, 4),
		"0.001 0.01 0.1":               LogAxis(4.5e-4, 0.7, 3),
		"0 2000 4000 6000 8000":        LinearAxis(0, 9000, 5, 1),
		"0 5e-6 1e-5 1.5e-5":           LinearAxis(0, 1.6e-5, 4, 0),
		"20270101 20270102 20270103":   LinearAxis(20270101, 20270103, 2, 0),
	} {
		if got := labels(axis); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestExtremeRangesStayFinite(t *testing.T) {
	for _, r := range [][2]float64{{5e-324, 5e-324}, {5e-324, math.MaxFloat64}, {0.5, 0.5}, {math.MaxFloat64, math.MaxFloat64}} {
		for _, axis := range []Axis{LogAxis(r[0], r[1], 6), LinearAxis(0, r[1], 6, 0), LinearAxis(r[0], r[1], 6, 0)} {
			at := axis.Position(axis.Max)
			if at != 1 || len(axis.Ticks) == 0 || len(axis.Ticks) > 12 {
				t.Errorf("%v: the top of %+v lies at %v", r, axis, at)
			}
		}
	}
}
