package worker

import "melonlab/nn/experiment"

// PredictRows asks for the predictions for Count rows of the table.
type PredictRows struct{ From, Count int }

func (q PredictRows) answer(s *Server) ([]experiment.Prediction, error) {
	rows := make([]int, q.Count)
	for i := range rows {
		rows[i] = q.From + i
	}
	return s.run.PredictRows(rows), nil
}

// PredictCells asks for the prediction for a row with a cell for each column.
type PredictCells struct{ Cells []float64 }

func (q PredictCells) answer(s *Server) (experiment.Prediction, error) {
	return s.run.Predict(q.Cells), nil
}
