// Package api answers the calls with which a course page drives an embedded
// playground; docs/links.md lists them. It knows nothing of a browser.
package api

import (
	"slices"

	"melonlab/app/state"
	"melonlab/nn/problem"
)

// A Request is one call.
type Request struct {
	Call string
	// Text holds the arguments that are strings.
	Text map[string]string
	// Bytes and Row are nil unless the call has that argument.
	Bytes []byte
	Row   map[string]string
	// Reply is called once. A result is made of [Object], [Matrix], []any, []float64,
	// strings, numbers and nil; a number that is not finite stands for null.
	Reply func(result any, err error)
}

// An Object is a part of a result.
type Object = map[string]any

// A Matrix is a list of rows, kept end to end.
type Matrix struct {
	Values []float64
	Width  int
}

// A Server handles calls one at a time, in the order in which they came.
type Server struct {
	lab   *state.Lab
	files Files

	queue []Request
	busy  bool
	// trains have started the run with this revision, and wait for it to rest.
	trains   []Request
	revision int
	waits    []wait
}

// A wait calls then as soon as ready says so.
type wait struct {
	ready func() bool
	then  func()
}

// A handler carries out a call, and calls done once.
type handler func(s *Server, request Request, done func(any, error))

// New returns a Server that drives l.
func New(l *state.Lab, files Files) *Server {
	s := &Server{lab: l, files: files}
	l.FollowRun(state.Listener(s.look))
	return s
}

// Handle takes a call.
func (s *Server) Handle(request Request) {
	s.queue = append(s.queue, request)
	s.look()
}

// look goes on with whatever can go on.
func (s *Server) look() {
	for {
		if i := slices.IndexFunc(s.waits, func(w wait) bool { return w.ready() }); i >= 0 {
			then := s.waits[i].then
			s.waits = slices.Delete(s.waits, i, i+1)
			then()
			continue
		}
		switch {
		case s.busy:
			return
		case len(s.trains) > 0 && (!s.lab.Status.Running || s.lab.Revision != s.revision):
			s.busy = true
			s.answerTrains(anyWork, s.release)
		case len(s.queue) > 0:
			s.busy = true
			request := s.queue[0]
			s.queue = slices.Delete(s.queue, 0, 1)
			s.begin(request)
		default:
			return
		}
	}
}

func (s *Server) begin(request Request) {
	done := func(result any, err error) {
		request.Reply(result, err)
		s.release()
	}
	if request.Call == "train" {
		s.train(request)
		s.release()
	} else if handle := handlerOf(request.Call); handle != nil {
		handle(s, request, done)
	} else {
		done(nil, problem.New("api-unknown-call", request.Call))
	}
}

// release lets the next call begin.
func (s *Server) release() {
	s.busy = false
	s.look()
}

// when calls then once ready says so, which may be at once.
func (s *Server) when(ready func() bool, then func()) {
	if ready() {
		then()
	} else {
		s.waits = append(s.waits, wait{ready, then})
	}
}

// next calls then once the Lab, which is in the middle of a change, says that this is over.
func (s *Server) next(then func()) {
	s.waits = append(s.waits, wait{func() bool { return true }, then})
}

// pressed reports whether a call waits that should not be kept waiting for a loss.
func (s *Server) pressed() bool {
	return slices.ContainsFunc(s.queue, func(r Request) bool {
		return slices.Contains([]string{"pause", "open", "set", "load", "train"}, r.Call)
	})
}

// text returns an argument that must be a string.
func (r Request) text(name string) (string, error) {
	text, ok := r.Text[name]
	if !ok {
		return "", problem.New("api-argument", r.Call, name, "string")
	}
	return text, nil
}
