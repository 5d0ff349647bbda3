package worker

import (
	"math"
	"time"
)

// Pace says how fast to train. It never changes a result. The zero Pace starts
// slowly and speeds up, so that a person can watch a run of any length learn.
type Pace struct {
	Max bool
	// PerSecond is a steady number of epochs a second.
	PerSecond float64
}

// firstSpeed is the epochs a second at which the zero Pace starts. With it 100
// epochs take about a second, 2,000 take four and a million take ten.
const firstSpeed = 40

// epochsAfter returns the epochs allowed some time after from epochs were done.
func (p Pace) epochsAfter(from float64, elapsed time.Duration) float64 {
	switch {
	case p.Max:
		return math.Inf(1)
	case p.PerSecond > 0:
		return from + p.PerSecond*elapsed.Seconds()
	}
	// dE/dt = firstSpeed + E
	return (firstSpeed+from)*math.Exp(elapsed.Seconds()) - firstSpeed
}
