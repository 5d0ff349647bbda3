package nn_test

import (
	"fmt"
	"math"
	"testing"

	"melonlab/nn"
)

// Saved links replay only while these stay as they are.
func TestRandomStreamsNeverChange(t *testing.T) {
	same(t, "mixing", nn.Stream(1, 1, 0).Perm(8), []int{4, 3, 0, 6, 5, 7, 2, 1})
	data := nn.Stream(math.MaxUint32, nn.StreamData, 7)
	same(t, "data", []float64{data.Float64(), data.NormFloat64(), float64(data.IntN(1000))}, []float64{0.26211133341071513, -1.5046073489757714, 887})
	same(t, "order", nn.EpochOrder(1, 999_999_999, 8), []int{3, 6, 0, 4, 1, 2, 5, 7})
	net := newNetwork(t, []int{2, 1}, "", nn.Linear)
	same(t, "xavier", net.Params(), []float64{-0.23469721265630153, 0.6231717734977641, 0})
	net.Initialize(nn.He, 1)
	same(t, "he", net.Params(), []float64{1.6243453636632417, -0.6117564136500754, 0})
}

func TestAProgramInDoublesFollowsTheShuffle(t *testing.T) {
	const seed, rows = 5, 20000
	x, order := float64(nn.ShuffleStart(seed, 0, rows)), make([]int, rows)
	for epoch := range 3 {
		for i := range order {
			x = math.Mod(x*48271, 2147483647)
			j := int(math.Floor(x * float64(i+1) / (1 << 31)))
			order[i] = order[j]
			order[j] = i
		}
		same(t, "order", nn.EpochOrder(seed, epoch, rows), order)
	}
}

func TestEveryOrderIsAsLikely(t *testing.T) {
	counts := map[string]int{}
	for epoch := range 24 * 400 {
		counts[fmt.Sprint(nn.EpochOrder(1, epoch, 4))]++
	}
	same(t, "orders", len(counts), 24)
	for order, count := range counts {
		if count < 320 || count > 480 { // four standard deviations
			t.Errorf("%s came up %d times, not about 400", order, count)
		}
	}
}
