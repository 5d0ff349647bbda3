//go:build js

package compare

import (
	"fmt"
	"syscall/js"
	"time"

	"melonlab/app/state"
	"melonlab/app/state/comparison"
	"melonlab/app/ui"
	"melonlab/nn/compare"
	"melonlab/nn/experiment"
)

// A session is the comparison of a Lab's experiment.
type session struct {
	comparison.Pool
	lab *state.Lab
	tab *Tab

	planned   question
	refusal   error // why the sweep cannot be run
	cancelled bool
	shownAt   time.Time
	// The rest is of the Lines.
	caveats     []compare.Caveat
	differences []string
	tables      []int
	otherTables bool
}

// current outlasts the tab, so that work goes on and results stay while another is open.
var current session

// A question holds all that a plan depends on, in a form that is quick to compare.
type question struct {
	revision, kept                int
	firstKept                     *experiment.Kept
	settings, sweep, seeds, folds string
}

func (s *session) attach(tab *Tab) {
	if s.tab = tab; s.lab != nil {
		return
	}
	s.lab, s.Changed = tab.Lab, s.progressed
	if cores := js.Global().Get("navigator").Get("hardwareConcurrency"); cores.Truthy() {
		s.Cores = cores.Int()
	}
	s.Start = func(receive func([]byte), failed func(error)) comparison.Worker {
		return ui.StartWorker(tab.ctx, "worker", receive, failed)
	}
	s.lab.Follow(state.Listener(func() {
		if s.tab.Mounted() || s.Busy() {
			s.follow()
		}
	}))
}

// follow drops the results that the experiment has outdated and, while the tab is
// open, starts on what is missing.
func (s *session) follow() {
	e := s.lab.Experiment
	asked := question{s.lab.Revision, len(e.Kept), nil, fmt.Sprint(e.Settings), e.Get("compare"), e.Get("seeds"), e.Get("folds")}
	if len(e.Kept) > 0 {
		asked.firstKept = &e.Kept[0]
	}
	if asked != s.planned {
		s.otherTables = e.KeepsOtherTables()
		entries, err := compare.Plan(e)
		if s.planned, s.refusal = asked, err; s.Show(entries) {
			s.cancelled, s.caveats = false, compare.Caveats(entries)
			s.differences, s.tables = compare.Differences(entries), compare.OwnTables(entries)
		}
	}
	if s.tab.Mounted() && !s.cancelled && s.Problem == nil && !s.Busy() {
		s.Run()
	}
}

// progressed draws the tab seldom enough to leave the cores to the workers.
func (s *session) progressed() {
	const every = 100 * time.Millisecond
	if !s.Busy() || time.Since(s.shownAt) > every {
		s.shownAt = time.Now()
		s.tab.Update()
	}
}

func (s *session) cancel() {
	s.cancelled = true
	s.Cancel()
}

func (s *session) resume() {
	s.cancelled = false
	s.Run()
}

// any reports whether a finished line passes a test.
func (s *session) any(test func(*compare.Summary) bool) bool {
	for _, line := range s.Lines {
		if line.Summary != nil && test(line.Summary) {
			return true
		}
	}
	return false
}

func holdsOut(s *compare.Summary) bool { return s.HeldOut.Rows > 0 }
