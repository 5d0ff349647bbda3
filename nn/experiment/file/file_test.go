package file_test

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"melonlab/nn/experiment"
	"melonlab/nn/experiment/file"
	"melonlab/nn/problem"
)

func TestFilesAreJSONWhateverTheNumbers(t *testing.T) {
	numbers := []float64{math.Inf(1), math.Inf(-1), math.Copysign(0, -1), 5e-324, math.MaxFloat64, math.NaN()}
	data := must(file.Write(experiment.Saved{Stored: experiment.Stored{Start: numbers}}))
	got := must(file.Read(data)).Stored.Start
	if !json.Valid(data) || !slices.EqualFunc(got, numbers, func(a, b float64) bool { return math.Float64bits(a) == math.Float64bits(b) }) {
		t.Errorf("read %v from %s", got, data)
	}
}

func TestFilesSurviveOtherPrograms(t *testing.T) {
	e := trained(ownTable(), 9)
	var value any
	must(0, json.Unmarshal(must(file.Write(e.Saved())), &value))
	sorted := must(json.MarshalIndent(value, "", "\t"))
	checkSame(t, must(openFile(append([]byte("\ufeff"), bytes.ReplaceAll(sorted, []byte("\n"), []byte("\r\n"))...))), e)
}

func TestBadFilesNameTheCause(t *testing.T) {
	good := string(must(file.Write(trained(ownTable(), 9).Saved())))
	with := func(old, text string) string { return strings.Replace(good, old, text, 1) }
	for _, bad := range []struct{ text, code string }{
		{"", "experiment-file-other"},
		{`[{"a": 1}]`, "experiment-file-other"},
		{`{"cells": []}`, "experiment-file-other"},
		{with(`"melonlab": 1`, `"melonlab": 2, "more": 1`), "experiment-file-newer"},
		{with(`"link"`, `"more": 1, "link"`), "experiment-file-unknown"},
		{with(`"link":`, `"link"`), "experiment-file-syntax"},
		{good + "x", "experiment-file-syntax"},
		{with(`"updates": 9`, `"updates": 9.5`), "experiment-file-field"},
		{with(`"cells": [`, `"cells": [[1],`), "experiment-file-field"},
		{with(`"cells": [`, `"cells": [1,`), "column-length"},
		{with(`"params": [`, `"params": [1,`), "progress-damaged"},
		{with(`"columns": [`, `"columns": [`+strings.Repeat("{},", 1_000_001)), "experiment-file-too-many"},
	} {
		if _, err := openFile([]byte(bad.text)); err == nil || problem.From(err).Code != bad.code {
			t.Errorf("%.80q: got %v, want %s", bad.text, err, bad.code)
		}
	}
	for length := strings.Index(good, ":"); length < len(good)-1; length++ {
		if _, err := file.Read([]byte(good[:length])); err == nil || problem.From(err).Code != "experiment-file-truncated" {
			t.Fatalf("cut after %q: %v", good[max(length-20, 0):length], err)
		}
	}
}

func BenchmarkFile(b *testing.B) {
	saved := trained(open("hidden=512,512&optimizer=adam&rate=0.001"), 1).Saved()
	data := must(file.Write(saved))
	b.Run("write", func(b *testing.B) {
		for b.SetBytes(int64(len(data))); b.Loop(); {
			must(file.Write(saved))
		}
	})
	b.Run("read", func(b *testing.B) {
		for b.SetBytes(int64(len(data))); b.Loop(); {
			must(file.Read(data))
		}
	})
}
