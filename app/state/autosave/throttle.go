package autosave

import "time"

// Safari throws after 100 writes of the address in 30 seconds, and Chromium
// drops them after 200 in 10. A bucket of tokens stays under both.
const (
	burst    = 30
	perWrite = 500 * time.Millisecond
)

// A checkpoint of more than slightBulk bytes costs as much as ten writes: a long
// address keeps the browser busy enough to hold up a frame.
const (
	slightBulk   = 4000
	perBulkWrite = 10 * perWrite
)

// A throttle is the bucket.
type throttle struct{ fullAt time.Time }

// take pays for a write, or else returns how long to wait. A checkpoint in training
// waits for a full bucket, which leaves the burst to the user's edits.
func (t *throttle) take(now time.Time, checkpoint bool, bytes int) (wait time.Duration) {
	owed := max(t.fullAt.Sub(now), 0)
	allowed, cost := (burst-1)*perWrite, perWrite
	if checkpoint {
		allowed = 0
	}
	if checkpoint && bytes > slightBulk {
		cost = perBulkWrite
	}
	if owed > allowed {
		return owed - allowed
	}
	t.fullAt = now.Add(owed + cost)
	return 0
}
