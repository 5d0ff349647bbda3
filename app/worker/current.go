package worker

import "melonlab/nn/experiment"

// CurrentWeights asks for the weights, in the order of [nn.Network.Params].
type CurrentWeights struct{}

func (CurrentWeights) answer(s *Server) ([]float64, error) { return s.run.Network.Params(), nil }

// CurrentProgress asks for the point that training has reached, which a
// checkpoint can trail by a second. Looking back does not change it.
type CurrentProgress struct{}

func (CurrentProgress) answer(s *Server) (*experiment.Progress, error) {
	return s.latest().Progress(), nil
}
