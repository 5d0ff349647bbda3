package worker

import (
	"melonlab/app/worker/call"
	"melonlab/nn/experiment"
)

// CurrentWeights asks for the weights of the moment that the status is of, in the
// order of [nn.Network.Params].
type CurrentWeights struct{ call.Returns[[]float64] }

func (CurrentWeights) answer(s *Server) ([]float64, error) { return s.run.Network.Params(), nil }

// CurrentProgress asks for the point that training has reached, which a
// checkpoint can trail by a second. Looking back does not change it.
type CurrentProgress struct {
	call.Returns[*experiment.Progress]
}

func (CurrentProgress) answer(s *Server) (*experiment.Progress, error) {
	return s.latest().Progress(), nil
}

// ShownRun asks for the run up to the moment on screen, with the rate and the stop
// rules that it had then. The setup lacks its table and start.
type ShownRun struct{ call.Returns[experiment.Setup] }

func (ShownRun) answer(s *Server) (experiment.Setup, error) {
	return experiment.Setup{Settings: s.run.Settings, Progress: s.run.Progress()}, nil
}
