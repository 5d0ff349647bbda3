package api

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"melonlab/app/i18n"
	"melonlab/nn"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
	"melonlab/nn/experiment/file"
	"melonlab/nn/problem"
	"melonlab/nn/wire"
)

// The numbers here are the promised ones, and so not the constants that enforce them.

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func column(name string, role dataset.Role, rows, values int) dataset.Column {
	c := dataset.Column{Name: name, Kind: dataset.Number, Role: role, Cells: make([]float64, rows)}
	for i := range c.Cells {
		c.Cells[i] = float64(i % values)
	}
	return c
}

func categories(name string, role dataset.Role, rows, count int) dataset.Column {
	c := column(name, role, rows, count)
	c.Kind = dataset.Category
	for i := range count {
		c.Categories = append(c.Categories, "c"+strconv.Itoa(i))
	}
	return c
}

// tableOf returns so many number inputs, and then the other columns.
func tableOf(rows, inputs int, others ...dataset.Column) *dataset.Table {
	t := &dataset.Table{}
	for i := range inputs {
		t.Columns = append(t.Columns, column("x"+strconv.Itoa(i), dataset.Input, rows, 3))
	}
	t.Columns = append(t.Columns, others...)
	return t
}

func twoClasses(rows, inputs int) *dataset.Table {
	return tableOf(rows, inputs, categories("class", dataset.Target, rows, 2))
}

func csvOf(t *dataset.Table) (text []byte) {
	for row := -1; row < t.Rows(); row++ {
		for _, c := range t.Columns {
			switch {
			case row < 0:
				text = append(text, c.Name...)
			case c.Kind == dataset.Category:
				text = append(text, c.Categories[int(c.Cells[row])]...)
			default:
				text = strconv.AppendInt(text, int64(c.Cells[row]), 10)
			}
			text = append(text, ',')
		}
		text[len(text)-1] = '\n'
	}
	return text
}

func gzipped(data []byte, level int) []byte {
	var packed bytes.Buffer
	w := must(gzip.NewWriterLevel(&packed, level))
	must(w.Write(data))
	must(0, w.Close())
	return packed.Bytes()
}

// linkOf packs without the checks that the page makes before it writes a link.
func linkOf(s experiment.Saved) string {
	return s.Query + "&pack=" + base64.RawURLEncoding.EncodeToString(gzipped(wire.Marshal(s.Stored.V1()), gzip.BestSpeed))
}

// ways are the ways in which a table and keys can come in. The address, like open, calls [experiment.Open], and a
// table file goes to the same reader as load.
var ways = map[string]func(*frame, experiment.Saved) error{
	"link": func(r *frame, s experiment.Saved) error {
		return r.call(Request{Call: "open", Text: map[string]string{"link": linkOf(s)}})
	},
	"experiment file": func(r *frame, s experiment.Saved) (err error) {
		r.Doc.Load(must(file.Read(must(file.Write(s)))).Open, func(e experiment.Experiment, notices []*problem.Problem, failure error) {
			if err = failure; err == nil {
				r.Doc.Open(e, notices)
			}
		})
		return err
	},
	"table file": func(r *frame, s experiment.Saved) error {
		return r.call(Request{Call: "load", Bytes: csvOf(s.Stored.Table)})
	},
	"workbook": func(r *frame, s experiment.Saved) error {
		cells := strings.NewReplacer(",", `</v></c><c t="str"><v>`, "\n", `</v></c></row><row><c t="str"><v>`).Replace(string(csvOf(s.Stored.Table)))
		return r.call(Request{Call: "load", Bytes: workbookOf(`<row><c t="str"><v>` + cells + "</v></c></row>")})
	},
	"set": func(r *frame, s experiment.Saved) error {
		return r.call(Request{Call: "set", Text: map[string]string{"settings": s.Query}})
	},
}

func saved(keys string, table *dataset.Table) experiment.Saved {
	return experiment.Saved{Query: keys, Stored: experiment.Stored{Keys: keys, Table: table}}
}

// wantRefusal checks that an attempt names the limit and leaves the work on screen.
func wantRefusal(r *frame, limit int, attempt func() error) {
	r.T.Helper()
	before := r.Doc.Revision()
	err := attempt()
	if err == nil || r.Doc.Revision() != before {
		r.T.Fatalf("past the limit: %v, and revision %d became %d", err, before, r.Doc.Revision())
	}
	if words := i18n.Error(err); !slices.Contains(strings.FieldsFunc(strings.ReplaceAll(words, ",", ""), isNoDigit), strconv.Itoa(limit)) {
		r.T.Errorf("%s does not name %d: %s", problem.From(err).Code, limit, words)
	}
}

func isNoDigit(r rune) bool { return r < '0' || r > '9' }

func TestEachLimitFromBothSides(t *testing.T) {
	forTables, forKeys := []string{"link", "experiment file", "table file", "workbook"}, []string{"link", "experiment file", "set"}
	for name, c := range map[string]struct {
		limit   int
		ways    []string
		with    func(n int) experiment.Saved
		measure func(experiment.Experiment) int
	}{
		"rows": {200_000, forTables,
			func(n int) experiment.Saved { return saved("", twoClasses(n, 1)) },
			func(e experiment.Experiment) int { return e.Table.Rows() }},
		"columns": {1_000, forTables,
			func(n int) experiment.Saved { return saved("", twoClasses(6, n-1)) },
			func(e experiment.Experiment) int { return len(e.Table.Columns) }},
		"encoded cells": {10_000_000, forTables,
			func(n int) experiment.Saved { // A column of 100 categories is 100 inputs.
				rows := (n + 99) / 100
				return saved("hidden=1", tableOf(rows, 0, categories("kind", dataset.Input, rows, 100), categories("class", dataset.Target, rows, 2)))
			},
			func(e experiment.Experiment) int { return e.Table.Rows() * e.Sizes()[0] }},
		"classes": {100, forTables,
			func(n int) experiment.Saved {
				return saved("", tableOf(500, 2, categories("class", dataset.Target, 500, n)))
			},
			outputs},
		"output units": {512, forTables[:2], // A table file is given one target.
			func(n int) experiment.Saved {
				table := tableOf(6, 1)
				for i := range n {
					table.Columns = append(table.Columns, column("y"+strconv.Itoa(i), dataset.Target, 6, 3))
				}
				return saved("", table)
			},
			outputs},
		"hidden layers": {8, forKeys,
			func(n int) experiment.Saved { return saved("hidden=2"+strings.Repeat(",2", n-1), nil) },
			func(e experiment.Experiment) int { return len(e.Settings.Hidden) }},
		"hidden units": {512, forKeys,
			func(n int) experiment.Saved { return saved(fmt.Sprint("hidden=", n), nil) },
			func(e experiment.Experiment) int { return e.Settings.Hidden[0] }},
		"weights": {2_000_000, forKeys,
			func(n int) experiment.Saved {
				hidden := map[int]string{2_000_000: "507,512,512,512,512,512,303,88", 2_000_001: "511,512,512,512,512,512,184,440"}
				return saved("output=sigmoid&hidden="+hidden[n], tableOf(6, 999, column("y", dataset.Target, 6, 5)))
			},
			func(e experiment.Experiment) int { return nn.CountParams(e.Sizes()) }},
		"epochs": {1_000_000_000, forKeys,
			func(n int) experiment.Saved { return saved(fmt.Sprint("epochs=", n), nil) },
			func(e experiment.Experiment) int { return e.Settings.Stops.Epochs }},
	} {
		within, past := c.with(c.limit), c.with(c.limit+1)
		for _, way := range c.ways {
			t.Run(name+" by "+way, func(t *testing.T) {
				r := newFrame(t)
				if way == "set" {
					r.Doc.Open(must(r.Experiment().WithNewTable(cmp.Or(within.Stored.Table, r.Experiment().Table))), nil)
				}
				if err := ways[way](r, within); err != nil || c.measure(r.Experiment()) != c.limit {
					t.Fatalf("at the limit: %v, with %d on screen", err, c.measure(r.Experiment()))
				}
				if err := r.call(Request{Call: "state"}); err != nil || r.Run.Status().Problem != nil || r.Run.Status().Scores == nil {
					t.Errorf("the worker did not take it up: %v, %+v", err, r.Run.Status())
				}
				wantRefusal(r, c.limit, func() error { return ways[way](r, past) })
			})
		}
	}
}

func TestDerivedInputsCountAsEncodedCells(t *testing.T) {
	r := newFrame(t)
	square := func(rows int) func() error {
		r.Doc.Open(must(r.Experiment().WithNewTable(twoClasses(rows, 50))), nil)
		return func() error { return ways["set"](r, saved("hidden=1&inputs=squares", nil)) }
	}
	if err := square(100_000)(); err != nil || r.Experiment().Sizes()[0] != 100 {
		t.Fatalf("at the limit: %v, with the layers %v", err, r.Experiment().Sizes())
	}
	wantRefusal(r, 10_000_000, square(100_001))
}

func outputs(e experiment.Experiment) int { return e.Sizes()[len(e.Sizes())-1] }

func TestTwentyFiveMegabytesFromBothSides(t *testing.T) {
	for way, size := range map[string]func(experiment.Saved) int{
		"link":       func(s experiment.Saved) int { return len(wire.Marshal(s.Stored.V1())) },
		"table file": func(s experiment.Saved) int { return len(csvOf(s.Stored.Table)) },
	} {
		t.Run(way, func(t *testing.T) {
			// Each row has a long note, and the first makes up the size.
			ofSize := func(bytes int) experiment.Saved {
				notes := categories("note", dataset.Ignore, 2490, 2490)
				for i := range notes.Categories {
					notes.Categories[i] += strings.Repeat("a", 10_000)
				}
				notes.Categories[0] += strings.Repeat("a", 10_000) // Its length takes three bytes from here on.
				s := saved("", tableOf(2490, 1, notes, categories("class", dataset.Target, 2490, 2)))
				notes.Categories[0] += strings.Repeat("a", bytes-size(s))
				if size(s) != bytes {
					t.Fatalf("made %d bytes for %d", size(s), bytes)
				}
				return s
			}
			r := newFrame(t)
			if err := ways[way](r, ofSize(25_000_000)); err != nil || r.Experiment().Table.Rows() != 2490 {
				t.Fatalf("at the limit: %v", err)
			}
			wantRefusal(r, 25, func() error { return ways[way](r, ofSize(25_000_001)) })
		})
	}
}

func workbookOf(rows string) []byte {
	var book bytes.Buffer
	w := zip.NewWriter(&book)
	for name, content := range map[string]string{
		"xl/workbook.xml":            `<workbook><sheets><sheet name="S" r:id="a"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="x/worksheet" Target="s.xml"/></Relationships>`,
		"xl/s.xml":                   "<worksheet><sheetData>" + rows + "</sheetData></worksheet>",
	} {
		must(io.WriteString(must(w.Create(name)), content))
	}
	must(0, w.Close())
	return book.Bytes()
}

func TestAWorkbookMayUnpackToTwentyFiveMegabytesOfCells(t *testing.T) {
	r := newFrame(t)
	load := func(more string) error {
		// Each cell counts with a separator, so a row is 1,000 bytes. Hexadecimal noise keeps it from packing like a bomb.
		var rows strings.Builder
		for i := range 25_000 {
			fmt.Fprintf(&rows, `<row><c t="str"><v>%s%x%s</v></c><c><v>%d</v></c><c><v>%d</v></c></row>`,
				more, sha256.Sum256([]byte(strconv.Itoa(i))), strings.Repeat("z", 995-64), i%7, i%2)
			more = ""
		}
		return r.call(Request{Call: "load", Bytes: workbookOf(rows.String())})
	}
	if err := load(""); err != nil || r.Experiment().Table.Rows() != 25_000 {
		t.Fatalf("at the limit: %v, with %d rows", err, r.Experiment().Table.Rows())
	}
	wantRefusal(r, 25, func() error { return load("z") })
}

func TestSmallInputsThatUnpackToHugeOnesAreRefusedCheaply(t *testing.T) {
	var sparse strings.Builder // 200 million cells
	for i := range 1000 {
		fmt.Fprintf(&sparse, "@attribute x%d numeric\n", i)
	}
	open := func(pack []byte) Request {
		return Request{Call: "open", Text: map[string]string{"link": "pack=" + base64.RawURLEncoding.EncodeToString(pack)}}
	}
	// Four million empty columns are a byte each, and 480 MB once they are read.
	hollow := append(binary.AppendUvarint([]byte{2, 0, 1, 2, 0}, 4_000_000), make([]byte, 20_000_000)...)
	for name, c := range map[string]struct {
		request Request
		code    string
	}{
		"gigabyte pack": {open(bytes.Repeat(gzipped(make([]byte, 10_000_000), gzip.BestCompression), 100)), "link-unpacks-too-large"},
		"hollow pack":   {open(gzipped(hollow, gzip.BestSpeed)), "link-unpacks-too-large"},
		"sparse ARFF":   {Request{Call: "load", Bytes: []byte("@relation r\n" + sparse.String() + "@data\n" + strings.Repeat("{0 1}\n", 200_000))}, "read-too-large"},
		"workbook":      {Request{Call: "load", Bytes: workbookOf(strings.Repeat("<row/>", 10_000_000))}, "read-unpacks-too-large"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newFrame(t)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			err := r.call(c.request)
			runtime.ReadMemStats(&after)
			if taken := (after.TotalAlloc - before.TotalAlloc) / 1e6; err == nil || problem.From(err).Code != c.code || taken > 100 {
				t.Errorf("got %v, after taking %d MB", err, taken)
			}
		})
	}
}
