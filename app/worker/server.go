package worker

import (
	"slices"
	"time"

	"melonlab/nn"
	"melonlab/nn/advice"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
	"melonlab/nn/problem"
	"melonlab/nn/wire"
)

// slice is how long the server computes before it lets requests in.
const slice = 8 * time.Millisecond

// A Server trains one run at a time and answers questions about it.
type Server struct {
	// Requests brings encoded [Request]s. Closing it ends Serve.
	Requests <-chan []byte
	// Send takes encoded [Snapshot]s.
	Send func([]byte)
	// Breathe returns after the messages that wait have reached Requests.
	Breathe func()

	inbox   []Request
	closed  bool
	seq     int
	breath  time.Time // when the server last breathed
	table   *dataset.Table
	run     *experiment.Run
	survey  advice.Survey
	problem *problem.Problem
	refusal *problem.Problem // that the page has not heard of

	running, paused bool
	until           int // the update count at which to pause
	pace            Pace
	paceSince       time.Time
	paceFrom        float64 // epochs done at paceSince

	reporter
	explaining
	rewinder
}

// Serve works until Requests is closed.
func (s *Server) Serve() {
	for !s.closed {
		for s.collect(); len(s.inbox) > 0; s.inbox = slices.Delete(s.inbox, 0, 1) {
			s.handle(s.inbox[0])
		}
		switch {
		case s.seeking != nil:
			s.seek()
		case s.running:
			s.train()
		case s.unreported:
			s.reportAtRest()
		default:
			s.await(nil)
		}
	}
}

func (s *Server) handle(request Request) {
	if request.Job != nil {
		s.work(*request.Job)
		return
	}
	s.seq, s.unreported = request.Seq, true
	switch {
	case request.Open != nil:
		restore(request.Open.Table, s.table, request.Reuses)
		s.open(*request.Open)
	case request.Ask != nil:
		s.ask(*request.Ask)
	case request.Forget != 0:
		s.forget(request.Forget)
	case request.Pace != nil:
		s.pace = *request.Pace
		s.resetPace()
	case s.run == nil:
	case s.hold(request):
	case request.Rewind != nil:
		s.rewind(request.Rewind.Updates)
	case request.Edit != nil:
		s.branch()
		s.refusal = problem.From(s.run.EditWeight(*request.Edit))
		s.run.Advance(0, s.interrupted) // The new weights may meet a stop rule.
		s.version++
	case request.Tune != nil:
		s.branch()
		s.problem = problem.From(s.run.Tune(request.Tune.Rate, request.Tune.Stops))
		s.version++
	case request.Goal != 0:
		s.aim(request.Goal)
	}
}

func (s *Server) open(setup experiment.Setup) {
	s.table, s.run = setup.Table, nil // The old run's memory is free for the new.
	s.rewinder, s.explaining, s.survey = rewinder{}, explaining{}, advice.Survey{}
	s.running, s.paused, s.questions = false, setup.Progress != nil, nil
	s.version++
	run, err := experiment.NewRun(setup)
	if s.problem = problem.From(err); err == nil {
		s.run = run
	}
}

func (s *Server) aim(goal Goal) {
	if goal == Pause {
		s.rest()
		return
	}
	s.branch()
	switch goal {
	case OneUpdate:
		s.until = s.run.Trainer.Updates() + 1
	case OneEpoch:
		s.until = s.run.EndOfEpoch()
	case ToTheEnd:
		s.until = nn.Forever
	}
	s.running = true
	s.resetPace()
	s.nextReport = s.paceSince.Add(s.period())
	s.nextCheckpoint = s.paceSince.Add(max(checkpointEvery, time.Duration(len(s.run.Start))*checkpointPerWeight))
}

func (s *Server) rest() {
	if s.running {
		// A pause may come between an epoch's last update and its close. Left open, the
		// epoch would be closed by the next question about gradients, behind the page's back.
		s.run.Advance(0, deadline(slice))
		s.running, s.paused, s.unreported = false, true, true
		s.version++
	}
}

// train works until the run rests, a request comes or a snapshot is due.
func (s *Server) train() {
	trainer, allowed := s.run.Trainer, s.allowedUpdates()
	before := trainer.Updates()
	yielded := !s.run.Advance(allowed, func() bool {
		return s.interrupted() || len(s.inbox) > 0 || time.Now().After(s.nextReport)
	})
	if trainer.Updates() != before {
		s.version++
	}
	switch {
	case trainer.Stopped() != "" || trainer.Updates() >= s.until && !yielded:
		s.rest()
	case time.Now().After(s.nextReport):
		s.reportInTraining()
	case !yielded:
		s.idled = true
		s.await(time.After(min(time.Until(s.nextReport), frame) + time.Millisecond))
	}
}

// allowedUpdates returns how far the pace lets training have gone by now.
func (s *Server) allowedUpdates() int {
	trainer := s.run.Trainer
	updates := s.pace.epochsAfter(s.paceFrom, time.Since(s.paceSince)) * float64(trainer.UpdatesPerEpoch())
	if s.until != nn.Forever || updates >= 1<<62 {
		return s.until
	}
	return max(int(updates), trainer.Updates())
}

func (s *Server) resetPace() {
	if s.paceSince = time.Now(); s.run != nil {
		s.paceFrom = float64(s.run.Trainer.Updates()) / float64(s.run.Trainer.UpdatesPerEpoch())
	}
}

// interrupted lets requests in once a slice, and reports whether one of them
// should cut long work short.
func (s *Server) interrupted() bool {
	if time.Since(s.breath) > slice {
		s.Breathe()
		s.breath = time.Now()
		s.collect()
	}
	return s.closed || slices.ContainsFunc(s.inbox, func(r Request) bool { return r.Pace == nil })
}

// briefly returns a yield function that also ends work after a frame or so, for
// work that can be taken up again and should not hold up other answers.
func (s *Server) briefly() func() bool { return s.within(frame) }

func (s *Server) within(limit time.Duration) func() bool {
	late := deadline(limit)
	return func() bool { return s.interrupted() || late() }
}

// deadline returns a yield function that goes by the clock alone, and lets no request in.
func deadline(limit time.Duration) func() bool {
	end := time.Now().Add(limit)
	return func() bool { return time.Now().After(end) }
}

// collect takes the requests that have come, without waiting.
func (s *Server) collect() {
	for len(s.Requests) > 0 {
		s.await(nil)
	}
}

// await waits for one request, or for the timeout.
func (s *Server) await(timeout <-chan time.Time) {
	select {
	case <-timeout:
	case data, open := <-s.Requests:
		if s.closed = !open; open {
			s.inbox = append(s.inbox, decode[Request](data))
		}
	}
	s.breath = time.Now()
}

// decode reads what the other program of the same build wrote, so a failure is a bug.
func decode[T any](data []byte) T {
	value, err := wire.Unmarshal[T](data)
	if err != nil {
		panic(err)
	}
	return value
}
