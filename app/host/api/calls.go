package api

import (
	"cmp"

	"melonlab/app/state"
	"melonlab/app/worker"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
	"melonlab/nn/problem"
)

// handlerOf returns the handler of any call but train, or nil.
func handlerOf(call string) handler {
	return map[string]handler{
		"open": (*Server).open, "set": (*Server).set, "load": (*Server).load,
		"pause": (*Server).pause, "state": (*Server).state, "predict": atTheMoment((*Server).predict),
		"link": (*Server).link, "export": atTheMoment((*Server).export),
	}[call]
}

// atTheMoment puts a handler off until a run that looks back has reached its moment.
func atTheMoment(handle handler) handler {
	return func(s *Server, request Request, done func(any, error)) {
		if !s.lab.Rewound() {
			handle(s, request, done)
			return
		}
		// Any answer brings a status that knows of the replay.
		state.Ask(s.lab, worker.PredictRows{}, func([]experiment.Prediction, error) {
			s.next(func() { s.when(func() bool { return !s.seeking() }, func() { handle(s, request, done) }) })
		})
	}
}

func (s *Server) open(request Request, done func(any, error)) {
	link, err := request.text("link")
	if err != nil {
		done(nil, err)
		return
	}
	s.replace(func(fetch dataset.Fetch) (experiment.Experiment, []*problem.Problem, error) {
		next, notices, err := experiment.Open(link, fetch)
		if err != nil {
			return next, nil, err
		}
		return next.FramedAs(s.lab.Experiment), notices, nil
	}, func(state any, err error) {
		if err == nil {
			s.lab.Autorun()
		}
		done(state, err)
	})
}

func (s *Server) set(request Request, done func(any, error)) {
	keys, err := request.text("settings")
	if err != nil {
		done(nil, err)
		return
	}
	s.replace(func(fetch dataset.Fetch) (experiment.Experiment, []*problem.Problem, error) {
		return s.lab.Shared().Restarted().Apply(keys, fetch)
	}, done)
}

// replace puts another experiment on screen and gives its state. Training is
// only paused once the experiment is known to be sound.
func (s *Server) replace(open state.Opener, done func(any, error)) {
	var next experiment.Experiment
	notices := s.lab.Notices
	s.lab.Load(open, func(e experiment.Experiment) { next = e }, func(err error) {
		if err != nil {
			done(nil, err)
			return
		}
		notices, s.lab.Notices = s.lab.Notices, notices // The paused train gets its own.
		s.endTrains(func() {
			notices, s.lab.Notices = s.lab.Notices, notices
			s.lab.Adopt(next)
			s.describe(openWork, func(state Object) {
				// Only the worker can tell that a checkpoint does not fit.
				if failure := s.lab.Status.Problem; failure != nil && next.Progress != nil {
					s.lab.Notices = notices
					s.lab.Undo()
					done(nil, failure)
					return
				}
				done(state, nil)
			})
		})
	})
}

func (s *Server) train(request Request) {
	s.lab.ResumeAt(worker.ToTheEnd, worker.Pace{Max: true})
	s.trains, s.revision = append(s.trains, request), s.lab.Revision
}

// endTrains pauses the run if a train waits for it.
func (s *Server) endTrains(then func()) {
	if len(s.trains) == 0 {
		then()
		return
	}
	s.rest(func() { s.answerTrains(pauseWork, then) })
}

func (s *Server) rest(then func()) {
	s.lab.Pause()
	s.when(func() bool { return !s.lab.Status.Running }, then)
}

func (s *Server) answerTrains(work int, then func()) {
	s.describeRest(work, func(state Object) {
		s.replyToTrains(state)
		then()
	})
}

func (s *Server) replyToTrains(state Object) {
	trains := s.trains
	s.trains = nil
	for _, train := range trains {
		if failure := cmp.Or(s.lab.Status.Problem, s.lab.Breakdown()); failure != nil {
			train.Reply(nil, failure)
			continue
		}
		if state["stopped"] == nil { // The user has restarted the run.
			state["stopped"] = "paused"
		}
		train.Reply(state, nil)
	}
}

func (s *Server) pause(_ Request, done func(any, error)) {
	describe := s.describe
	if s.lab.Status.Running {
		describe = s.describeRest
	}
	s.rest(func() {
		describe(pauseWork, func(state Object) {
			s.replyToTrains(state)
			done(state, nil)
		})
	})
}

func (s *Server) state(_ Request, done func(any, error)) {
	s.describe(anyWork, func(state Object) { done(state, nil) })
}

func (s *Server) link(_ Request, done func(any, error)) {
	s.lab.Exactly(func(e experiment.Experiment) {
		s.files.Link(e, func(link string, err error) { done(link, err) })
	})
}
