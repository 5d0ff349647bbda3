package worker

import (
	"melonlab/app/worker/call"
	"melonlab/nn/experiment"
)

// PredictRows asks for the predictions for some rows of the table.
type PredictRows struct {
	call.Returns[[]experiment.Prediction]
	Rows []int
}

func (q PredictRows) answer(s *Server) ([]experiment.Prediction, error) {
	return s.run.PredictRows(q.Rows), nil
}

// PredictCells asks for the prediction for a row with a cell for each column.
type PredictCells struct {
	call.Returns[experiment.Prediction]
	Cells []float64
}

func (q PredictCells) answer(s *Server) (experiment.Prediction, error) {
	return s.run.Predict(q.Cells), nil
}

// DoubtCells asks which cells of such a row the training rows do not vouch for.
type DoubtCells struct {
	call.Returns[[]experiment.Doubt]
	Cells []float64
}

func (q DoubtCells) answer(s *Server) ([]experiment.Doubt, error) { return s.run.Doubts(q.Cells), nil }
