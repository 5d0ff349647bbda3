package worker

import (
	"time"

	"melonlab/app/worker/call"
	"melonlab/nn"
	"melonlab/nn/experiment"
)

// A rewinder is the part of a Server that looks back. The Server's run is then a
// replay, so that questions need know nothing of it.
type rewinder struct {
	at      experiment.Moment
	seeking *experiment.Replay // on its way to that moment
	present *experiment.Run    // set aside while the run is a replay
	listing experiment.Listing
}

// Rewind pauses, and looks at a moment. One that training has not passed is the present.
type Rewind struct {
	call.Returns[call.Nothing]
	To experiment.Moment
}

func (o Rewind) do(s *Server) (call.Nothing, error) {
	if s.run == nil {
		return call.Nothing{}, nil
	}
	s.rest()
	return call.Nothing{}, s.rewind(o.To)
}

// latest returns the run as far as it has been trained.
func (s *Server) latest() *experiment.Run {
	if s.present != nil {
		return s.present
	}
	return s.run
}

func (s *Server) rewind(to experiment.Moment) error {
	latest := s.latest()
	if !to.Past || to.Updates >= latest.Trainer.Updates() {
		s.at = experiment.Moment{}
		s.show(latest, nil)
		return nil
	}
	replay, err := latest.Replay(to.Updates)
	if err == nil {
		s.at, s.seeking = to, replay
	}
	return err
}

// seek replays for a while. If that is not enough, the page hears how far it got.
func (s *Server) seek() {
	if s.seeking.Seek(s.at.Updates, s.briefly()) {
		s.show(s.seeking.Run, s.latest())
	} else if !s.interrupted() {
		s.sendAtRest(s.score(atOnce))
	}
}

func (s *Server) show(run, present *experiment.Run) {
	s.run, s.present, s.seeking = run, present, nil
	s.outdate()
}

// branch makes the moment on screen the present, since it is being trained or changed.
// It goes on with the rate and the stop rules given, whatever it had at the time.
func (s *Server) branch(rate []float64, stops nn.Stops) error {
	if s.present != nil {
		s.run.Branch()
		s.rewinder = rewinder{}
	}
	s.moved()
	s.nextCheckpoint = time.Time{} // The page's is of a run that is no more.
	return s.run.Tune(rate, stops)
}

// goOn is branch with the latest settings, which are those on screen.
func (s *Server) goOn() error { return s.branch(s.latest().Settings.Rate, s.latest().Settings.Stops) }
