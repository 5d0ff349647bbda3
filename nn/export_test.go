package nn

// InterruptOften makes yield be polled before every block that follows another.
func (t *Trainer) InterruptOften() {
	for _, s := range []*sweep{t.batchSweep, t.trainSweep, t.heldOutSweep} {
		s.rowWork = pollWork
	}
	if t.inPlace != nil {
		t.inPlace.sweep.rowWork = pollWork
	}
}

// InterruptOften is the same for a recorder.
func (r *Recorder) InterruptOften() { r.t.InterruptOften() }
