package state

import (
	"math"
	"slices"
	"strings"

	"melonlab/app/worker"
	"melonlab/nn/dataset"
	"melonlab/nn/problem"
	"melonlab/nn/wire"
)

// connection is the part of a Lab that talks to the worker.
type connection struct {
	send      func([]byte) // nil without a living worker
	sentTable *dataset.Table
	seq       int // of the last request
	openSeq   int // of the request that opened the run on screen
	goalSeq   int // of the last request that started or paused it
	questions map[int]*question
	breakdown *problem.Problem
}

// Breakdown says how a worker died, if one has since training was last started.
func (l *Lab) Breakdown() *problem.Problem { return l.breakdown }

// Train trains towards a goal at the experiment's pace. A run that a rule has
// stopped starts again.
func (l *Lab) Train(goal worker.Goal) {
	if l.Status.Stop != "" && !l.Rewound() {
		l.Reset()
	}
	l.Resume(goal)
}

// Resume is Train, except that a stopped run stays stopped.
func (l *Lab) Resume(goal worker.Goal) { l.ResumeAt(goal, l.pace()) }

// ResumeAt is Resume at a given pace.
func (l *Lab) ResumeAt(goal worker.Goal, pace worker.Pace) {
	if broken := l.breakdown; broken != nil { // Its notice asks for just this.
		l.breakdown, l.Notices = nil, slices.DeleteFunc(l.Notices, func(p *problem.Problem) bool { return p == broken })
		l.notifyEdit()
	}
	if l.stepAlong(goal) {
		return
	}
	if l.Rewound() {
		l.branch()
	}
	l.request(worker.Request{Pace: &pace})
	l.goalSeq = l.request(worker.Request{Goal: goal})
	l.Status.Running = l.Status.Problem == nil
	l.notifyRun()
}

// Pause stops training. Status.Running turns false when the worker has answered.
func (l *Lab) Pause() {
	if l.Status.Running {
		l.goalSeq = l.request(worker.Request{Goal: worker.Pause})
	}
}

func (l *Lab) pace() worker.Pace {
	return worker.Pace{Max: l.Experiment.Get("pace") == "max", PerSecond: l.Experiment.Number("pace")}
}

func (l *Lab) sendPace() { l.request(worker.Request{Pace: new(l.pace())}) }

// request sends a request and returns its number. If the worker has died, a new
// one first takes up the run from its last checkpoint.
func (l *Lab) request(request worker.Request) int {
	if l.send == nil {
		l.openRun()
	}
	l.seq++
	request.Seq = l.seq
	l.send(wire.Marshal(request))
	return l.seq
}

func (l *Lab) openRun() {
	if l.send == nil {
		l.send, l.sentTable = l.host.StartWorker(l.receive, l.workerFailed), nil
	}
	setup := l.Experiment.Setup
	var reuses []worker.Reuse
	setup.Table, reuses = worker.Strip(setup.Table, l.sentTable)
	l.sentTable = l.Experiment.Table
	l.openSeq = l.request(worker.Request{Open: &setup, Reuses: reuses})
	l.Status, l.Curve = worker.Status{Loss: math.NaN(), HeldOutLoss: math.NaN()}, nil
	if l.Rewound() {
		l.sendMoment()
	}
	l.dropQuestions(problem.New("overtaken"))
}

func (l *Lab) receive(data []byte) {
	snapshot, err := wire.Unmarshal[worker.Snapshot](data)
	if err != nil {
		l.workerFailed(err)
		return
	}
	if snapshot.Seq < l.openSeq {
		return
	}
	if snapshot.Seq < l.goalSeq {
		snapshot.Status.Running = l.Status.Running
	}
	l.Status, l.Curve, l.Kernel = snapshot.Status, snapshot.Curve, "plain"
	if snapshot.SIMD {
		l.Kernel = "simd"
	}
	if snapshot.Checkpoint != nil {
		l.Experiment.Progress = snapshot.Checkpoint.Progress
	}
	l.takeAnswers(snapshot.Version, snapshot.Answers)
	if snapshot.Refusal != nil {
		l.refused(snapshot.Refusal)
	}
	l.notifyRun()
}

func (l *Lab) workerFailed(reason error) {
	failure := problem.New("worker-failed", reason)
	if strings.Contains(reason.Error(), "out of memory") {
		failure = problem.New("worker-out-of-memory")
	}
	l.send, l.Status.Running, l.breakdown = nil, false, failure
	l.dropQuestions(failure)
	l.Report(failure)
}
