package dataset_test

import (
	"slices"
	"testing"

	"melonlab/nn/dataset"
	"melonlab/nn/wire"
)

func TestAPatchGivesTheTableAndHoldsOnlyWhatDiffers(t *testing.T) {
	table := func(table *dataset.Table, err error) *dataset.Table {
		if err != nil {
			t.Fatal(err)
		}
		return table
	}
	melons := table(dataset.Builtin("melon-2.0a", nil))
	columns, rows := len(melons.Columns), melons.Rows()
	for name, c := range map[string]struct {
		edited *dataset.Table
		most   int // cells in the patch, either way
	}{
		"a cell":          {melons.WithCell(8, 1, dataset.Missing()), 1},
		"the first row":   {melons.WithoutRow(0), columns},
		"a middle row":    {melons.WithoutRow(8), columns},
		"the last row":    {melons.WithoutRow(rows - 1), columns},
		"a copied row":    {table(melons.WithRowAt(4, melons.Row(3))), columns},
		"a category":      {table(melons.WithCategory(0, "blue")), 0},
		"a name":          {table(melons.WithColumnName(2, "Sound")), 0},
		"a derived input": {table(melons.WithDerived([]dataset.Derivation{dataset.Squares})), 0},
		"a column":        {table(melons.WithoutColumn(1)), rows},
		"fewer classes":   {table(melons.WithoutCategory(0, 0)), rows},
		"no rows":         {&dataset.Table{Columns: []dataset.Column{{Name: melons.Columns[0].Name}}}, columns * rows},
		"no table":        {nil, columns * rows},
	} {
		for _, pair := range [][2]*dataset.Table{{melons, c.edited}, {c.edited, melons}} {
			from, to := pair[0], pair[1]
			if to == nil {
				continue
			}
			patch, err := wire.Unmarshal[dataset.Patch](wire.Marshal(from.PatchTo(to)))
			got := table(from.Patched(patch), err)
			if !slices.EqualFunc(got.Columns, to.Columns, dataset.Column.Equal) || got.Source != to.Source || !slices.Equal(got.Derived, to.Derived) {
				t.Errorf("%s: the patch gives %+v", name, got)
			}
			if patch.Cells() > c.most {
				t.Errorf("%s: the patch holds %d cells", name, patch.Cells())
			}
		}
	}
}
