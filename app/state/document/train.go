package document

import (
	"strconv"

	"melonlab/app/worker"
	"melonlab/nn"
	"melonlab/nn/experiment"
	"melonlab/nn/experiment/key"
	"melonlab/nn/problem"
)

// Train is the main button: it trains to the end. A run that a rule has stopped
// starts again, or goes on if a weight has been edited since.
func (d *Document) Train() {
	if d.report != nil && d.report.seen {
		d.DismissReport()
	}
	d.train(worker.ToTheEnd, d.view.Get().Pace, func() {
		d.notices.Report(d.liftStop())
		d.train(worker.ToTheEnd, d.view.Get().Pace, nil)
	})
}

// Resume trains towards a goal. A stopped run stays stopped.
func (d *Document) Resume(goal worker.Goal) { d.train(goal, d.view.Get().Pace, nil) }

// ResumeAtFullSpeed is Resume to the end, whatever the pace.
func (d *Document) ResumeAtFullSpeed() { d.train(worker.ToTheEnd, experiment.MaxPace, nil) }

// Autorun starts training if the view says so.
func (d *Document) Autorun() {
	if d.view.Get().Autorun {
		d.Resume(worker.ToTheEnd)
	}
}

// train calls ifStopped if the worker finds the run stopped, and the user has given no other order since.
func (d *Document) train(goal worker.Goal, pace experiment.Pace, ifStopped func()) {
	d.goal = goal
	d.run.Train(goal, pace, func(started worker.Started) {
		if started.Dropped != nil {
			d.rememberRun(*started.Dropped)
		}
		if started.Stopped && ifStopped != nil && !d.run.Ordered() {
			ifStopped()
		}
	})
}

// liftStop lets a stopped run train, without dropping an edit that has had no training yet.
func (d *Document) liftStop() error {
	e, status := d.Experiment(), d.run.Status()
	if !status.Edited {
		d.Reset()
		return nil
	}
	if more := min(2*status.Epochs, experiment.MaxEpochs); status.Stop == nn.StopEpochs && more > status.Epochs && !e.View.Locks(key.Epochs) {
		next, err := e.With(key.Epochs, strconv.Itoa(more))
		if err != nil {
			return err
		}
		return d.commit(next, intent{})
	}
	next, err := e.WithStart(e.Progress.State.Params)
	if err != nil {
		return err
	}
	return d.commit(next, intent{what: problem.New("edited-weights-start")})
}

// Reset goes back to the same start.
func (d *Document) Reset() {
	resets := d.resets
	d.notices.Report(d.Edit(d.Experiment()))
	d.countResets(resets + 1)
}
