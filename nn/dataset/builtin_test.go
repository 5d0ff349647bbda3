package dataset

import (
	"errors"
	"slices"
	"testing"

	"melonlab/nn/problem"
)

func melons(t *testing.T, name string) *Table {
	t.Helper()
	table, err := Builtin(name, nil)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func wantProblem(t *testing.T, err error, code string, args ...string) {
	t.Helper()
	p := problem.From(err)
	if p == nil || p.Code != code || len(args) > 0 && !slices.Equal(p.Args, args) {
		t.Errorf("got %v, want %s %v", err, code, args)
	}
}

func TestMelonTables(t *testing.T) {
	for name, want := range map[string]struct {
		first   []float64
		missing int
	}{
		"melon-2.0":  {first: []float64{1, -1, 1, 1, 1, 1}},
		"melon-2.0a": {first: []float64{0, -1, 1, 1, 1, 1}, missing: 13}, // 乌黑 is the commonest colour
		"melon-3.0":  {first: []float64{1, -1, 1, 1, 1, 1, 0.697, 0.46}},
		"melon-3.0a": {first: []float64{0.697, 0.46}},
	} {
		table := melons(t, name)
		rows := table.Labelled()
		e := Fit(table, rows, None)
		if got := e.Inputs(table, rows).RawRowView(0); !slices.Equal(got, want.first) {
			t.Errorf("%s starts %v, want %v", name, got, want.first)
		}
		good := slices.Concat(slices.Repeat([]float64{1}, 8), make([]float64, 9))
		if got := e.Targets(table, rows).RawMatrix().Data; !slices.Equal(got, good) {
			t.Errorf("%s has the targets %v", name, got)
		}
		missing := 0
		for _, c := range e.In {
			missing += c.Filled
		}
		if missing != want.missing || table.Source != name || table.Task() != Binary {
			t.Errorf("%s: %d missing, source %q, task %s", name, missing, table.Source, table.Task())
		}
	}
}

func TestBuiltinFailures(t *testing.T) {
	_, err := Builtin("mango", nil)
	wantProblem(t, err, "unknown-table", "mango")

	offline := errors.New("offline")
	if _, err = Builtin("iris", func(string) ([]byte, error) { return nil, offline }); !errors.Is(err, offline) {
		t.Errorf("got %v, want the error of fetch", err)
	}
	for _, text := range []string{"", "<html>\n<p>Sign in</p>\n", "a,species\n1,x\n2"} {
		_, err = Builtin("iris", func(string) ([]byte, error) { return []byte(text), nil })
		wantProblem(t, err, "builtin-damaged")
	}
}
