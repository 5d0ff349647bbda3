package experiment

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"melonlab/nn"
	"melonlab/nn/dataset"
	"melonlab/nn/dataset/builtin"
)

// learnt opens a link, puts a table in it if one is given, and trains to the end.
func learnt(t *testing.T, link string, table *dataset.Table) (*Run, Scores) {
	t.Helper()
	e, _, err := Open(link, builtin.Fetch)
	if err == nil && table != nil {
		e, err = e.WithNewTable(table)
	}
	if err != nil {
		t.Fatal(err)
	}
	return learntFrom(t, e)
}

func learntFrom(t *testing.T, e Experiment) (*Run, Scores) {
	t.Helper()
	run, err := NewRun(e.Setup)
	if err != nil {
		t.Fatal(err)
	}
	if stop := run.Trainer.Run(nn.Forever, func() bool { return false }); stop == nn.StopDiverged {
		t.Fatal("training diverged")
	}
	scores, _ := run.Score(nil)
	return run, scores
}

// quality is the accuracy of a category, and the R² of a number.
func quality(run *Run, score Score, target int) float64 {
	if run.Encoding.Out[target].Kind == dataset.Category {
		return float64(score.Targets[target].Right) / float64(score.Rows)
	}
	return score.Targets[target].R2
}

func TestDefaultsLearnTheBuiltInTables(t *testing.T) {
	for data, want := range map[string]float64{"iris": 0.9, "wine": 0.95, "digits": 0.95, "penguins": 0.95, "cars": 0.8} {
		seeds := 10
		if testing.Short() && data == "digits" { // It takes longer than the others together.
			seeds = 2
		}
		var scores []float64
		for seed := 1; seed <= seeds; seed++ {
			run, score := learnt(t, "data="+data+"&seed="+strconv.Itoa(seed), nil)
			scores = append(scores, quality(run, score.HeldOut, 0))
		}
		slices.Sort(scores)
		median := (scores[seeds/2-1] + scores[seeds/2]) / 2
		if t.Logf("%s: median %.3f, from %.3f to %.3f", data, median, scores[0], scores[seeds-1]); median < want {
			t.Errorf("%s: the median held-out score is %v, want %v", data, median, want)
		}
	}
}

// madeUp returns a table with two inputs of very different sizes, a constant
// one, and a target for each letter: a Number, a Binary class, one of Many
// classes, or one of many Coded by hand.
func madeUp(rows int, targets string) *dataset.Table {
	table := &dataset.Table{}
	add := func(c dataset.Column, cell func(a, b float64) float64) {
		c.Name = "c" + strconv.Itoa(len(table.Columns))
		for row := range rows {
			c.Cells = append(c.Cells, cell(math.Mod(float64(row)*0.618034, 1), math.Mod(float64(row)*0.414214, 1)))
		}
		table.Columns = append(table.Columns, c)
	}
	number := dataset.Column{Kind: dataset.Number, Role: dataset.Input}
	add(number, func(a, _ float64) float64 { return 1e6 + 1e4*a })
	add(number, func(_, b float64) float64 { return 1e-5 * b })
	add(number, func(_, _ float64) float64 { return 7 })
	for _, letter := range targets {
		c := dataset.Column{Kind: dataset.Category, Role: dataset.Target, Categories: []string{"x", "y", "z"}}
		cell := func(a, _ float64) float64 { return math.Floor(3 * a) }
		switch letter {
		case 'N':
			c.Kind, c.Categories, cell = dataset.Number, nil, func(a, b float64) float64 { return 5e4 * (a*b + 3) }
		case 'B':
			c.Categories, cell = c.Categories[:2], func(_, b float64) float64 { return math.Floor(2 * b) }
		case 'C':
			c.Codes = []float64{1, 2, 3}
		}
		add(c, cell)
	}
	return table
}

func TestDefaultsFitAnyTargets(t *testing.T) {
	for _, targets := range []string{"N", "B", "M", "C", "NN", "BB", "MM", "NBM"} {
		for _, rows := range []int{1, 2, 12, 400} {
			run, scores := learnt(t, "", madeUp(rows, targets))
			if holdsOut := scores.HeldOut.Rows > 0; holdsOut != (rows == 400) {
				t.Errorf("%s, %d rows: %d are held out", targets, rows, scores.HeldOut.Rows)
			}
			score := scores.Train
			if rows == 400 {
				score = scores.HeldOut
			}
			for target := range targets {
				if got := quality(run, score, target); got < 0.9 && (rows > 1 || score.Targets[target].RMSE > 0.01) {
					t.Errorf("%s, %d rows: target %d scores %v", targets, rows, target, got)
				}
			}
		}
	}
}

func TestOnlyALargeNewTableGetsSinglePrecision(t *testing.T) {
	melon, _, _ := Open("", nil)
	for rows, want := range map[int]nn.Precision{33_333: nn.Double, 33_334: nn.Single} {
		if e, err := melon.WithNewTable(madeUp(rows, "B")); err != nil || e.Settings.Precision != want {
			t.Errorf("%d rows of 3 inputs: %s, %v", rows, e.Settings.Precision, err)
		}
	}
	chosen, _ := melon.WithBuiltin("digits", builtin.Fetch)
	linked, _, _ := Open("data=digits", builtin.Fetch)
	if !strings.Contains(chosen.Query(), "precision=single") || linked.Settings.Precision != nn.Double {
		t.Errorf("the menu gives %s, and an old link %s", chosen.Query(), linked.Settings.Precision)
	}
}

func TestASmallTableOfOnesOwnGetsAFewUnitsThatLearnIt(t *testing.T) {
	for data, want := range map[string]float64{"iris": 0.9, "wine": 0.95, "penguins": 0.95, "cars": 0.8} {
		table, _ := dataset.Builtin(data, builtin.Fetch)
		if clock := table.Clock(); clock.Ordered { // The cars are in order of their year, and the latest are another matter.
			table, _ = table.WithColumnName(clock.Column, "model")
		}
		const seeds = 5
		e, mean := newExperiment(t, table), 0.0
		for e.Settings.Seed = 1; e.Settings.Seed <= seeds; e.Settings.Seed++ {
			run, scores := learntFrom(t, e)
			mean += quality(run, scores.HeldOut, 0) / seeds
		}
		if e.Settings.Hidden[0] > 16 || mean < want {
			t.Errorf("%s: %v units score %v, want at most 16 and %v", data, e.Settings.Hidden, mean, want)
		}
		if e, _, _ := Open("data="+data, builtin.Fetch); e.Get("hidden") != "32" || e.Get("epochs") != "100" {
			t.Errorf("links to %s now open to %s units and %s epochs", data, e.Get("hidden"), e.Get("epochs"))
		}
	}
}

func TestDefaultsFitACurveWithManyBends(t *testing.T) {
	for _, cycles := range []float64{1, 4, 6} {
		x := dataset.Column{Name: "x", Kind: dataset.Number, Role: dataset.Input}
		y := dataset.Column{Name: "y", Kind: dataset.Number, Role: dataset.Target}
		random := rand.New(rand.NewPCG(1, 2))
		for range 200 {
			at := random.Float64()
			x.Cells, y.Cells = append(x.Cells, 50+at), append(y.Cells, math.Sin(2*math.Pi*cycles*at)+0.05*random.NormFloat64())
		}
		e := newExperiment(t, &dataset.Table{Columns: []dataset.Column{x, y}})
		for e.Settings.Seed = 1; e.Settings.Seed <= 3; e.Settings.Seed++ {
			if run, scores := learntFrom(t, e); quality(run, scores.HeldOut, 0) < 0.98 {
				t.Errorf("%v cycles, seed %d: R² is %v", cycles, e.Settings.Seed, quality(run, scores.HeldOut, 0))
			}
		}
	}
}

// products has inputs from 0 to 1, and the product of the first two as its target.
func products(rows int) *dataset.Table {
	random, table := rand.New(rand.NewPCG(1, 2)), &dataset.Table{Columns: make([]dataset.Column, 7)}
	for i := range table.Columns {
		table.Columns[i] = dataset.Column{Name: "x" + strconv.Itoa(i), Kind: dataset.Number, Role: dataset.Input}
		for range rows {
			table.Columns[i].Cells = append(table.Columns[i].Cells, random.Float64())
		}
	}
	target := &table.Columns[6]
	target.Role = dataset.Target
	for row := range rows {
		target.Cells[row] = table.Columns[0].Cells[row]*table.Columns[1].Cells[row] + 0.002*random.NormFloat64()
	}
	return table
}

func TestDefaultsFitAProductAndCarryItsTrendOn(t *testing.T) {
	run, scores := learntFrom(t, newExperiment(t, products(100)))
	if rmse := scores.HeldOut.Targets[0].RMSE; rmse > 0.008 {
		t.Errorf("the RMSE is %v, with noise of 0.002", rmse)
	}
	// The plane that touches the product at (1, 1), where the rows end, is 2 at (1.5, 1.5).
	if got := run.Predict([]float64{1.5, 1.5, 0.5, 0.5, 0.5, 0.5, 0}).Cell(0); math.Abs(got-2) > 0.1 {
		t.Errorf("1.5 × 1.5 is %v", got)
	}
}

func TestAnOutlierAmongTheTrainingRowsBringsBoundedUnits(t *testing.T) {
	table := products(200)
	parts := newExperiment(t, table).Parts()
	for row, want := range map[int]string{parts.Train[0]: "tanh", parts.HeldOut[0]: "silu"} {
		for _, cell := range []float64{-100, 100} {
			if got := newExperiment(t, table.WithCell(row, 3, cell)).Get("activation"); got != want {
				t.Errorf("%v in row %d brings %s, want %s", cell, row, got, want)
			}
		}
	}
}

func TestDefaultsFitAFewSpectra(t *testing.T) {
	const rows, bands = 60, 120
	random, table := rand.New(rand.NewPCG(1, 2)), &dataset.Table{Columns: make([]dataset.Column, bands+1)}
	for i := range table.Columns {
		table.Columns[i] = dataset.Column{Name: "band " + strconv.Itoa(i), Kind: dataset.Number, Role: dataset.Input}
	}
	table.Columns[bands].Role = dataset.Target
	for range rows { // Four substances with overlapping peaks; the first is asked for.
		amounts := []float64{random.Float64(), random.Float64(), random.Float64(), random.Float64()}
		for i := range bands {
			cell := 0.002 * random.NormFloat64()
			for k, amount := range amounts {
				cell += amount * math.Exp(-math.Pow(float64(i-30-15*k)/25, 2))
			}
			table.Columns[i].Cells = append(table.Columns[i].Cells, cell)
		}
		table.Columns[bands].Cells = append(table.Columns[bands].Cells, amounts[0])
	}
	if run, scores := learnt(t, "", table); quality(run, scores.HeldOut, 0) < 0.9995 {
		t.Errorf("R² is %v", quality(run, scores.HeldOut, 0))
	}
}

func TestDefaultsKeepAWideTableWithinTheLimitOnWeights(t *testing.T) {
	table := madeUp(60, "B")
	for i := range 70_000 {
		table.Columns[0].Categories = append(table.Columns[0].Categories, strconv.Itoa(i))
	}
	table.Columns[0].Kind, table.Columns[0].Cells = dataset.Category, make([]float64, 60)
	e, _, _ := Open("", nil)
	if _, err := e.WithNewTable(table); err != nil {
		t.Error(err)
	}
}

func TestAnEditOfTheMelonsKeepsThemLearnable(t *testing.T) {
	melons, _, _ := Open("data=melon-3.0&seed=7", nil)
	edited := func(name string, change func(*dataset.Column)) Experiment {
		column := melons.Table.Columns[melons.Table.Index(name)]
		column.Cells = slices.Clone(column.Cells)
		change(&column)
		table, _ := melons.Table.WithColumn(melons.Table.Index(name), column)
		e, err := melons.WithTable(table)
		if err != nil {
			t.Fatal(err)
		}
		return e
	}
	for name, e := range map[string]Experiment{
		"codes ±1":      edited("好瓜", func(c *dataset.Column) { c.Codes = []float64{1, -1} }),
		"codes 5 and 9": edited("好瓜", func(c *dataset.Column) { c.Codes = []float64{5, 9} }),
		"a large input": edited("密度", func(c *dataset.Column) { c.Cells[0] = 5000 }),
		"two targets":   edited("密度", func(c *dataset.Column) { c.Role = dataset.Target }),
	} {
		if _, scores := learntFrom(t, e); scores.Train.Right < 16 || e.Get("seed") != "7" {
			t.Errorf("%s: %d of 17 are right, from seed %s", name, scores.Train.Right, e.Get("seed"))
		}
	}
	oneHot := edited("色泽", func(c *dataset.Column) { c.Codes = nil })
	if oneHot.Table = melons.Table; oneHot.EffectOf(melons) != Shows {
		t.Error("a new coding of an input changed the settings")
	}
}
