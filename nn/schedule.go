package nn

import "slices"

// A Schedule changes the rate between epochs.
type Schedule string

// The schedules.
const (
	Constant Schedule = "constant"
	// Decay is rate/(1 + epochs/1000).
	Decay Schedule = "decay"
	// BoldDriver multiplies the rate by 1.05 after an epoch that lowers the loss.
	// Otherwise it undoes the epoch, which still counts, and halves the rate.
	BoldDriver Schedule = "bold-driver"
)

// Schedules lists them all.
var Schedules = []Schedule{Constant, Decay, BoldDriver}

// The schedules' constants.
const (
	DecayEpochs = 1000
	BoldGrowth  = 1.05
	BoldCut     = 0.5
)

// Rate returns each layer's rate in the next update, after the schedule.
func (t *Trainer) Rate() []float64 {
	rates := make([]float64, len(t.net.Layers))
	for l := range rates {
		rates[l] = t.rate(l)
	}
	return rates
}

// SetRate replaces [Config.Rate] from the next update on; the schedule goes on
// scaling it. A run that diverged may then continue.
func (t *Trainer) SetRate(rate []float64) error {
	if err := checkRate(rate, t.net); err != nil {
		return err
	}
	t.config.Rate = slices.Clone(rate)
	t.applyRates()
	if t.inPlace != nil {
		t.forgetSweeps() // In this order the gradient depends on the rate.
	}
	if t.stop == StopDiverged {
		t.stop = ""
	}
	return nil
}

func (t *Trainer) rate(layer int) float64 {
	rate := t.config.Rate[min(layer, len(t.config.Rate)-1)]
	if t.config.Schedule == Decay {
		return rate / (1 + float64(t.epochs)/DecayEpochs)
	}
	return rate * t.boost
}

func (t *Trainer) applyRates() {
	for l := range t.stepper.constants {
		t.stepper.constants[l].Rate = t.rate(l)
	}
}

// driveBoldly judges the epoch that has just ended with this loss, and reports
// whether it stands.
func (t *Trainer) driveBoldly(loss float64) bool {
	if loss < t.loss {
		t.boost *= BoldGrowth
		t.markStart()
		return true
	}
	t.boost *= BoldCut
	t.stepper.set(t.start)
	t.forgetSweeps()
	return false
}

// markStart makes the present weights the ones that the bold driver returns to.
func (t *Trainer) markStart() {
	if t.start != nil {
		t.start.set(&t.stepper.point)
	}
}
