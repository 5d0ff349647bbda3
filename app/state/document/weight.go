package document

import (
	"melonlab/app/worker"
	"melonlab/nn/experiment"
	"melonlab/nn/experiment/key"
)

// SetWeight changes one weight or bias at the moment on screen. Before the first
// update, that gives the run another start.
func (d *Document) SetWeight(edit experiment.WeightEdit) error {
	e := d.Experiment()
	if e.View.Locks(key.Weights) {
		return experiment.Locked(key.Weights)
	}
	untrained := e.Progress == nil && d.run.Status().Updates == 0 && !d.run.Training()
	if untrained || e.At == experiment.After(0) && !d.run.Ordered() {
		return d.setStartWeight(edit) // at once, so that a press of Train which follows is for the new run
	}
	d.run.EditWeight(edit, func(edited worker.Edited, err error) {
		d.notices.Report(err)
		if err != nil {
			return
		}
		if !edited.AtStart || edited.Progress != nil {
			d.rememberRun(edited.Before)
		}
		if edited.AtStart { // The page had not heard that yet.
			training := d.run.Training()
			d.notices.Report(d.setStartWeight(edit))
			if training {
				d.Resume(d.goal)
			}
		}
	})
	return nil
}

func (d *Document) setStartWeight(edit experiment.WeightEdit) error {
	next, err := d.Experiment().WithStartWeight(edit)
	if err != nil {
		return err
	}
	return d.Edit(next)
}
