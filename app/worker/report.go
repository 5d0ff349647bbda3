package worker

import (
	"math"
	"slices"
	"time"

	"melonlab/nn"
	"melonlab/nn/experiment"
	"melonlab/nn/wire"
)

const (
	// frame is the least time between two snapshots in training.
	frame = time.Second / 30
	// flatOutFrame takes its place at the top pace: drawing would slow a machine of two cores.
	flatOutFrame    = time.Second / 12
	checkpointEvery = time.Second
	// checkpointPerWeight puts off the first checkpoint of a large network, as their cost does the later ones.
	checkpointPerWeight = 5 * time.Microsecond
	// Training gets at least this many times the time that reporting takes.
	trainingShare = 25
	// pacedShare takes its place while the pace leaves training time to spare.
	pacedShare = 4
	// cheapWork is the most multiplications that a score may take in training.
	cheapWork = 300_000
	// quickScore is how long a score may take without the page first being told
	// that the run rests, and quickWeights is the same for the size of a checkpoint.
	quickScore   = 2 * slice
	quickWeights = 200_000
	chartBuckets = 512
)

// A reporter is the part of a Server that decides what to tell the page, and when.
type reporter struct {
	idled                      bool // training has waited for its pace since the last snapshot
	unreported                 bool
	version                    int
	reportedVersion            int
	checkpointVersion          int
	nextReport, nextCheckpoint time.Time
	questions                  []*question
}

func (s *Server) period() time.Duration {
	if s.pace.Max {
		return flatOutFrame
	}
	return frame
}

func (s *Server) reportInTraining() {
	began := time.Now()
	if !s.unreported && s.version == s.reportedVersion && !s.unanswered() {
		s.nextReport = began.Add(frame)
		return
	}
	var scores *experiment.Scores
	if s.run.Work() <= cheapWork {
		scores = s.score(nil)
	}
	snapshot := s.snapshot(scores)
	snapshot.Answers = s.answer()
	withCheckpoint := began.After(s.nextCheckpoint)
	if withCheckpoint {
		snapshot.Checkpoint = s.checkpoint()
	}
	s.send(snapshot)
	s.unreported = false

	spent := time.Since(began)
	wait := trainingShare * spent
	if s.idled {
		wait, s.idled = pacedShare*spent, false
	}
	s.nextReport = began.Add(min(max(s.period(), wait), max(checkpointEvery, 4*spent)))
	if withCheckpoint {
		s.nextCheckpoint = began.Add(max(checkpointEvery, 4*trainingShare*spent))
	}
}

// reportAtRest tells the page everything, exactly. On a large run the quick
// parts go first, and a request may put the rest off.
func (s *Server) reportAtRest() {
	if s.run != nil && (len(s.run.Start) > quickWeights || s.score(s.within(quickScore)) == nil) {
		if s.version != s.reportedVersion {
			halted := s.snapshot(nil)
			halted.Version = s.reportedVersion // The page keeps its answers for the moment.
			s.Send(wire.Marshal(halted))
			s.Breathe()
		}
		s.sendAtRest(s.score(func() bool { return true }))
	}
	scores := s.score(s.interrupted)
	if s.run == nil || scores != nil {
		s.sendAtRest(scores)
		s.unreported = s.unanswered()
	}
}

func (s *Server) sendAtRest(scores *experiment.Scores) {
	answers := s.answer() // first, since one may close a large run's epoch
	snapshot := s.snapshot(scores)
	snapshot.Answers, snapshot.Checkpoint = answers, s.checkpoint()
	s.send(snapshot)
}

func (s *Server) send(snapshot Snapshot) {
	s.reportedVersion = s.version
	snapshot.Refusal, s.refusal = s.refusal, nil
	s.Send(wire.Marshal(snapshot))
}

// score returns nil if there is no run, or yield cuts it short.
func (s *Server) score(yield func() bool) *experiment.Scores {
	if s.run == nil || !s.survey.Complete(s.run, yield) {
		return nil
	}
	if scores, done := s.run.Score(yield); done {
		return &scores
	}
	return nil
}

// checkpoint returns nil if the page has it already.
func (s *Server) checkpoint() *Checkpoint {
	if s.run == nil || s.checkpointVersion == s.version {
		return nil
	}
	s.checkpointVersion = s.version
	return &Checkpoint{s.latest().Progress()}
}

func (s *Server) snapshot(scores *experiment.Scores) Snapshot {
	snapshot := Snapshot{Seq: s.seq, Version: s.version, SIMD: nn.SIMD, Status: s.status(scores)}
	if s.run != nil {
		snapshot.Curve = s.latest().Curve.Thinned(chartBuckets)
	}
	return snapshot
}

func (s *Server) status(scores *experiment.Scores) Status {
	status := Status{Problem: s.problem, Loss: math.NaN(), HeldOutLoss: math.NaN(), Scores: scores}
	if s.run == nil {
		return status
	}
	trainer := s.run.Trainer
	status.Running, status.Stop = s.running, trainer.Stopped()
	status.Paused = s.paused && !s.running && status.Stop == ""
	status.Updates, status.Epochs, status.UpdatesPerEpoch = trainer.Updates(), trainer.Epochs(), trainer.UpdatesPerEpoch()
	status.Rate = trainer.Rate()
	if s.present != nil {
		status.Present = s.present.Trainer.Updates()
	}
	if status.Seeking = s.seeking != nil; status.Seeking {
		status.Replayed, status.Running = s.seeking.Trainer.Updates(), slices.ContainsFunc(s.held, trains)
	}
	if scores != nil {
		status.Loss, status.HeldOutLoss = scores.Train.Loss, scores.HeldOut.Loss
	} else if s.running {
		status.Loss, status.HeldOutLoss = trainer.Loss()
		s.survey.Complete(s.run, func() bool { return true }) // a little with each snapshot
	}
	status.Advice = s.survey.Advise(s.run, status.Loss)
	return status
}
