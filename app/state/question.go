package state

import (
	"bytes"
	"maps"
	"slices"

	"melonlab/app/worker"
	"melonlab/nn/problem"
)

// ErrPending stands for an answer that has not come yet.
var ErrPending = problem.New("pending")

// A question has been sent to the worker. A standing one has a view, and any
// other has a reply.
type question struct {
	worker.Asked
	reply func(worker.Answer)

	view    View
	answer  *worker.Answer
	version int // of the answer
	value   any // the answer, once read
}

// Ask asks the worker a question once. done gets an error if the experiment is
// replaced first. By then Status is as new as the answer.
func Ask[A any](l *Lab, q worker.Question[A], done func(A, error)) {
	l.pose(&question{Asked: worker.Pose(q), reply: func(answer worker.Answer) { done(worker.Read[A](answer)) }})
}

// Watch returns the answer to a question for the run as it is now, or an error
// such as [ErrPending], and updates the view whenever that changes. Call it as
// the view renders; a view has one question of each kind.
func Watch[A any](l *Lab, view View, q worker.Question[A]) (A, error) {
	watched := l.standing(view, worker.Pose(q))
	if value, ok := watched.value.(A); ok {
		return value, nil
	}
	if watched.answer == nil {
		var none A
		return none, ErrPending
	}
	value, err := worker.Read[A](*watched.answer)
	if err == nil {
		watched.value = value
	}
	return value, err
}

func (l *Lab) standing(view View, asked worker.Asked) *question {
	for _, q := range l.questions {
		if q.view == view && q.Kind == asked.Kind {
			if bytes.Equal(q.Body, asked.Body) {
				return q
			}
			l.forget(q)
		}
	}
	asked.Standing = true
	q := &question{Asked: asked, view: view}
	if l.send != nil { // Drawing must not restart a worker that keeps dying.
		l.pose(q)
	}
	return q
}

func (l *Lab) pose(q *question) {
	if l.send == nil {
		l.openRun()
	}
	q.ID = l.seq + 1
	l.questions[q.ID] = q
	l.request(worker.Request{Ask: &q.Asked})
}

func (l *Lab) forget(q *question) {
	delete(l.questions, q.ID)
	l.request(worker.Request{Forget: q.ID})
}

func (l *Lab) takeAnswers(version int, answers []worker.Answer) {
	for _, answer := range answers {
		if q := l.questions[answer.ID]; q != nil && q.Standing {
			q.answer, q.version, q.value = &answer, version, nil
			q.view.Update()
		}
	}
	for _, q := range l.questions {
		switch {
		case !q.Standing:
		case !q.view.Mounted():
			l.forget(q)
		case q.answer != nil && q.version != version:
			q.answer, q.value = nil, nil
			q.view.Update()
		}
	}
	// Replies go last, since they may do anything to the Lab.
	for _, answer := range answers {
		if q := l.questions[answer.ID]; q != nil && !q.Standing {
			delete(l.questions, q.ID)
			q.reply(answer)
		}
	}
}

// dropQuestions ends all questions, as the worker does when a run opens.
func (l *Lab) dropQuestions(why *problem.Problem) {
	dropped := l.questions
	l.questions = map[int]*question{}
	for _, id := range slices.Sorted(maps.Keys(dropped)) {
		if q := dropped[id]; !q.Standing {
			q.reply(worker.Answer{Problem: why})
		} else if q.view.Mounted() {
			q.view.Update()
		}
	}
}
