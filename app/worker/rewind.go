package worker

import (
	"slices"

	"melonlab/nn/experiment"
	"melonlab/nn/problem"
)

// A rewinder is the part of a Server that looks back. The Server's run is then a
// replay, so that questions need know nothing of it.
type rewinder struct {
	present *experiment.Run    // set aside while the run is a replay
	seeking *experiment.Replay // on its way to the moment sought
	sought  int
	held    []Request // that wait for that moment
	listing experiment.Listing
}

// latest returns the run as far as it has been trained.
func (s *Server) latest() *experiment.Run {
	if s.present != nil {
		return s.present
	}
	return s.run
}

// rewind heads for the moment after so many updates, or returns to the present.
func (s *Server) rewind(updates int) {
	s.held = slices.DeleteFunc(s.held, trains)
	s.endSeek()
	s.rest()
	if latest := s.latest(); updates < latest.Trainer.Updates() {
		replay, err := latest.Replay(updates)
		s.seeking, s.sought, s.refusal = replay, updates, problem.From(err)
	} else if s.present != nil {
		s.show(latest, nil)
	}
}

// seek replays for a while. If that is not enough, the page hears how far it got.
func (s *Server) seek() {
	if s.seeking.Seek(s.sought, s.briefly()) {
		s.show(s.seeking.Run, s.latest())
		s.endSeek()
	} else if !s.interrupted() {
		s.sendAtRest(s.score(func() bool { return true }))
	}
}

// hold reports whether a request must wait for the moment sought, to act on it.
func (s *Server) hold(request Request) bool {
	if request.Goal == Pause {
		s.held = slices.DeleteFunc(s.held, trains)
	}
	waits := s.seeking != nil && (request.Tune != nil || request.Edit != nil || trains(request))
	if waits {
		s.held = append(s.held, request)
	}
	return waits
}

func trains(request Request) bool { return request.Goal > Pause }

func (s *Server) endSeek() {
	held := s.held
	s.seeking, s.held = nil, nil
	for _, request := range held {
		request.Seq = s.seq
		s.handle(request)
	}
}

func (s *Server) show(run, present *experiment.Run) {
	if s.checkpointVersion == s.version { // Looking back leaves the checkpoint as it is.
		s.checkpointVersion++
	}
	s.run, s.present, s.unreported = run, present, true
	s.version++
}

// branch makes the moment on screen the present, before it is trained or changed.
func (s *Server) branch() {
	if s.present != nil {
		s.run.Branch()
		s.rewinder = rewinder{}
		s.version++
	}
}
