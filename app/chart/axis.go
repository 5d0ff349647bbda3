// Package chart draws line charts on a canvas.
package chart

import (
	"math"
	"strconv"
)

// An Axis maps values from Min to Max onto 0 to 1.
type Axis struct {
	Min, Max float64
	Log      bool
	Ticks    []float64
}

// Position returns where a value lies. On a log axis, 0 lies at the bottom.
func (a Axis) Position(value float64) float64 {
	if a.Log {
		low := math.Log(a.Min)
		return (math.Log(max(value, a.Min)) - low) / (math.Log(a.Max) - low)
	}
	return (value - a.Min) / (a.Max - a.Min)
}

// The range of an axis stays where its arithmetic cannot overflow.
const tiny, huge = 1e-300, 1e307

// LinearAxis returns an axis from low to high, with at most about most ticks at
// round values that are no closer than leastStep.
func LinearAxis(low, high float64, most int, leastStep float64) Axis {
	low, high = min(max(low, -huge), huge), min(high, huge)
	if high-low <= max(tiny, 1e-12*math.Abs(low)) {
		high = low + max(1, math.Abs(low))
	}
	axis := Axis{Min: low, Max: high}
	step := max(roundStep((high-low)/float64(max(most, 1))), leastStep)
	for n := math.Ceil(low/step - 1e-9); n*step <= high+1e-9*step; n++ {
		axis.Ticks = append(axis.Ticks, n*step+0) // + 0 turns −0 into 0
	}
	return axis
}

// roundStep returns the least of 1, 2 or 5 times a power of ten that is at least step.
func roundStep(step float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(step))))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= step*(1-1e-9) {
			return factor * power
		}
	}
	return 10 * power
}

// LogAxis returns an axis with a margin round low and high, which are positive,
// and at most about most ticks.
func LogAxis(low, high float64, most int) Axis {
	const margin = 1.25
	axis := Axis{Min: min(max(low, tiny), huge) / margin, Max: min(max(high, tiny), huge) * margin, Log: true}
	first, last := int(math.Floor(math.Log10(axis.Min))), int(math.Ceil(math.Log10(axis.Max)))
	decades := math.Log10(axis.Max) - math.Log10(axis.Min)
	if decades < 1 {
		axis.Ticks = LinearAxis(axis.Min, axis.Max, most, 0).Ticks
		return axis
	}
	factors, stride := []float64{1}, int(math.Ceil(decades/float64(max(most, 1))))
	if 3*decades <= float64(most)+1 || decades < 2 {
		factors = []float64{1, 2, 5}
	}
	for exponent := first; exponent <= last; exponent++ {
		for _, factor := range factors {
			if tick := factor * math.Pow10(exponent); exponent%stride == 0 && axis.Min <= tick && tick <= axis.Max {
				axis.Ticks = append(axis.Ticks, tick)
			}
		}
	}
	return axis
}

// TickLabel writes a round value briefly: 0.005, 1e-6, 500, 20k, 1.5M.
func TickLabel(value float64) string {
	size, suffix := math.Abs(value), ""
	switch {
	case 1e4 <= size && size < 1e6:
		value, suffix = value/1e3, "k"
	case 1e6 <= size && size <= 1e9:
		value, suffix = value/1e6, "M"
	}
	return strconv.FormatFloat(value, 'g', 6, 64) + suffix
}
