// Package breath lets a pass over a large table or network leave the thread
// now and then, so that a page which makes the pass goes on responding.
package breath

// Take is called between two stretches of a long pass. The page replaces it.
var Take = func() {}

// stretch is the bytes that take a few milliseconds to copy or check.
const stretch = 2 << 20

// A Meter follows one pass. A short pass never breathes.
type Meter struct{ bytes int }

// Count notes that so many bytes have been gone through.
func (m *Meter) Count(bytes int) {
	if m.bytes += bytes; m.bytes >= stretch {
		m.bytes = 0
		Take()
	}
}

// Each calls work on the stretches of so many bytes, in order.
func (m *Meter) Each(bytes int, work func(from, to int)) {
	for from := 0; from < bytes; from += stretch {
		to := min(from+stretch, bytes)
		work(from, to)
		m.Count(to - from)
	}
}

// Copy copies all of source, for which target has room.
func (m *Meter) Copy(target, source []byte) {
	m.Each(len(source), func(from, to int) { copy(target[from:], source[from:to]) })
}
