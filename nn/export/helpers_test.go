package export_test

import (
	"testing"

	"melonlab/app/i18n"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
	"melonlab/nn/experiment/experimenttest"
	"melonlab/nn/export"
)

var languages = []export.Format{export.NumPy, export.MATLAB}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var open = experimenttest.Open

// onTable returns an experiment on a table, with keys on top of its defaults.
func onTable(t testing.TB, table *dataset.Table, keys string) experiment.Experiment {
	t.Helper()
	e, _, err := must(open("").WithNewTable(table)).Apply(keys, nil)
	if err != nil {
		t.Fatalf("%s: %v", keys, err)
	}
	return e
}

func program(setup experiment.Setup, format export.Format) string {
	return string(must(export.Request{Format: format, Setup: setup}.Write(i18n.In)))
}

// awkward is text that would end a string or a comment, or run, if it were pasted into code.
var awkward = []string{
	`it's`, `say "hi"`, "two\nlines", "a\r\nb", "%{", "\n%{\n", "%}", `back\slash\`, `\'`, `"""`, "青绿", "🍉", "tab\t", "nul\x00", "nul",
	"\u2028", "a\u2029", "a\u200b", "\u202eflip", "wide\u3000", "... ", "# coding: latin-1", "%d %s", "{0}", "$η", "np.exp .* x' @ y",
	"'); disp('ran'); ('", "\"]); print('ran'); ([\"", "\ndisp('ran')\n", "\nprint('ran')\n", "1", "1.0", "nan", "end", "\x7f", "\u0085x",
}

// awkwardTable has each awkward text as a category, and as the name of a column.
func awkwardTable() *dataset.Table {
	var names []string
	for _, text := range awkward {
		if text == "\u2028" {
			text += "x" // A name is not all white space.
		}
		names = append(names, text)
	}
	words := dataset.Column{Name: "words", Kind: dataset.Category, Role: dataset.Input, Categories: names}
	answer := dataset.Column{Name: "=answer", Kind: dataset.Category, Role: dataset.Target, Categories: []string{"'", "=1+1", "-1"}}
	for row := range names {
		words.Cells, answer.Cells = append(words.Cells, float64(row)), append(answer.Cells, float64(row%3))
	}
	table := &dataset.Table{Columns: []dataset.Column{words, answer}}
	for i, name := range names {
		column := dataset.Column{Name: name, Kind: dataset.Number, Role: dataset.Input}
		for row := range names {
			column.Cells = append(column.Cells, float64((row*7+i*row)%11)-5)
		}
		table.Columns = append(table.Columns, column)
	}
	return table
}

// gappyTable has every kind of column, with missing cells in each.
func gappyTable(rows int) *dataset.Table {
	abc := []string{"a", "b", "c"}
	table := &dataset.Table{Columns: []dataset.Column{
		{Name: "secret", Kind: dataset.Category, Role: dataset.Ignore, Categories: []string{"private", "b", "c"}},
		{Name: "class", Kind: dataset.Category, Role: dataset.Target, Categories: abc},
		{Name: "size", Kind: dataset.Number, Role: dataset.Input},
		{Name: "kind", Kind: dataset.Category, Role: dataset.Input, Categories: abc},
		{Name: "grade", Kind: dataset.Category, Role: dataset.Input, Categories: abc, Codes: []float64{-1.5, 0, 2}},
		{Name: "depth", Kind: dataset.Number, Role: dataset.Input},
		{Name: "price", Kind: dataset.Number, Role: dataset.Target},
		{Name: "blank", Kind: dataset.Category, Role: dataset.Input},
	}}
	for i := range table.Columns {
		column := &table.Columns[i]
		for row := range rows {
			cell := float64((row*row + i*row/2 + i) % 3)
			if column.Kind == dataset.Number {
				cell = float64((row*(i+3))%17)/10 - float64(i)/4
			}
			if (row+i)%9 == 0 || column.Name == "blank" {
				cell = dataset.Missing()
			}
			column.Cells = append(column.Cells, cell)
		}
	}
	return table
}
