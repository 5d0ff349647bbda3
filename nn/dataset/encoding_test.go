package dataset

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
)

var nan = Missing()

func numbers(name string, role Role, cells ...float64) Column {
	return Column{Name: name, Kind: Number, Role: role, Cells: cells}
}

func categories(name string, role Role, names []string, cells ...float64) Column {
	return Column{Name: name, Kind: Category, Role: role, Categories: names, Cells: cells}
}

func sample() *Table {
	return &Table{Source: "sample", Columns: []Column{
		numbers("id", Ignore, 1, 2, 3, 4),
		numbers("size", Input, 2, 6, nan, 100),
		categories("colour", Input, []string{"red", "green", "blue"}, 1, 1, nan, 2),
		numbers("price", Target, 10, 20, 30, 1000),
	}}
}

func TestOnlyTrainingRowsAreFitted(t *testing.T) {
	table, train := sample(), []int{0, 1, 2}
	for scale, sizes := range map[Scaling][4]float64{Standard: {-1, 1, 0, 48}, MinMax: {0, 1, 0.5, 24.5}, None: {2, 6, 4, 100}} {
		e := Fit(table, train, scale)
		want := []float64{sizes[0], 0, 1, 0, sizes[1], 0, 1, 0, sizes[2], 0, 1, 0, sizes[3], 0, 0, 1}
		if got := e.Inputs(table, []int{0, 1, 2, 3}).RawMatrix().Data; !slices.Equal(got, want) {
			t.Errorf("%s: the inputs are %v, want %v", scale, got, want)
		}
		if got := e.InputRow(table.Row(3)); !slices.Equal(got, want[12:]) {
			t.Errorf("%s: the last row is %v", scale, got)
		}
		if got := e.Decode(e.Targets(table, []int{3}).RawRowView(0)); !floats.EqualApprox(got, []float64{1000}, 1e-12) {
			t.Errorf("%s: the price comes back as %v", scale, got)
		}
		if c := e.In[0]; c.Min != 2 || c.Max != 6 || c.Fill != 4 || c.Filled != 1 || e.Inputs(table, nil) != nil {
			t.Errorf("%s: size is coded as %+v", scale, c)
		}
	}
}

func TestAwkwardNumbersScale(t *testing.T) {
	const huge = math.MaxFloat64
	for name, c := range map[string]struct{ cells, want []float64 }{
		"constant":    {[]float64{0.1, 0.1, 0.1}, []float64{0, 0, 0}},
		"all missing": {[]float64{nan, nan}, []float64{0, 0}},
		"huge":        {[]float64{-huge, huge}, []float64{-1, 1}},
		"lopsided":    {[]float64{-huge, huge, huge, huge, huge}, []float64{-2, 0.5, 0.5, 0.5, 0.5}},
		"tiny":        {[]float64{1e-300, 3e-300}, []float64{-1, 1}},
	} {
		table := &Table{Columns: []Column{numbers("x", Input, c.cells...)}}
		rows := table.Labelled()
		if got := Fit(table, rows, Standard).Inputs(table, rows).RawMatrix().Data; !floats.EqualApprox(got, c.want, 1e-12) {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
		if got := Fit(table, rows, MinMax).Inputs(table, rows).RawMatrix().Data; !(floats.Norm(got, math.Inf(1)) <= 2) {
			t.Errorf("%s: min-max gives %v", name, got)
		}
	}
}

func TestNoScalingKeepsEveryBit(t *testing.T) {
	cells := []float64{0.1, math.Copysign(0, -1), 5e-324, -math.MaxFloat64}
	table := &Table{Columns: []Column{numbers("x", Input, cells...)}}
	rows := table.Labelled()
	for i, x := range Fit(table, rows, None).Inputs(table, rows).RawMatrix().Data {
		if math.Float64bits(x) != math.Float64bits(cells[i]) {
			t.Errorf("%v became %v", cells[i], x)
		}
	}
}

func TestDecode(t *testing.T) {
	coded := categories("good", Target, []string{"yes", "no"}, 0)
	coded.Codes = []float64{1, 0}
	table := &Table{Columns: []Column{
		coded, categories("ripe", Target, []string{"no", "yes"}, 0), categories("kind", Target, []string{"a", "b", "c"}, 0),
	}}
	e := Fit(table, []int{0}, Standard)
	for _, c := range []struct{ outputs, want []float64 }{
		{[]float64{0.51, 0.51, 0.1, 0.2, 0.7}, []float64{0, 1, 2}},
		{[]float64{0.5, 0.5, 0.4, 0.4, 0.2}, []float64{1, 0, 0}},
		{[]float64{1e30, 1e30, -3, -1, -2}, []float64{0, 1, 1}},
		{[]float64{nan, 0, 1, nan, 0}, []float64{nan, 0, nan}},
	} {
		if got := e.Decode(c.outputs); !floats.Same(got, c.want) {
			t.Errorf("%v decodes to %v, want %v", c.outputs, got, c.want)
		}
	}
}

func TestUnitsAndTask(t *testing.T) {
	if got, want := sample().InputUnits(), []Unit{{Column: 1, Category: -1}, {Column: 2}, {Column: 2, Category: 1}, {Column: 2, Category: 2}}; !slices.Equal(got, want) {
		t.Errorf("the inputs are %v, want %v", got, want)
	}
	two, three := categories("two", Target, []string{"a", "b"}), categories("three", Target, []string{"a", "b", "c"})
	for _, c := range []struct {
		targets []Column
		task    Task
		outputs int
	}{
		{[]Column{two, two}, Binary, 2},
		{[]Column{three}, Multiclass, 3},
		{[]Column{numbers("y", Target), numbers("z", Target)}, Regression, 2},
		{[]Column{two, three}, Mixed, 4},
		{[]Column{two, numbers("y", Target)}, Mixed, 2},
	} {
		if table := (&Table{Columns: c.targets}); table.Task() != c.task || len(table.OutputUnits()) != c.outputs {
			t.Errorf("%v: %s with %v", c.targets, table.Task(), table.OutputUnits())
		}
	}
}
