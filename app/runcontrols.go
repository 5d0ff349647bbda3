//go:build js

package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/app/ui"
	"melonlab/app/worker"
)

// runControls start, step and restart training.
type runControls struct {
	app.Compo
	Lab *state.Lab
}

func (c *runControls) OnMount(app.Context) { c.Lab.FollowRun(c) }

func (c *runControls) Render() app.UI {
	l := c.Lab
	cannot, stopped := l.Status.Problem != nil, l.Status.Stop != "" && !l.Rewound()
	towards := func(goal worker.Goal) func() { return func() { l.Train(goal) } }
	train := &ui.Button{ID: "train", Class: "primary", Icon: ui.Play, Label: i18n.T("run.train"),
		Disabled: cannot, OnClick: towards(worker.ToTheEnd)}
	if l.Status.Running {
		train.Icon, train.Label, train.OnClick = ui.Pause, i18n.T("run.pause"), l.Pause
	} else if l.Rewound() {
		train.Label = i18n.T("rewind.train")
	} else if stopped {
		train.Label = i18n.T("run.again")
	}
	return app.Div().Class("run-controls").Role("group").Aria("label", i18n.T("run.title")).Body(
		train,
		&ui.Button{ID: "one-update", Class: "stacked", Icon: ui.Step, Label: i18n.T("run.update"),
			Disabled: cannot || stopped, OnClick: towards(worker.OneUpdate)},
		&ui.Button{ID: "one-epoch", Class: "stacked", Icon: ui.Skip, Label: i18n.T("run.epoch"),
			Disabled: cannot || stopped, OnClick: towards(worker.OneEpoch)},
		&ui.Button{ID: "reset", Class: "stacked", Icon: ui.Restart, Label: i18n.T("run.reset"), OnClick: l.Reset},
		&ui.Button{ID: "new-start", Class: "stacked", Icon: ui.Dice, Label: i18n.T("run.new-start"),
			Disabled: l.Experiment.Locks("seed"), OnClick: func() { l.Report(l.NewStart()) }},
	)
}
