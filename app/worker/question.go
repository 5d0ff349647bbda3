package worker

import (
	"errors"
	"reflect"
	"slices"

	"melonlab/nn/problem"
	"melonlab/nn/wire"
)

// A Question is something that a view wants to know of the run, with an answer
// of type A. Both are plain data, and each kind is listed in [answerers].
type Question[A any] interface {
	// answer may poll s.interrupted during long work, and then return errInterrupted
	// to be asked again.
	answer(s *Server) (A, error)
}

var (
	errInterrupted = errors.New("interrupted")
	// errUnfinished sends what a standing question has so far, and asks it again.
	errUnfinished = errors.New("unfinished")
)

// Asked is a Question on its way to the worker.
type Asked struct {
	ID   int
	Kind string
	Body []byte
	// A standing question is answered anew whenever the run changes, until it is
	// forgotten or another run opens.
	Standing bool
}

// An Answer is the reply to the question with the same ID.
type Answer struct {
	ID      int
	Body    []byte
	Problem *problem.Problem
}

// Pose returns a question in the form that a Request carries.
func Pose[A any](q Question[A]) Asked {
	return Asked{Kind: reflect.TypeOf(q).Name(), Body: wire.Marshal(q)}
}

// Read returns the value of an answer.
func Read[A any](answer Answer) (A, error) {
	if answer.Problem != nil {
		var none A
		return none, answer.Problem
	}
	return decode[A](answer.Body), nil
}

// An answerer answers one kind of question, in encoded form.
type answerer struct {
	kind   string
	answer func(s *Server, body []byte) ([]byte, error)
}

func answers[Q Question[A], A any]() answerer {
	return answerer{reflect.TypeFor[Q]().Name(), func(s *Server, body []byte) ([]byte, error) {
		value, err := decode[Q](body).answer(s)
		return wire.Marshal(value), err
	}}
}

// A question is Asked, and waits in the Server.
type question struct {
	Asked
	answeredAt int // the version
}

func (s *Server) ask(asked Asked) {
	s.questions = append(s.questions, &question{Asked: asked})
	if !asked.Standing {
		s.nextReport = s.breath // Someone waits for the reply.
	}
}

func (s *Server) forget(id int) {
	s.questions = slices.DeleteFunc(s.questions, func(q *question) bool { return q.ID == id })
}

func (s *Server) unanswered() bool {
	return slices.ContainsFunc(s.questions, func(q *question) bool { return q.answeredAt != s.version })
}

// answer returns the answers that the page lacks.
func (s *Server) answer() []Answer {
	var replies []Answer
	kinds := answerers()
	for _, q := range slices.Clone(s.questions) {
		if q.answeredAt == s.version {
			continue
		}
		reply := Answer{ID: q.ID, Problem: s.problem}
		if s.run != nil {
			kind := kinds[slices.IndexFunc(kinds, func(a answerer) bool { return a.kind == q.Kind })]
			body, err := kind.answer(s, q.Body)
			if errors.Is(err, errInterrupted) {
				continue
			}
			if errors.Is(err, errUnfinished) {
				replies = append(replies, Answer{ID: q.ID, Body: body})
				continue
			}
			reply.Body, reply.Problem = body, problem.From(err)
		}
		replies = append(replies, reply)
		if q.answeredAt = s.version; !q.Standing {
			s.forget(q.ID)
		}
	}
	return replies
}
