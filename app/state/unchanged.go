package state

// SameRun returns a function that reports whether the run is still the one now on
// screen, with its table and its split.
func (l *Lab) SameRun() func() bool {
	generation := l.Run.Generation()
	return func() bool { return l.Run.Generation() == generation }
}

// SameWeights is [Lab.SameRun] for the weights now on screen.
func (l *Lab) SameWeights() func() bool {
	sameRun, revision, updates := l.SameRun(), l.Doc.Revision(), l.Run.Status().Updates
	return func() bool { return sameRun() && l.Doc.Revision() == revision && l.Run.Status().Updates == updates }
}
