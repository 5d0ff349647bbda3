package worker

import (
	"math"
	"time"

	"melonlab/nn/experiment"
)

// firstSpeed is the epochs a second at which the automatic pace starts. With it
// 100 epochs take about a second, 2,000 take four and a million take ten.
const firstSpeed = 40

// epochsAfter returns the epochs that a pace allows some time after from epochs were done.
func epochsAfter(pace experiment.Pace, from float64, elapsed time.Duration) float64 {
	switch pace {
	case experiment.MaxPace:
		return math.Inf(1)
	case experiment.AutoPace: // dE/dt = firstSpeed + E
		return (firstSpeed+from)*math.Exp(elapsed.Seconds()) - firstSpeed
	}
	return from + float64(pace)*elapsed.Seconds()
}
