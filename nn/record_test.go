package nn_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"melonlab/nn"
)

func TestRecordedNumbersFollowFromEachOther(t *testing.T) {
	eachModel(t, func(t *testing.T, s setup) {
		for _, s.Order = range []nn.Order{nn.Textbook, nn.InPlace} {
			s.sizes, s.rows, s.Batch, s.Shuffle = []int{2, 5, 4, 3}, 9, 4, true
			r := s.start(t)
			r.Run(4, nil)
			rec := r.Record(7)
			backward := r.net.Clone()
			must(t, backward.SetParams(rec.Backward))
			same(t, "outputs", rec.Layers[2].A, r.net.Predict(r.train.X).RawRowView(7))
			near(t, "losses", []float64{rec.RowLoss, rec.Loss}, []float64{
				definedLoss(r.net, rowsOf(r.train, []int{7}), s.Loss), definedLoss(r.net, rowsOf(r.train, rec.Rows), s.Loss),
			}, 1e-13)

			x, gradient := rec.Inputs, []float64(nil)
			for l, layer := range rec.Layers {
				var z, e mat.VecDense
				z.MulVec(r.net.Layers[l].Weights.T(), mat.NewVecDense(len(x), x))
				z.AddVec(&z, r.net.Layers[l].Biases)
				near(t, "Z", layer.Z, z.RawVector().Data, 1e-14)
				switch {
				case l < 2:
					e.MulVec(backward.Layers[l+1].Weights, mat.NewVecDense(s.sizes[l+2], rec.Layers[l+1].Delta))
					near(t, "Error", layer.Error, e.RawVector().Data, 1e-14)
				case s.Loss == nn.Squared:
					same(t, "output Error", layer.Error, floats.SubTo(make([]float64, 3), layer.A, rec.Targets))
				default:
					same(t, "output Delta", layer.Delta, floats.SubTo(make([]float64, 3), layer.A, rec.Targets))
				}
				if layer.Error != nil && r.net.Layers[l].Activation != nn.Softmax {
					near(t, "Delta", layer.Delta, floats.MulTo(make([]float64, len(layer.A)), layer.Error, layer.Slope), 1e-15)
				}
				for _, input := range append(slices.Clone(x), 1) {
					gradient = append(gradient, floats.ScaleTo(make([]float64, len(layer.A)), input, layer.Delta)...)
				}
				x = layer.A
			}
			near(t, "RowGradient", rec.RowGradient, gradient, 1e-15)
		}
	})
}

func TestContributions(t *testing.T) {
	for _, order := range []nn.Order{nn.Textbook, nn.InPlace} {
		r := setup{sizes: []int{2, 3, 2}, rows: 100, Config: nn.Config{Batch: 70, Shuffle: true, Order: order}}.start(t)
		for param := range nn.CountParams(r.net.Sizes()) {
			rec := r.NewRecorder(nn.RecordOptions{Row: 5, Params: []int{0, param}}).Run(nil)
			near(t, fmt.Sprint("mean for weight ", param), []float64{stat.Mean(rec.Contributions[1], nil)}, rec.Gradient[param:][:1], 1e-15)
			for _, i := range []int{0, 69} {
				near(t, "contribution", rec.Contributions[1][i:][:1], r.Record(rec.Rows[i]).RowGradient[param:][:1], 1e-16)
			}
		}
	}
}

func TestRecordARowAlone(t *testing.T) {
	s := setup{sizes: []int{2, 3, 2}, rows: 10, Config: nn.Config{Batch: 4, Shuffle: true, Optimizer: nn.Adam, L1: 0.1, L2: 0.3, Schedule: nn.Decay}}
	r := s.start(t)
	r.Run(7, nil)
	rec := r.NewRecorder(nn.RecordOptions{Row: 6, Alone: true, Params: []int{1}}).Run(nil)
	same(t, "rows", rec.Rows, []int{6})
	same(t, "gradient", rec.Gradient, r.Record(6).RowGradient)
	same(t, "contributions", rec.Contributions[0], rec.Gradient[1:2])
	same(t, "memory", rec.MemoryBefore, r.Record(6).MemoryBefore)

	// Adam's step, from the record's own numbers.
	before, after := rec.MemoryBefore, rec.MemoryAfter
	near(t, "corrections", []float64{after.Correction1, after.Correction2}, []float64{1 - math.Pow(0.9, 8), 1 - math.Pow(0.999, 8)}, 1e-15)
	for i, w := range rec.Before {
		penalty := 0.0
		if i < 6 || i >= 9 && i < 15 {
			penalty = s.L2*w + math.Copysign(s.L1, w)
		}
		g := rec.Gradient[i] + penalty
		v, squares := 0.9*before.Velocity[i]+0.1*g, 0.999*before.Squares[i]+0.001*g*g
		w -= rec.Rate[0] * v / after.Correction1 / (math.Sqrt(squares/after.Correction2) + 1e-8)
		near(t, "step", []float64{rec.Penalty[i], after.Velocity[i], after.Squares[i], rec.After[i]}, []float64{penalty, v, squares, w}, 1e-14)
	}
}

func TestRecordOfAStoppedRun(t *testing.T) {
	r := setup{sizes: []int{2, 3, 2}, rows: 10, Config: nn.Config{Stops: nn.Stops{Epochs: 2}}}.start(t)
	r.Train()
	rec := r.Record(0)
	r.SetStops(nn.Stops{Epochs: 3})
	r.Train()
	same(t, "After", rec.After, r.net.Params())
}

func TestADepartureIsTheUpdateOfATrainerSetUpThatWay(t *testing.T) {
	sizes := []int{2, 3, 2}
	usual := setup{sizes: sizes, rows: 10, Config: nn.Config{Batch: 4, Rate: []float64{0.5}}}.start(t)
	for name, test := range map[string]struct {
		nn.Departure
		nn.Config
	}{
		"in place":     {nn.Departure{Order: nn.InPlace}, nn.Config{Rate: []float64{0.5}, Order: nn.InPlace}},
		"fixed biases": {nn.Departure{ToggleBiases: true}, nn.Config{Rate: []float64{0.5}, FixedBiases: true}},
		"rates":        {nn.Departure{Rate: []float64{2, 1}}, nn.Config{Rate: []float64{2, 1}}},
		"a sum":        {nn.Departure{Scale: 4}, nn.Config{Rate: []float64{2}}},
	} {
		test.Batch = 4
		want := setup{sizes: sizes, rows: 10, Config: test.Config}.start(t).Record(0)
		same(t, name, usual.NewRecorder(nn.RecordOptions{Departure: &test.Departure}).Run(nil).Stepped, want.Stepped)
	}
	flat := usual.NewRecorder(nn.RecordOptions{Departure: &nn.Departure{NoSlope: []int{0}}}).Run(nil)
	same(t, "δ without its slope", flat.Layers[0].Delta, usual.Record(0).Layers[0].Error)
}
