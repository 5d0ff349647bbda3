package dataset

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"testing"

	"gonum.org/v1/gonum/floats"
)

func TestEditsLeaveTheOriginal(t *testing.T) {
	original := sample()
	must := func(edited *Table, err error) *Table {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return edited
	}
	for name, c := range map[string]struct {
		edited *Table
		column int
		want   Column
	}{
		"cell":          {original.WithCell(0, 1, 3), 1, numbers("size", Input, 3, 6, nan, 100)},
		"insert row":    {must(original.WithRowAt(1, []float64{9, 8, 0, 7})), 3, numbers("price", Target, 10, 7, 20, 30, 1000)},
		"remove row":    {original.WithoutRow(0), 0, numbers("id", Ignore, 2, 3, 4)},
		"add column":    {must(original.WithColumnAt(0, numbers("new", Input))), 0, numbers("new", Input, nan, nan, nan, nan)},
		"remove column": {must(original.WithoutColumn(0)), 0, original.Columns[1]},
		"rename":        {must(original.WithColumnName(0, " key ")), 0, numbers("key", Ignore, 1, 2, 3, 4)},
		"role":          {must(original.WithColumnRole(0, Input)), 0, numbers("id", Input, 1, 2, 3, 4)},
		"kind":          {must(original.WithColumnKind(1, Category)), 1, categories("size", Input, []string{"2", "6", "100"}, 0, 1, nan, 2)},
		"kind and back": {must(must(original.WithColumnKind(1, Category)).WithColumnKind(1, Number)), 1, original.Columns[1]},
		"category":      {must(original.WithCategory(2, "grey")), 2, categories("colour", Input, []string{"red", "green", "blue", "grey"}, 1, 1, nan, 2)},
	} {
		if got := c.edited.Columns[c.column]; fmt.Sprint(got) != fmt.Sprint(c.want) || c.edited.Source != "sample" || c.edited.Validate() != nil {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
	if fmt.Sprint(original) != fmt.Sprint(sample()) {
		t.Errorf("the original is now %v", original)
	}
	if &original.WithCell(0, 1, 3).Columns[0].Cells[0] != &original.Columns[0].Cells[0] {
		t.Error("an untouched column was copied")
	}
	if codes := must(melons(t, "melon-2.0").WithCategory(0, "金黄")).Columns[0].Codes; !slices.Equal(codes, []float64{1, 0, -1, 2}) {
		t.Errorf("with a new category the codes are %v", codes)
	}
}

func TestEditsThatFail(t *testing.T) {
	_, err := sample().WithColumnName(0, "size")
	wantProblem(t, err, "column-name-taken", "size")
	_, err = sample().WithColumnKind(2, Number)
	wantProblem(t, err, "cell-not-a-number", "1", "colour", "green")
	_, err = sample().WithCategory(2, "red")
	wantProblem(t, err, "category-name-taken", "colour", "red")
	_, err = (&Table{Columns: []Column{numbers("x", Input)}}).WithoutColumn(0)
	wantProblem(t, err, "table-no-columns")
	_, err = (&Table{Columns: []Column{numbers("x", Input, make([]float64, MaxRows)...)}}).WithRowAt(0, []float64{1})
	wantProblem(t, err, "table-too-long")
}

func TestValidate(t *testing.T) {
	named := func(n int) (names []string) {
		for i := range n {
			names = append(names, strconv.Itoa(i))
		}
		return names
	}
	repeated := func(n int, c Column) (columns []Column) {
		for _, c.Name = range named(n) {
			columns = append(columns, c)
		}
		return columns
	}
	coded := func(codes ...float64) []Column {
		return []Column{{Name: "y", Kind: Category, Role: Target, Categories: named(2), Codes: codes}}
	}
	rows := make([]float64, MaxRows)
	for code, columns := range map[string][]Column{
		"table-too-wide":            repeated(MaxColumns+1, numbers("", Input)),
		"table-too-many-cells":      repeated(51, numbers("", Input, rows...)),
		"table-too-many-categories": {categories("x", Input, named(51), rows...)},
		"table-too-many-outputs":    repeated(6, categories("", Target, named(MaxClasses))),
		"column-too-many-classes":   {categories("y", Target, named(MaxClasses+1))},
		"column-unnamed":            {numbers(" ", Input)},
		"column-length":             {numbers("x", Input, 1), numbers("y", Target)},
		"column-kind":               {{Name: "x", Role: Input}},
		"column-role":               {{Name: "x", Kind: Number}},
		"column-stray-categories":   {{Name: "x", Kind: Number, Role: Input, Categories: named(1)}},
		"column-code-count":         coded(1),
		"category-code":             coded(1, nan),
		"category-code-taken":       coded(1, 1),
		"category-unnamed":          {categories("x", Input, []string{""})},
		"cell-infinite":             {numbers("x", Input, math.Inf(-1))},
	} {
		wantProblem(t, (&Table{Columns: columns}).Validate(), code)
	}
	for _, cell := range []float64{-1, 0.5, 2, math.Inf(1)} {
		wantProblem(t, (&Table{Columns: []Column{categories("x", Input, named(2), 0, cell)}}).Validate(), "cell-no-category", "2", "x")
	}
	if err := (&Table{Columns: repeated(50, numbers("", Input, rows...))}).Validate(); err != nil {
		t.Errorf("a table at the limit: %v", err)
	}
}

func TestTrainable(t *testing.T) {
	for code, columns := range map[string][]Column{
		"table-no-rows":          {numbers("x", Input), numbers("y", Target)},
		"table-no-target":        {numbers("x", Input, 1)},
		"table-no-input":         {categories("x", Input, nil, nan), numbers("y", Target, 1)},
		"table-no-labelled-rows": {numbers("x", Input, 1), numbers("y", Target, nan)},
	} {
		wantProblem(t, (&Table{Columns: columns}).Trainable(), code)
	}
}

func TestParse(t *testing.T) {
	size, kind := numbers("size", Input), categories("kind", Input, []string{"Red", "NA", "1"})
	for _, c := range []struct {
		column Column
		text   string
		want   float64
	}{
		{size, " -1.5e3 ", -1500}, {size, "−１．５", -1.5}, {size, ".5", 0.5}, {size, "", nan}, {size, "NA", nan},
		{kind, "red", 0}, {kind, "NA", 1}, {kind, "1.0", 2}, {kind, "?", nan},
	} {
		if got, err := c.column.Parse(c.text); err != nil || !floats.Same([]float64{got}, []float64{c.want}) {
			t.Errorf("%q in %s is %v, %v; want %v", c.text, c.column.Name, got, err, c.want)
		}
	}
	_, err := kind.Parse("blue")
	wantProblem(t, err, "unknown-category", "blue", "kind")
	for _, text := range []string{"NaN", "Inf", "1e999", "0x10", "1_000", "1,5", "1 2", "一", "e"} {
		_, err := ParseNumber(text)
		wantProblem(t, err, "not-a-number", text)
	}
	_, err = ParseNumber(" ")
	wantProblem(t, err, "number-missing")
}

func TestWithRowsChanged(t *testing.T) {
	xor := Generate("xor", 0, 0, nil)
	edited := xor.WithRowsChanged(map[int]bool{0: true, 2: true}, [][]float64{{5, 6, 1}})
	if !slices.Equal(edited.Columns[0].Cells, []float64{0, 1, 5}) || !slices.Equal(edited.Row(2), []float64{5, 6, 1}) || xor.Rows() != 4 {
		t.Errorf("edited %v from %v", edited, xor)
	}
}
