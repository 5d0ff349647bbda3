package network

import (
	"math"

	"melonlab/app/ui/canvas"
	"melonlab/app/ui/chart"
	"melonlab/app/worker"
)

// limitOf returns the end of a scale that holds every finite value: a round
// number, so that the scale seldom changes in training.
func limitOf(sheets []worker.Sheet) float64 {
	largest := 0.0
	for _, sheet := range sheets {
		for _, value := range sheet.Values {
			if size := math.Abs(value); size > largest && size <= math.MaxFloat64 {
				largest = size
			}
		}
	}
	if largest == 0 {
		return 1
	}
	return chart.RoundUp(largest, 1, 1.5, 2, 3, 5, 7)
}

// share returns where a value lies on the scale, from -1 to 1.
func share(value, limit float64) float64 {
	if math.IsNaN(value) {
		return 0
	}
	return min(max(value/limit, -1), 1)
}

// A palette is a diverging scale of colours.
type palette struct{ negative, zero, positive canvas.RGB }

// at returns the colour for a share. It deepens with the square root, so that one
// large value does not bleach the rest. The legend's style sheet does the same.
func (p palette) at(share float64) (color canvas.RGB) {
	end, depth := p.positive, math.Sqrt(math.Abs(share))
	if share < 0 {
		end = p.negative
	}
	for i := range color {
		color[i] = uint8(math.Round(float64(p.zero[i]) + depth*(float64(end[i])-float64(p.zero[i]))))
	}
	return color
}
