package nn_test

import (
	"fmt"
	"testing"

	"melonlab/nn"
)

func TestOutputsArePredictionsAndFinishEvaluating(t *testing.T) {
	for _, batch := range []int{0, 16} {
		t.Run(fmt.Sprint("batch ", batch), func(t *testing.T) {
			s := setup{
				sizes: []int{4, 6, 3}, output: nn.Softmax, rows: 150, heldOut: 70,
				Config: nn.Config{Batch: batch, Shuffle: true, Loss: nn.CrossEntropy},
			}
			r, twin := s.start(t), s.start(t)
			r.Run(3, nil)
			twin.Run(3, nil)
			r.InterruptOften()
			for range 2 { // The second time, the losses are known.
				for part, data := range []nn.Data{r.train, r.heldOut} {
					want := r.net.Predict(data.X)
					for row := 0; row < data.Rows(); {
						outputs := r.Outputs(part == 1, row)
						for i := range outputs.RawMatrix().Rows {
							same(t, "outputs", outputs.RawRowView(i), want.RawRowView(row))
							row++
						}
					}
				}
				same(t, "losses", fmt.Sprint(r.Evaluate(always)), fmt.Sprint(twin.Evaluate(nil)))
			}
		})
	}
}
