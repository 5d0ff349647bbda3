package experiment

import (
	"math"
	"slices"

	"melonlab/nn"
	"melonlab/nn/problem"
)

// Progress is the point that training has reached, and how it got there.
type Progress struct {
	State nn.State
	// Changes starts with the rate and stops at update 0, and goes on with each
	// change made during the run. With them the run can be replayed.
	Changes   []Change
	Curve     Curve
	Gradients Gradients
}

// A Change holds what applies after a number of updates.
type Change struct {
	Updates int
	Rate    []float64
	Stops   nn.Stops
	Weights []WeightEdit
	// Diverged says that the next update had been tried, and had diverged.
	Diverged bool
}

// A WeightEdit sets one value of [nn.Network.Params].
type WeightEdit struct {
	Index int
	Value float64
}

// linkBuckets is how finely a link keeps the curve: enough to show its shape.
const linkBuckets = 24

// forLink returns the progress with a curve that takes little room, and with the
// gradients' history only if the link shows it.
func (p *Progress) forLink(gradients bool) *Progress {
	small := *p
	if small.Gradients = (Gradients{}); gradients {
		small.Gradients = p.Gradients.forLink()
	}
	small.Curve = p.Curve.Thinned(linkBuckets)
	for i, point := range small.Curve {
		small.Curve[i].Train, small.Curve[i].HeldOut = sevenDigits(point.Train), sevenDigits(point.HeldOut)
	}
	return &small
}

// sevenDigits keeps the precision of a float32, and the range of a float64.
func sevenDigits(x float64) float64 {
	if math.IsNaN(x) {
		x = math.NaN() // Another NaN could lose all its digits, and become infinite.
	}
	return math.Float64frombits(math.Float64bits(x) &^ (1<<28 - 1))
}

// check tests progress from a link or a file against its setup.
func (p *Progress) check(setup Setup) error {
	params := nn.CountParams(setup.Sizes())
	sound := len(p.State.Params) == params && !slices.ContainsFunc(p.State.Params, notFinite) &&
		len(p.Changes) > 0 && p.Changes[0].Updates == 0 && len(p.Curve) <= curveCapacity &&
		p.Gradients.sound(len(setup.Settings.Hidden)+1, p.State.Updates)
	updates, epoch := 0, -1
	for _, change := range p.Changes {
		sound = sound && updates <= change.Updates && change.Updates <= p.State.Updates
		updates = change.Updates
		for _, edit := range change.Weights {
			sound = sound && 0 <= edit.Index && edit.Index < params && !notFinite(edit.Value)
		}
	}
	for _, point := range p.Curve {
		sound = sound && epoch < point.Epoch && point.Epoch <= min(p.State.Updates, MaxEpochs) &&
			!notFinite(point.Train) && !math.IsInf(point.HeldOut, 0)
		epoch = point.Epoch
	}
	if !sound {
		return problem.New("progress-damaged")
	}
	return nil
}

// diverged reports whether the last update that was tried has diverged, whatever has been changed since.
func (p *Progress) diverged() bool {
	return p.State.Stop == nn.StopDiverged || slices.ContainsFunc(p.Changes, func(c Change) bool { return c.Diverged && c.Updates == p.State.Updates })
}
