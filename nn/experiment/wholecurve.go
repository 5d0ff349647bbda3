package experiment

import "slices"

const (
	// wholeEpochs is about as many rows as a spreadsheet has.
	wholeEpochs = 1_000_000
	// wholeWork is the multiplications, going forwards, of a few seconds' training.
	wholeWork = 5e9
	// updateWork is what an update costs besides.
	updateWork = 2000
)

// WholeCurve returns the losses of every epoch, by replaying the run if its curve
// has been thinned. It settles for that curve if a replay would be long, or ends
// elsewhere. It returns false if yield, which may be nil, interrupts it.
func (r *Run) WholeCurve(yield func() bool) (_ Curve, done bool) {
	t := r.Trainer
	// A link keeps a short curve whole, but not all of its digits.
	whole := len(r.Curve) > max(t.Epochs(), 4*linkBuckets)
	if whole || t.Epochs() > wholeEpochs || float64(t.Epochs())*float64(r.Work())+float64(t.Updates())*updateWork > wholeWork {
		return r.Curve, true
	}
	replay, err := r.Replay(0)
	if err != nil {
		return r.Curve, true
	}
	var curve Curve
	replay.Trainer.OnEpoch = func(epoch int, train, heldOut float64) { curve = append(curve, Point{epoch, train, heldOut}) }
	replay.horizon = 0 // It leaves no keyframes.
	if !replay.Seek(t.Updates(), yield) {
		return nil, false
	}
	if !slices.Equal(replay.Network.Params(), r.Network.Params()) {
		return r.Curve, true
	}
	return curve, true
}
