package worker

import (
	"math"
	"slices"

	"melonlab/app/worker/call"
)

// AllOutputs asks for the output units of every row of the table, one row after
// another. A row whose outputs are not finite has NaN.
type AllOutputs struct{ call.Returns[[]float64] }

func (AllOutputs) answer(s *Server) ([]float64, error) {
	rows, width := s.run.Table.Rows(), len(s.run.Table.OutputUnits())
	block := s.run.BlockRows()
	outputs := make([]float64, 0, rows*width)
	for from := 0; from < rows; from += block {
		if from > 0 && s.interrupted() {
			return nil, errInterrupted
		}
		indices := make([]int, min(block, rows-from))
		for i := range indices {
			indices[i] = from + i
		}
		for _, p := range s.run.PredictRows(indices) {
			if p.Outputs == nil {
				p.Outputs = slices.Repeat([]float64{math.NaN()}, width)
			}
			outputs = append(outputs, p.Outputs...)
		}
	}
	return outputs, nil
}

// WholeHistory asks for the history of the loss: each epoch, followed by its
// training and held-out losses.
type WholeHistory struct{ call.Returns[[]float64] }

func (WholeHistory) answer(s *Server) ([]float64, error) {
	curve, done := s.run.WholeCurve(s.interrupted)
	if !done {
		return nil, errInterrupted
	}
	history := make([]float64, 0, 3*len(curve))
	for _, p := range curve {
		history = append(history, float64(p.Epoch), p.Train, p.HeldOut)
	}
	return history, nil
}
