package tune_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"melonlab/nn/assess"
	"melonlab/nn/compare"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
	"melonlab/nn/experiment/experimenttest"
	"melonlab/nn/problem"
	"melonlab/nn/tune"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// own returns an experiment on inputs from −1 to 1, and a function of them with a little noise.
func own(rows, inputs int, f func(x []float64) float64) experiment.Experiment {
	random, table := rand.New(rand.NewPCG(1, 2)), &dataset.Table{Columns: make([]dataset.Column, inputs+1)}
	for i := range table.Columns {
		table.Columns[i] = dataset.Column{Name: "x" + dataset.FormatNumber(float64(i)), Kind: dataset.Number, Role: dataset.Input}
	}
	table.Columns[inputs].Role = dataset.Target
	for range rows {
		x := make([]float64, inputs)
		for i := range x {
			x[i] = 2*random.Float64() - 1
		}
		for i, cell := range append(x, f(x)+0.01*random.NormFloat64()) {
			table.Columns[i].Cells = append(table.Columns[i].Cells, cell)
		}
	}
	return must(experimenttest.Open("").WithNewTable(table))
}

func wave(x []float64) float64 { return math.Sin(12 * x[0]) }

func TestItLearnsAWaveAndALinkHoldsTheChoice(t *testing.T) {
	chosen := must(tune.Run(own(60, 1, wave)))
	result := must(compare.Job{Setup: experimenttest.Open(must(chosen.Link())).Setup}.Run(nil))
	if r2 := result.HeldOut.Score.Targets[0].R2; r2 < 0.99 {
		t.Errorf("R² is %v with %s", r2, chosen.Query())
	}
}

func TestItLearnsMoreWavesThanTheDefaultCan(t *testing.T) {
	e := own(100, 1, func(x []float64) float64 { return math.Sin(37 * x[0]) })
	r2 := func(e experiment.Experiment) float64 {
		return must(compare.Job{Setup: e.Setup}.Run(nil)).HeldOut.Score.Targets[0].R2
	}
	if before, after := r2(e), r2(must(tune.Run(e))); before > 0.9 || after < 0.99 {
		t.Errorf("R² went from %v to %v", before, after)
	}
}

func TestTheRowsThatGiveTheScoreHaveNoPartInTheSearch(t *testing.T) {
	for _, rows := range []int{30, 60} {
		e := own(rows, 2, wave)
		search := must(tune.Plan(e))
		first := must(search.Entries[0].Run())
		chosen := must(search.Choose(e, []*compare.Summary{&first}))
		method := assess.MethodOf(chosen)
		_, scored := e.Settings.Split.Hold(e.Table, e.Table.Labelled(), chosen.Settings.Holdout+method.Holdout, chosen.Settings.Seed)
		if method.CrossValidate || len(scored) < rows/5 || chosen.Settings.Holdout != e.Settings.Holdout {
			t.Fatalf("%d rows: scored by %+v on %d", rows, method, len(scored))
		}
		// Other inputs in those rows would change every result that saw them.
		spoilt := search.Entries[0]
		for _, row := range scored {
			spoilt.Experiment.Table = spoilt.Experiment.Table.WithCell(row, 0, 1000)
		}
		if again := must(spoilt.Run()); again.Seeds < 2 || again.HeldOut.Error != first.HeldOut.Error {
			t.Errorf("%d rows: the error went from %v to %v", rows, first.HeldOut.Error, again.HeldOut.Error)
		}
	}
}

func TestAnOutlierAmongTheRowsThatGiveTheScoreChangesNoPlan(t *testing.T) {
	for _, holdout := range []float64{0, 0.2} {
		e := own(200, 2, wave)
		e.Settings.Holdout = holdout
		_, scored := e.Settings.Split.Hold(e.Table, e.Table.Labelled(), compare.ReserveOf(e).Share, e.Settings.Seed)
		want := must(tune.Plan(e)).Entries[0].Experiment.Get("activation")
		e.Table = e.Table.WithCell(scored[0], 0, 1000)
		if got := must(tune.Plan(e)).Entries[0].Experiment.Get("activation"); got != want {
			t.Errorf("with holdout=%v, the default went from %s to %s", holdout, want, got)
		}
	}
}

func TestANearTieGoesToTheLinearNetworkOrElseTheDefault(t *testing.T) {
	search := must(tune.Plan(own(125, 2, wave))) // Luck moves a figure on its 100 training rows by a tenth.
	if len(search.Entries[1].Experiment.Settings.Hidden) > 0 {
		t.Fatal("the second entry is not linear")
	}
	failed := math.NaN()
	for _, c := range []struct {
		errors []float64
		want   int
	}{
		{[]float64{1, 1.02, 0.96}, 1},
		{[]float64{1, 1.04, 0.96}, 0},
		{[]float64{1, 1.04, 0.94}, 2},
		{[]float64{failed, 2, 1}, 2},
		{[]float64{math.Inf(1), failed, failed}, -1},
	} {
		summaries := make([]*compare.Summary, len(c.errors))
		for i, rmse := range c.errors {
			if !math.IsNaN(rmse) {
				summaries[i] = &compare.Summary{HeldOut: compare.Outcome{Error: compare.Spread{Median: rmse}}}
			}
		}
		if got := search.Winner(summaries); got != c.want {
			t.Errorf("of %v, entry %d wins, want %d", c.errors, got, c.want)
		}
	}
}

func TestASeriesIsTriedOnItsEarlierRows(t *testing.T) {
	e := experimenttest.Open("data=co2")
	for _, entry := range must(tune.Plan(e)).Entries {
		rest := entry.Reserve.Rest(e.Table)
		if !slices.Equal(rest, e.Parts().Train) || entry.Experiment.Settings.Split != dataset.Last || entry.Experiment.Table.Lags != e.Table.Lags {
			t.Errorf("%s is tried on %d rows", entry.Experiment.Query(), len(rest))
		}
	}
}

func TestALargeTableIsSampled(t *testing.T) {
	e := own(30_000, 3, wave)
	search := must(tune.Plan(e))
	if rows := len(search.Entries[0].Reserve.Rest(e.Table)); rows != 4000 || len(search.Entries) < 5 {
		t.Errorf("%d methods are tried on %d rows", len(search.Entries), rows)
	}
}

func TestADearDefaultLeavesRoomForOtherMethods(t *testing.T) {
	for _, shape := range [][2]int{{200, 45}, {500, 45}, {1000, 40}, {80, 400}} {
		if search := must(tune.Plan(own(shape[0], shape[1], wave))); len(search.Entries) < 3 {
			t.Errorf("%v: only %d methods are tried", shape, len(search.Entries))
		}
	}
}

func TestATinyTableIsRefused(t *testing.T) {
	if _, err := tune.Plan(own(6, 1, wave)); err == nil || problem.From(err).Code != "too-few-to-tune" {
		t.Errorf("got %v", err)
	}
}
