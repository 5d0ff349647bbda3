package worker

import (
	"bytes"
	"strconv"
	"testing"

	"melonlab/nn/dataset"
	"melonlab/nn/wire"
)

func TestOnlyWhatAnEditChangedIsSent(t *testing.T) {
	const rows = 1000
	names := dataset.Column{Name: "name", Kind: dataset.Category, Role: dataset.Ignore}
	for row := range rows {
		names.Categories, names.Cells = append(names.Categories, "name "+strconv.Itoa(row)), append(names.Cells, float64(row))
	}
	last := &dataset.Table{Columns: []dataset.Column{names}, Derived: []dataset.Derivation{dataset.Squares}}
	for i := range 5 {
		column := dataset.Column{Name: strconv.Itoa(i), Kind: dataset.Number, Role: dataset.Input}
		for row := range rows {
			column.Cells = append(column.Cells, float64(i*row)+0.5)
		}
		last.Columns = append(last.Columns, column)
	}
	valid := func(table *dataset.Table, err error) *dataset.Table {
		if err != nil {
			t.Fatal(err)
		}
		return table
	}
	for name, edit := range map[string]struct {
		table   *dataset.Table
		columns int
	}{
		"nothing":        {last, 0},
		"a number":       {last.WithCell(3, 2, -1), 1},
		"a category":     {last.WithCell(3, 0, 9), 1},
		"a new category": {valid(last.WithCategory(0, "new")), 0},
		"a name":         {valid(last.WithColumnName(0, "label")), 0},
		"a column less":  {valid(last.WithoutColumn(1)), 0},
		"a column more":  {valid(last.WithColumnAt(0, dataset.Column{Name: "new", Kind: dataset.Number, Role: dataset.Input})), 1},
		"a row less":     {last.WithoutRow(0), 6},
	} {
		stripped, reuses := Strip(edit.table, last)
		sent := wire.Marshal(stripped)
		if len(sent) > 8*rows*edit.columns+300 {
			t.Errorf("%s: %d bytes are sent", name, len(sent))
		}
		received := decode[*dataset.Table](sent)
		if restore(received, last, reuses); !bytes.Equal(wire.Marshal(received), wire.Marshal(edit.table)) {
			t.Errorf("%s: another table arrives", name)
		}
	}
}
