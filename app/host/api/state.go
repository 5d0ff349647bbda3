package api

import (
	"math"

	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/app/worker"
	"melonlab/nn"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
	"melonlab/nn/problem"
)

// The exact loss of a large run takes long, so a call waits for it only if it
// takes at most so many multiplications (weights × rows).
const (
	pauseWork = 100_000_000
	openWork  = 1_000_000_000
	anyWork   = math.MaxInt
)

// describe gives the state, once the worker has caught up with the page.
func (s *Server) describe(work int, done func(Object)) {
	revision, broken := s.lab.Revision, s.lab.Breakdown() != nil
	state.Ask(s.lab, worker.CurrentWeights{}, func(weights []float64, err error) {
		// Asking again starts a new worker, but only once, as that may die too.
		died := !s.lab.Connected()
		if died && broken {
			s.next(func() { done(s.stateWith(nil)) })
			return
		}
		if died || err != nil && problem.From(err).Code == "overtaken" {
			s.next(func() { s.describe(work, done) })
			return
		}
		if err != nil || s.settled(work) {
			done(s.stateWith(weights))
			return
		}
		updates := s.lab.Status.Updates
		s.when(func() bool { return s.settled(work) || s.lab.Revision != revision }, func() {
			if s.lab.Revision != revision || s.lab.Status.Updates != updates {
				s.describe(work, done)
			} else {
				done(s.stateWith(weights))
			}
		})
	})
}

// describeRest is describe for a run that has just come to rest. Its checkpoint
// is on the way, if not here, which saves asking the worker for the weights.
func (s *Server) describeRest(work int, done func(Object)) {
	l, revision := s.lab, s.lab.Revision
	arrived := func() bool {
		p := l.Experiment.Progress
		return p != nil && p.State.Updates == l.Status.Updates && p.State.Stop == l.Status.Stop
	}
	movedOn := func() bool { return l.Revision != revision || l.Status.Running || l.Rewound() || !l.Connected() }
	s.when(func() bool {
		return movedOn() || l.Status.Updates == 0 || l.Status.Scores != nil || arrived() && s.settled(work)
	}, func() {
		if arrived() && !movedOn() {
			done(s.stateWith(l.Experiment.Progress.State.Params))
		} else {
			s.describe(work, done)
		}
	})
}

// seeking reports whether the worker is still replaying to the moment that the
// at key names. Until it is there, it speaks of another.
func (s *Server) seeking() bool { return s.lab.Status.Seeking && s.lab.Connected() }

// settled reports whether there is no moment or loss left to wait for.
func (s *Server) settled(work int) bool {
	status, e := s.lab.Status, s.lab.Experiment
	if s.seeking() && work > pauseWork {
		return s.pressed()
	}
	return status.Scores != nil || status.Running || status.Problem != nil || !s.lab.Connected() ||
		s.pressed() || nn.CountParams(e.Sizes())*e.Table.Rows() > work
}

func (s *Server) stateWith(weights []float64) Object {
	status, e := s.lab.Status, s.lab.Experiment
	var scores experiment.Scores
	if status.Scores != nil {
		scores = *status.Scores
	}
	state := Object{
		"updates": status.Updates, "epochs": status.Epochs,
		"loss": status.Loss, "accuracy": accuracy(scores, scores.Train), "heldOut": nil, "stopped": nil,
		"layers": layers(e.Sizes(), weights), "table": summary(e.Table), "notices": s.notices(),
	}
	if scores.HeldOut.Rows > 0 || status.Scores == nil && e.Settings.Holdout > 0 {
		state["heldOut"] = Object{"loss": status.HeldOutLoss, "accuracy": accuracy(scores, scores.HeldOut)}
	}
	if status.Stop != "" {
		state["stopped"] = string(status.Stop)
	} else if status.Paused {
		state["stopped"] = "paused"
	}
	return state
}

func accuracy(scores experiment.Scores, part experiment.Score) any {
	if !scores.Classifies || part.Rows == 0 {
		return nil
	}
	return float64(part.Right) / float64(part.Rows)
}

// layers splits weights, which a run that cannot start does not have.
func layers(sizes []int, weights []float64) []any {
	all := []any{}
	for i := 1; i < len(sizes) && len(weights) > 0; i++ {
		inputs, units := sizes[i-1], sizes[i]
		all = append(all, Object{"weights": Matrix{weights[:inputs*units], units}, "biases": weights[inputs*units:][:units]})
		weights = weights[(inputs+1)*units:]
	}
	return all
}

// summary describes a table. classes counts those of its category targets.
func summary(table *dataset.Table) Object {
	columns, classes := make([]any, len(table.Columns)), 0
	for i := range columns {
		c := &table.Columns[i]
		columns[i] = Object{"name": c.Name, "kind": string(c.Kind), "role": string(c.Role), "missing": c.CountMissing()}
		if c.Role == dataset.Target {
			classes += len(c.Categories)
		}
	}
	described := Object{"rows": table.Rows(), "classes": nil, "columns": columns}
	if classes > 0 {
		described["classes"] = classes
	}
	return described
}

// notices lists what the page has to say of the experiment and its run.
func (s *Server) notices() []any {
	all := []any{}
	add := func(code, text string) { all = append(all, Object{"code": code, "text": text}) }
	for _, notice := range s.lab.Notices {
		add(notice.Code, i18n.Error(notice))
	}
	for _, advice := range s.lab.Status.Advice {
		add(advice.Notice.Code, i18n.ErrorIn(s.lab.Experiment.Table, advice.Notice))
	}
	if s.lab.Status.Stop == nn.StopDiverged {
		add("diverged", i18n.T("status.diverged"))
	}
	switch status := s.lab.Status; {
	case status.Problem != nil:
		add(status.Problem.Code, i18n.Error(status.Problem))
	case status.Scores == nil && !status.Running:
		add("loss-pending", i18n.T("api.loss-pending"))
	}
	return all
}
