package file_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"melonlab/nn"
	"melonlab/nn/dataset"
	"melonlab/nn/dataset/builtin"
	"melonlab/nn/experiment"
	"melonlab/nn/problem"
	"melonlab/nn/wire"
)

// outcome gives the code of a link's error or first notice.
func outcome(link string) (experiment.Experiment, string) {
	e, notices, err := experiment.Open(link, builtin.Fetch)
	switch {
	case err != nil:
		return e, problem.From(err).Code
	case len(notices) > 0:
		return e, notices[0].Code
	}
	return e, ""
}

func packOf(data []byte) string {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	must(writer.Write(data))
	must(0, writer.Close())
	return "pack=" + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func TestALinkCutAnywhereInItsPackSaysSo(t *testing.T) {
	for _, name := range []string{"edited-melons", "own-start", "adam"} {
		link := must(cases()[name].Link())
		for length := strings.Index(link, "&pack=") + len("&pack"); length < len(link); length++ {
			if _, code := outcome(link[:length]); code != "link-truncated" {
				t.Fatalf("%s cut to %d of %d characters: %q", name, length, len(link), code)
			}
		}
	}
}

func TestADamagedPackNeverOpensToSomethingElse(t *testing.T) {
	want := trained(editedMelons(), 50)
	link, refused := must(want.Link()), 0
	start := strings.Index(link, "&pack=") + len("&pack=")
	for i := start; i < len(link); i++ {
		switch e, code := outcome(link[:i] + string("AB"[strings.Count(link[i:i+1], "A")]) + link[i+1:]); code {
		case "link-damaged", "link-truncated":
			refused++
		case "": // gzip's header has bytes that mean nothing
			checkSame(t, e, want)
		default:
			t.Fatalf("character %d: %s", i, code)
		}
	}
	if refused < len(link)-start-12 {
		t.Errorf("only %d of %d changes were noticed", refused, len(link)-start)
	}
}

func TestBadLinksNameTheCause(t *testing.T) {
	wide := &dataset.Table{Columns: make([]dataset.Column, dataset.MaxColumns+1)}
	for _, bad := range []struct{ link, code string }{
		{"v=2&pack=anything", "link-newer"},
		{"v=one", "link-bad-version"},
		{"title=%E8%A5", "link-bad-escape"},
		{"note=" + strings.Repeat("x", experiment.MaxLink), "link-too-long"},
		{"pack=!!!!", "link-damaged"},
		{packOf([]byte("no experiment")), "link-damaged"},
		{packOf(make([]byte, 4*dataset.MaxBytes)), "link-unpacks-too-large"},
		{packOf([]byte{2, 0, 1, 2, 0, 0xff, 0xff, 0xff, 0xff, 0x0f}), "link-damaged"}, // claims four billion columns
		{packOf(wire.Marshal(experiment.Stored{Table: wide})), "table-too-wide"},
		{packOf(wire.Marshal(experiment.Stored{OwnStart: true, Start: []float64{1}})), "weight-count"},
		{packOf(wire.Marshal(experiment.Stored{Progress: &experiment.Progress{}})), "progress-damaged"},
		{"rate=1&stored=abc", "link-stored-elsewhere"},
		{"output=softmax&stored=abc", "link-stored-elsewhere"},
	} {
		if _, code := outcome(bad.link); code != bad.code {
			t.Errorf("%.60s: got %q, want %s", bad.link, code, bad.code)
		}
	}
}

func TestTooMuchForALinkIsRefused(t *testing.T) {
	e := open("hidden=512,512")
	start := make([]float64, nn.CountParams(e.Sizes()))
	for i := range start {
		start[i] = rand.Float64()
	}
	saved := must(e.WithStart(start)).Saved()
	if _, err := saved.Link(); saved.Small() || err == nil || problem.From(err).Code != "too-large-for-link" {
		t.Errorf("got %v", err)
	}
}

func TestKeysEditedBesideAPack(t *testing.T) {
	made := editedMelons()
	made = trained(must(made.WithStart(slices.Repeat([]float64{0.25}, 33))), 10)
	link := must(made.Link())
	for keys, want := range map[string]struct{ progress, start, table bool }{
		"title=Hello":     {true, true, true},
		"rate=0.1":        {true, true, true},
		"activation=tanh": {false, true, true},
		"hidden=5":        {false, false, true},
		"seed=2":          {false, false, true},
		"data=iris":       {false, false, false},
	} {
		e, code := outcome(strings.Replace(link, "&pack=", "&"+keys+"&pack=", 1))
		if e.Table == nil || (e.Progress != nil) != want.progress || e.SameStart(made) != want.start || e.SameTable(made) != want.table ||
			(code == "pack-outdated") == want.progress || !strings.Contains(e.Query(), keys) {
			t.Errorf("%s: %q, want %+v", keys, code, want)
		}
	}
}

// checkUsable does with an experiment what the page does. It must not panic.
func checkUsable(t *testing.T, e experiment.Experiment) {
	if nn.CountParams(e.Sizes())*e.Table.Rows() > 1e6 {
		return
	}
	if run, err := experiment.NewRun(e.Setup); err == nil {
		run.Trainer.Run(run.Trainer.Updates()+2, nil)
		run.Progress()
	}
	if link, err := e.Link(); err == nil {
		if again, code := outcome(link); code != "" || again.Query() != e.Query() {
			t.Errorf("its link %s gives %q", link, code)
		}
	}
}

func TestNoChangedByteInsideAPackCrashes(t *testing.T) {
	all := cases()
	for _, name := range []string{"kept-runs", "edited-weight", "start-on-new-cells"} {
		saved := all[name].Saved()
		data := wire.Marshal(saved.Stored)
		for i := range data {
			for _, flip := range []byte{1, 0x42} {
				changed := slices.Clone(data)
				changed[i] ^= flip
				if stored, err := wire.Unmarshal[experiment.Stored](changed); err == nil {
					if e, _, err := (experiment.Saved{Query: saved.Query, Stored: stored}).Open(builtin.Fetch); err == nil {
						checkUsable(t, e)
					}
				}
			}
		}
	}
}

// The pack is fuzzed inside its checksum, which would otherwise stop nearly every input.
func FuzzLink(f *testing.F) {
	for _, e := range cases() {
		f.Add(e.Query(), wire.Marshal(e.Stored()))
	}
	f.Fuzz(func(t *testing.T, keys string, stored []byte) {
		for _, link := range []string{keys, keys + "&" + packOf(stored)} {
			if e, _, err := experiment.Open(link, builtin.Fetch); err == nil {
				checkUsable(t, e)
			}
		}
	})
}

// BenchmarkLink packs about the largest link that the page packs on its own thread.
func BenchmarkLink(b *testing.B) {
	e := trained(open("data=digits&hidden=40"), 90)
	for b.Loop() {
		if saved := e.Saved(); !saved.Small() || must(saved.Link()) == "" {
			b.Fatal("the link is not a small one")
		}
	}
}
