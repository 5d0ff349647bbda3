package experiment

import (
	"math/bits"
	"slices"

	"melonlab/nn"
)

// Gradients is the history of the gradient's length in each layer of weights.
type Gradients struct {
	// Epochs holds the epochs that were complete at each sample, in rising order.
	Epochs []int
	// Lengths holds each sample's layers in turn. A length is the mean over the
	// first [nn.GaugedUpdates] updates of the epoch that followed.
	Lengths []float64
}

// sampleBits sets which epochs are sampled: those with at most so many significant
// bits, which is all up to 64 and then 32 in each doubling. A billion take 828.
const sampleBits = 6

func significantBits(epoch int) int { return bits.Len(uint(epoch)) - bits.TrailingZeros(uint(epoch)) }

// NextSample returns the first sampled epoch after this one.
func NextSample(epoch int) int {
	gap := 1 << bits.Len(uint(epoch>>sampleBits))
	return (epoch | (gap - 1)) + 1
}

// gauge is a [nn.Trainer.OnGradient].
func (g *Gradients) gauge(trainer *nn.Trainer, batch int) (next int) {
	epoch := trainer.Epochs()
	if next = NextSample(epoch); significantBits(epoch) > sampleBits {
		return next
	}
	all := trainer.GradientLengths(g.Lengths)
	lengths := all[len(g.Lengths):]
	switch n := len(g.Epochs); {
	case slices.ContainsFunc(lengths, notFinite):
	case n == 0 || g.Epochs[n-1] < epoch:
		g.Epochs, g.Lengths = append(g.Epochs, epoch), all
	default:
		means := g.Lengths[len(g.Lengths)-len(lengths):]
		for l := range means {
			means[l] += (lengths[l] - means[l]) / float64(batch+1)
		}
	}
	if batch+1 < trainer.UpdatesPerEpoch() {
		return epoch
	}
	return next
}

func (g Gradients) clone() Gradients {
	return Gradients{slices.Clone(g.Epochs), slices.Clone(g.Lengths)}
}

// before returns a copy of the samples of earlier epochs.
func (g Gradients) before(epoch int) Gradients {
	n, _ := slices.BinarySearch(g.Epochs, epoch)
	return Gradients{g.Epochs[:n], g.Lengths[:n*len(g.Lengths)/max(len(g.Epochs), 1)]}.clone()
}

// forLink keeps four samples in each doubling, and the last.
func (g Gradients) forLink() (small Gradients) {
	for i, epoch := range g.Epochs {
		if layers := len(g.Lengths) / len(g.Epochs); significantBits(epoch) <= 3 || i == len(g.Epochs)-1 {
			small.Epochs = append(small.Epochs, epoch)
			for _, length := range g.Lengths[i*layers:][:layers] {
				small.Lengths = append(small.Lengths, sevenDigits(length))
			}
		}
	}
	return small
}

// sound tests a history from a link or a file.
func (g Gradients) sound(layers, updates int) bool {
	sound, before := len(g.Lengths) == layers*len(g.Epochs) && !slices.ContainsFunc(g.Lengths, notFinite), -1
	for _, epoch := range g.Epochs {
		sound = sound && before < epoch && epoch <= min(updates, MaxEpochs) && significantBits(epoch) <= sampleBits
		before = epoch
	}
	return sound
}
