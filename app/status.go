//go:build js

package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/panel/results"
	"melonlab/app/state"
	"melonlab/app/ui"
	"melonlab/app/worker"
	"melonlab/nn"
	"melonlab/nn/experiment"
)

// lossDigits tells 0.01499999 from a target of 0.015.
const lossDigits = 7

// status shows how far the run has come, how well it does and why it stopped.
type status struct {
	app.Compo
	Lab *state.Lab
}

func (s *status) OnMount(app.Context) { s.Lab.FollowRun(s) }

func (s *status) Render() app.UI {
	state, e := s.Lab.Status, s.Lab.Experiment
	stopped := string(state.Stop)
	if state.Paused && !state.Running {
		stopped = "paused"
	}
	return app.Div().Class("status-bar").Body(
		app.Elem("dl").Class("figures").Body(figures(state, e)...),
		app.Div().Class("verdict-line").Body(
			app.P().Attr("id", "status").Role("status").DataSet("stopped", stopped).DataSet("running", state.Running).
				DataSet("problem", state.Problem != nil).DataSet("rewound", state.Present > 0).Text(whyStopped(state, e)),
			ui.When(state.Stop == nn.StopDiverged && !e.Locks("rate"), s.lowerRate()),
			ui.When(s.Lab.Rewound(), &ui.Button{ID: "present", Icon: ui.Skip, Label: i18n.T("rewind.return"), OnClick: s.Lab.ReturnToPresent}),
		),
	)
}

func figures(state worker.Status, e experiment.Experiment) []app.UI {
	figure := func(id, value string) app.UI {
		return app.Div().DataSet("figure", id).Body(
			app.Elem("dt").Text(i18n.T("status."+id)), app.Elem("dd").Attr("id", "figure-"+id).Text(value))
	}
	var scores experiment.Scores
	if state.Scores != nil {
		scores = *state.Scores
	}
	shown := []app.UI{
		figure("epochs", i18n.Count(state.Epochs)),
		figure("updates", i18n.Count(state.Updates)),
		figure("loss", i18n.Number(state.Loss, lossDigits)),
	}
	for _, f := range results.Headline(e.Table, scores.Train, false) {
		shown = append(shown, figure(f.Name, f.Value))
	}
	if e.Settings.Holdout > 0 {
		shown = append(shown, figure("held-out-loss", i18n.Number(state.HeldOutLoss, lossDigits)))
		for _, f := range results.Headline(e.Table, scores.HeldOut, true) {
			shown = append(shown, figure("held-out-"+f.Name, f.Value))
		}
	}
	return shown
}

func whyStopped(state worker.Status, e experiment.Experiment) string {
	switch {
	case state.Problem != nil:
		return i18n.Error(state.Problem)
	case state.Seeking:
		return i18n.T("rewind.seeking", int(e.Number("at")), state.Replayed)
	case state.Present > 0:
		return i18n.T("rewind.status", state.Updates, state.Present)
	case state.Running:
		return i18n.T("status.running")
	case state.Stop == nn.StopTarget && state.UpdatesPerEpoch == 1:
		// The pass that finds the loss below the target makes no update.
		return i18n.T("status.target-pass", e.Get("target"), state.Updates, state.Updates+1)
	case state.Stop == nn.StopTarget:
		return i18n.T("status.target", e.Get("target"), state.Updates)
	case state.Stop == nn.StopEpochs:
		return i18n.T("status.epochs-done", e.Settings.Stops.Epochs)
	case state.Stop == nn.StopPatience:
		return i18n.T("status.patience", e.Settings.Stops.Patience)
	case state.Stop == nn.StopDiverged:
		return i18n.T("status.diverged")
	case state.Paused && state.Updates > 0:
		return i18n.T("status.paused", state.Updates)
	}
	return i18n.T("status.ready")
}

// lowerRate offers to train again at a tenth of the rate.
func (s *status) lowerRate() app.UI {
	rate := experiment.ScaledRate(s.Lab.Experiment.Settings.Rate, 0.1)
	return &ui.Button{ID: "lower-rate", Label: i18n.T("status.lower-rate", rate), OnClick: func() {
		s.Lab.Reset()
		s.Lab.Report(s.Lab.Set("rate", rate))
		s.Lab.Train(worker.ToTheEnd)
	}}
}
