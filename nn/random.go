package nn

import (
	"math/rand/v2"

	"gonum.org/v1/gonum/mathext/prng"
)

// The purposes of a [Stream]. Saved links depend on these numbers.
const (
	StreamData     = 2 // generated tables
	StreamShuffle  = 3 // the start of the shuffle's generator
	StreamExercise = 4 // an exercise's numbers
)

// Stream returns a generator that depends on all three arguments and nothing
// else, so that drawing for one purpose never disturbs another.
func Stream(seed uint32, purpose, index uint64) *rand.Rand {
	mix := func(x uint64) uint64 { return prng.NewSplitMix64(x).Uint64() }
	key := mix(mix(uint64(seed)) ^ purpose)
	return rand.New(rand.NewPCG(key, mix(key^index)))
}

// Shuffling draws from the Lehmer generator x ← 48271·x mod (2³¹ − 1), whose
// products are exact in a float64, so any language can follow it.
const (
	ShuffleMultiplier = 48271
	ShuffleModulus    = 1<<31 - 1
)

// ShuffleStart returns the x from which an epoch's shuffle starts, counting
// epochs from 0. Each epoch takes one draw a row and the next carries on from
// there, so a program that starts at epoch 0 needs only that one number:
//
//	for i in range(rows):
//	    x = x * 48271 % 2147483647
//	    j = x * (i + 1) // 2**31
//	    order[i] = order[j]
//	    order[j] = i
func ShuffleStart(seed uint32, epoch, rows int) uint64 {
	const period = ShuffleModulus - 1
	x := 1 + Stream(seed, StreamShuffle, 0).Uint64()%period
	power := uint64(ShuffleMultiplier)
	for draws := epoch % period * rows % period; draws > 0; draws /= 2 {
		if draws%2 == 1 {
			x = x * power % ShuffleModulus
		}
		power = power * power % ShuffleModulus
	}
	return x
}

// EpochOrder returns the order in which a shuffled run takes the rows in an
// epoch, counting epochs from 0.
func EpochOrder(seed uint32, epoch, rows int) []int {
	order := make([]int, rows)
	shuffle(order, ShuffleStart(seed, epoch, rows))
	return order
}

// shuffle is the inside-out Fisher–Yates shuffle. It returns the generator's last x.
func shuffle[T int | int32](order []T, x uint64) uint64 {
	for i := range order {
		x = x * ShuffleMultiplier % ShuffleModulus
		j := x * uint64(i+1) >> 31
		order[i] = order[j]
		order[j] = T(i)
	}
	return x
}

// A shuffler holds one epoch's order.
type shuffler struct {
	order []int32 // nil if the rows keep their own
	seed  uint32
	epoch int
	x     uint64 // where the next epoch starts; 0 before the first shuffle
}

func (s *shuffler) moveTo(epoch int) {
	if s.x == 0 || epoch != s.epoch+1 {
		s.x = ShuffleStart(s.seed, epoch, len(s.order))
	}
	s.epoch, s.x = epoch, shuffle(s.order, s.x)
}

func (s *shuffler) holds(epoch int) bool {
	return s.order == nil || s.x != 0 && s.epoch == epoch
}

// row returns the row at a position in the epoch.
func (s *shuffler) row(position int) int {
	if s.order == nil {
		return position
	}
	return int(s.order[position])
}
