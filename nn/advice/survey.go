package advice

import (
	"math"
	"math/bits"
	"slices"

	"melonlab/nn"
	"melonlab/nn/experiment"
)

// A Survey is what one pass over a run's training rows tells. The zero value has
// yet to make it.
type Survey struct {
	// floor is the least loss that conflicting rows allow, and constant the loss
	// of the best answer that ignores the inputs.
	floor, constant float64
	// conflicting counts the rows that share their inputs with one of another
	// target, and pair holds the first two.
	conflicting     int
	pair            [2]int
	lowest, highest float64 // of the targets

	next   int
	done   bool
	slots  []int32  // a hash table of the first row with each set of inputs, counted from 1
	groups []*tally // by first row; nil until another has the same inputs
	all    tally

	tried trial // kept, since a run is examined many times a second
}

// surveyCells is about a millisecond of work.
const surveyCells = 100_000

// Complete goes through the rows, and reports whether it has seen them all. If
// yield, which may be nil, cuts it short, the next call carries on.
func (s *Survey) Complete(run *experiment.Run, yield func() bool) bool {
	if s.done {
		return true
	}
	data, rows := run.Train.Data, len(run.Train.Rows)
	if s.slots == nil {
		s.slots, s.groups = make([]int32, 2<<bits.Len(uint(rows))), make([]*tally, rows)
	}
	for block := surveyCells/(data.X.RawMatrix().Cols+4*data.Y.RawMatrix().Cols+16) + 1; s.next < rows; {
		s.see(data, s.next)
		if s.next++; s.next%block == 0 && yield != nil && yield() {
			return false
		}
	}
	for _, group := range s.groups {
		if group != nil && group.squares > 0 {
			s.conflicting += group.rows
			s.floor += group.leastLoss(run.Settings) / float64(rows)
		}
	}
	s.constant = s.all.leastLoss(run.Settings) / float64(rows)
	s.done, s.slots, s.groups = true, nil, nil
	return true
}

func (s *Survey) see(data nn.Data, row int) {
	y := data.Y.RawRowView(row)
	if s.all.add(y); row == 0 {
		s.lowest, s.highest = y[0], y[0]
	}
	s.lowest, s.highest = min(s.lowest, slices.Min(y)), max(s.highest, slices.Max(y))
	first := s.firstLike(data, row)
	if first == row {
		return
	}
	if s.groups[first] == nil {
		s.groups[first] = new(tally)
		s.groups[first].add(data.Y.RawRowView(first))
	}
	if s.groups[first].add(y); s.pair[1] == 0 && s.groups[first].squares > 0 {
		s.pair = [2]int{first, row}
	}
}

// firstLike returns the first row that has the same inputs.
func (s *Survey) firstLike(data nn.Data, row int) int {
	const golden = 0x9e3779b97f4a7c15
	x, hash := data.X.RawRowView(row), uint64(0)
	for _, value := range x {
		hash = (hash ^ math.Float64bits(value+0)) * golden // −0 + 0 is 0.
		hash ^= hash >> 32
	}
	for slot := hash * golden >> 32; ; slot++ {
		first := &s.slots[slot&uint64(len(s.slots)-1)]
		if *first == 0 {
			*first = int32(row + 1)
			return row
		}
		if slices.Equal(x, data.X.RawRowView(int(*first-1))) {
			return int(*first - 1)
		}
	}
}

// A tally keeps the mean of some rows' targets, and Σ(y − mean)², by Welford's method.
type tally struct {
	rows    int
	mean    []float64
	squares float64
}

func (t *tally) add(targets []float64) {
	if t.rows++; t.mean == nil {
		t.mean = slices.Clone(targets)
	}
	for j, y := range targets {
		gap := y - t.mean[j]
		t.mean[j] += gap / float64(t.rows)
		t.squares += gap * (y - t.mean[j])
	}
}

// leastLoss returns the rows' total loss if all get one answer. For either loss the best is their mean.
func (t *tally) leastLoss(s experiment.Settings) float64 {
	if s.Loss == nn.Squared {
		return t.squares / 2
	}
	entropy, total := 0.0, 0.0
	for _, p := range t.mean {
		entropy, total = entropy-xLogX(p), total+p
		if s.Output == nn.Sigmoid {
			entropy -= xLogX(1 - p)
		}
	}
	if s.Output == nn.Softmax {
		entropy += xLogX(total) // 0, unless the targets do not sum to 1
	}
	return entropy * float64(t.rows)
}

func xLogX(x float64) float64 {
	if x == 0 {
		return 0
	}
	return x * math.Log(x)
}
