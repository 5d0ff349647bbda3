package experiment

import (
	"math"
	"slices"
	"testing"
)

func TestACurveStaysSmallAndKeepsItsSpikes(t *testing.T) {
	const epochs = 3_000_000
	spikes := []Point{{7, 9, 1}, {123_457, 50, 1}, {999_999, 1e-12, 1}, {2_000_001, 1e-3, 70}, {2_900_000, 3, 1}}
	var curve Curve
	next := 0
	for epoch := range epochs + 1 {
		point := Point{epoch, 1 / float64(epoch+1), 1 + 0.1*math.Sin(float64(epoch))}
		if next < len(spikes) && spikes[next].Epoch == epoch {
			point = spikes[next]
			next++
		}
		if curve.Add(point); len(curve) > curveCapacity {
			t.Fatalf("%d points at epoch %d", len(curve), epoch)
		}
	}
	for _, buckets := range []int{curveBuckets, 64} {
		thin := curve.Thinned(buckets)
		if thin[0].Epoch != 0 || thin[len(thin)-1].Epoch != epochs {
			t.Errorf("%d buckets: runs from %v to %v", buckets, thin[0], thin[len(thin)-1])
		}
		if !slices.IsSortedFunc(thin, func(a, b Point) int { return a.Epoch - b.Epoch - 1 }) {
			t.Errorf("%d buckets: epochs are out of order", buckets)
		}
		for _, spike := range spikes {
			if !slices.Contains(thin, spike) {
				t.Errorf("%d buckets: lost %v", buckets, spike)
			}
		}
	}
}

func TestAShortCurveKeepsEveryPoint(t *testing.T) {
	var curve Curve
	for epoch := range curveBuckets {
		curve.Add(Point{epoch, 1 / float64(epoch+1), 0})
	}
	if thin := curve.Thinned(curveBuckets); !slices.Equal(thin, curve) {
		t.Errorf("%d of %d points are left", len(thin), len(curve))
	}
}
