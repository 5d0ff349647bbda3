package builtin_test

import (
	"testing"

	"melonlab/nn/dataset"
	"melonlab/nn/dataset/builtin"
)

func TestTables(t *testing.T) {
	type shape struct {
		rows, inputs, outputs, missing int
		task                           dataset.Task
	}
	for name, want := range map[string]shape{
		"iris":     {150, 4, 3, 0, dataset.Multiclass},
		"wine":     {178, 13, 3, 0, dataset.Multiclass},
		"digits":   {1797, 64, 10, 0, dataset.Multiclass},
		"penguins": {344, 9, 3, 19, dataset.Multiclass},
		"cars":     {398, 9, 1, 6, dataset.Regression},
	} {
		table, err := dataset.Builtin(name, builtin.Fetch)
		if err != nil {
			t.Fatal(err)
		}
		got := shape{table.Rows(), len(table.InputUnits()), len(table.OutputUnits()), 0, table.Task()}
		for _, c := range table.Columns {
			got.missing += c.CountMissing()
		}
		if got != want {
			t.Errorf("%s is %+v, want %+v", name, got, want)
		}
	}
}

func TestDigitsAreTheirOwnClassIndices(t *testing.T) {
	table, err := dataset.Builtin("digits", builtin.Fetch)
	if err != nil {
		t.Fatal(err)
	}
	for i, name := range table.Columns[64].Categories {
		if name != dataset.FormatNumber(float64(i)) {
			t.Errorf("class %d is %q", i, name)
		}
	}
}
