package experiment

import (
	"slices"

	"melonlab/nn"
)

const (
	maxKeyframes = 128
	// keyframeWeights bounds the weights in a run's keyframes: 32 MB, and a few
	// times that with an optimiser's memory.
	keyframeWeights = 2 * MaxWeights
)

// A keyframe is a point from which a replay can start.
type keyframe struct {
	nn.State
	changes int // how many were on record
}

// keyframes are kept at multiples of a stride, which doubles as the run grows.
// A run and its replays share them, and whichever passes a missing one adds it.
type keyframes struct {
	kept             []keyframe // in order
	stride, capacity int
}

func newKeyframes(weights int) *keyframes {
	return &keyframes{stride: 1, capacity: min(max(keyframeWeights/weights, 1), maxKeyframes)}
}

// after returns the first multiple of the stride above a count of updates.
func (k *keyframes) after(updates int) int { return (updates/k.stride + 1) * k.stride }

// upTo returns the keyframes at or before a count of updates.
func (k *keyframes) upTo(updates int) []keyframe {
	end := len(k.kept)
	for end > 0 && k.kept[end-1].Updates > updates {
		end--
	}
	return k.kept[:end]
}

// fit makes these the keyframes of a run that ends after so many updates.
func (k *keyframes) fit(updates int) {
	for k.stride = 1; updates/k.stride > k.capacity; {
		k.stride *= 2
	}
	k.kept = slices.DeleteFunc(k.kept, func(f keyframe) bool { return f.Updates > updates || f.Updates%k.stride != 0 })
}

// keep adds the point where a run stands, unless it is there already.
func (k *keyframes) keep(r *Run) {
	updates := r.Trainer.Updates()
	if before := k.upTo(updates); len(before) > 0 && before[len(before)-1].Updates == updates {
		return
	}
	if updates/k.stride > k.capacity {
		k.fit(updates)
	}
	if updates%k.stride == 0 {
		k.kept = slices.Insert(k.kept, len(k.upTo(updates)), keyframe{r.Trainer.State(), len(r.changes)})
	}
}

// gap returns the first count of updates, below end, that lacks its keyframe.
func (k *keyframes) gap(end int) (updates int, found bool) {
	updates = k.stride
	for _, frame := range k.kept {
		if frame.Updates == updates {
			updates += k.stride
		}
	}
	return updates, updates < end
}

// Advance is [nn.Trainer.Run], and also keeps the keyframes that make replays
// quick. It returns false if yield, which may be nil, interrupts it.
func (r *Run) Advance(until int, yield func() bool) (done bool) {
	t, yielded := r.Trainer, false
	poll := func() bool {
		yielded = yield != nil && yield()
		return yielded
	}
	for {
		mark := r.keyframes.after(t.Updates())
		if mark > r.horizon {
			mark = nn.Forever
		}
		stop := t.Run(min(until, mark), poll)
		if t.Updates() == mark {
			r.keyframes.keep(r)
		}
		if yielded || stop != "" || t.Updates() >= until {
			return !yielded
		}
	}
}
