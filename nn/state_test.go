package nn_test

import (
	"math"
	"testing"

	"melonlab/nn"
	"melonlab/nn/problem"
)

func TestRestoreRefusesDamage(t *testing.T) {
	r := setup{
		sizes: []int{2, 3, 1}, output: nn.Linear, rows: 10, heldOut: 4,
		Config: nn.Config{Batch: 3, Optimizer: nn.Adam, Schedule: nn.BoldDriver, Stops: nn.Stops{Patience: 50}},
	}.start(t)
	r.Run(10, nil)
	want := r.State()
	for _, test := range []struct {
		field  string
		damage func(*nn.State)
	}{
		{"Params", func(s *nn.State) { s.Params = s.Params[1:] }},
		{"Params", func(s *nn.State) { s.Params[0] = math.NaN() }},
		{"Params", func(s *nn.State) { s.Params[12] = 1e200 }},
		{"Updates", func(s *nn.State) { s.Updates = -1 }},
		{"Updates", func(s *nn.State) { s.Updates = math.MaxInt }},
		{"Rate", func(s *nn.State) { s.Rate = []float64{1, 2, 3} }},
		{"Reported", func(s *nn.State) { s.Reported-- }},
		{"Reported", func(s *nn.State) { s.Reported++ }},
		{"Stop", func(s *nn.State) { s.Stop = "bored" }},
		{"Stop", func(s *nn.State) { s.Stop = nn.StopTarget }},
		{"Loss", func(s *nn.State) { s.EpochLoss = math.Inf(1) }},
		{"Memory", func(s *nn.State) { s.Memory = nil }},
		{"Memory", func(s *nn.State) { s.Memory = append(s.Memory, 0) }},
		{"Memory", func(s *nn.State) { s.Memory[0] = math.Inf(1) }},
		{"Memory", func(s *nn.State) { s.Memory[len(s.Params)] = -1 }},
		{"Memory", func(s *nn.State) { s.Memory[len(s.Memory)-1] = 2 }},
		{"Boost", func(s *nn.State) { s.Boost = -1 }},
		{"Start", func(s *nn.State) { s.Start = nil }},
		{"Start", func(s *nn.State) { s.Start = s.Start[:3] }},
		{"Best", func(s *nn.State) { s.Best = s.Best[1:] }},
		{"Best", func(s *nn.State) { s.BestEpoch = 99 }},
		{"Previous", func(s *nn.State) { s.Previous = s.Params }},
	} {
		damaged := r.State()
		test.damage(&damaged)
		same(t, "problem", problem.From(r.Restore(damaged)), problem.New("training-state-invalid", test.field))
		same(t, "state after a refusal", r.State(), want)
	}
}

func TestStateOfOnlyParamsIsAStart(t *testing.T) {
	eachRun(t, func(t *testing.T, s setup) {
		r := s.start(t)
		start := nn.State{Params: r.net.Params()}
		r.Train()
		want := r.State()
		must(t, r.Restore(start))
		r.Train()
		same(t, "state", r.State(), want)
	})
}

func TestStateHoldsOnlyWhatIsUsed(t *testing.T) {
	r := setup{sizes: []int{2, 3, 1}, rows: 10, heldOut: 4, Config: nn.Config{Batch: 3}}.start(t)
	r.Run(6, nil)
	s := r.State()
	same(t, "values", []int{len(s.Params), len(s.Memory), len(s.Start), len(s.Best), len(s.Previous)}, []int{13, 0, 0, 0, 0})
}
