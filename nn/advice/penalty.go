package advice

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"melonlab/nn"
	"melonlab/nn/experiment"
	"melonlab/nn/problem"
)

var noPenalty = Remedy{Name: "no-penalty", Keys: "l1=0&l2=0"}

// stableLimit returns the rate × l2 past which the penalty alone makes the weights
// grow without end, if there is one. Plain descent multiplies them by 1 − rate × l2.
func stableLimit(s experiment.Settings) (limit float64, exists bool) {
	const mu = nn.MomentumMu
	limit, exists = map[nn.Optimizer]float64{
		nn.SGD:      2,
		nn.Momentum: 2 * (1 + mu),
		nn.Nesterov: 2 * (1 + mu) / (1 + 2*mu),
	}[s.Optimizer] // An adaptive optimiser steps by about the rate, whatever the penalty.
	return limit, exists && s.Schedule != nn.BoldDriver // which lowers the rate until it is stable
}

// penaltyOvershoots finds a penalty that throws the weights past zero, and so blows them up.
func (p patient) penaltyOvershoots() *Advice {
	limit, exists := stableLimit(p.Settings)
	if !exists || p.Trainer.Updates() == 0 {
		return nil
	}
	// The loss's own curvature adds to l2, so half of the limit can be enough. With l1
	// there is no limit: each update moves a weight by rate × l1, however small it is.
	rate := slices.Max(p.Settings.Rate)
	strong := rate*p.Settings.L2 > limit/2 || rate*p.Settings.L1 >= longL1Step
	suspect := rate*p.Settings.L2 > limit || strong && p.blownUp()
	if !suspect {
		return nil
	}
	if !slices.Equal(p.tried.rate, p.Settings.Rate) {
		p.tried = trial{p.Settings.Rate, p.tryWithoutPenalty()}
	}
	if p.tried.remedies == nil {
		return nil
	}
	return advise(problem.New("penalty-overshoots"), p.tried.remedies...)
}

// longL1Step is about the size of a starting weight.
const longL1Step = 0.25

// blownUp reports whether the run has diverged, or has a weight of twice the size that any began with.
func (p patient) blownUp() bool {
	bound := 2 * max(1, slices.Max(p.Start), -slices.Min(p.Start))
	for _, layer := range p.Network.Layers {
		if weights := layer.Weights.RawMatrix().Data; floats.Max(weights) > bound || floats.Min(weights) < -bound {
			return true
		}
	}
	return p.Trainer.Stopped() == nn.StopDiverged
}

// A trial is what tryWithoutPenalty found at a rate, the one setting of it that can change in mid-run.
type trial struct {
	rate     []float64
	remedies []Remedy
}

const trialUpdates = 100

// tryWithoutPenalty repeats the start of the run on a sample of the rows. It returns
// no remedy if that blows up as well, since the penalty is then not to blame.
func (p patient) tryWithoutPenalty() []Remedy {
	setup := experiment.Setup{Table: p.Table, Settings: p.Settings, Start: p.Start}
	setup.Settings.L1, setup.Settings.L2, setup.Settings.Stops = 0, 0, nn.Stops{Epochs: nn.Forever}
	var rows []int
	for _, row := range p.sampledRows() {
		rows = append(rows, p.Train.Rows[row])
	}
	run, err := experiment.NewRunOn(setup, rows, nil)
	if err != nil {
		return nil
	}
	// The largest networks get fewer updates, since their samples cannot shrink any more.
	updates := min(trialUpdates, trialUpdates*sampleWork/(len(rows)*len(p.Start)))
	if run.Trainer.Run(updates, nil) == nn.StopDiverged {
		return nil
	}
	first := run.Curve[0].Train
	last, _, _ := run.Trainer.Evaluate(nil)
	if last > 10*first || slices.ContainsFunc(run.Curve, func(at experiment.Point) bool { return at.Train > 10*first }) {
		return nil
	}
	if bare := (patient{Run: run}); bare.leaps() || last > first {
		rate := bare.rateTimes(min(bare.rateFactor(), 0.1))
		return []Remedy{{Name: "no-penalty-and-rate", Value: rate.Value, Keys: noPenalty.Keys + "&" + rate.Keys}}
	}
	return []Remedy{noPenalty}
}
