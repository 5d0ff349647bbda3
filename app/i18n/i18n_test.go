package i18n

import (
	"encoding/json"
	"io/fs"
	"math"
	"slices"
	"testing"

	"melonlab/nn/problem"
)

func TestTheFirstKnownLanguageWins(t *testing.T) {
	defer Use()
	for want, tags := range map[string][]string{"zh": {"", "fr", "zh-TW", "en"}, "en": {"de", "EN-gb", "zh"}} {
		if Use(tags...); Language() != want {
			t.Errorf("%v gave %s", tags, Language())
		}
	}
}

func TestEveryMessageInTheFilesIsFound(t *testing.T) {
	names, _ := fs.Glob(files, "messages/*")
	all := map[string]struct{ En, Zh string }{}
	for _, name := range names {
		data, _ := files.ReadFile(name)
		if err := json.Unmarshal(data, &all); err != nil {
			t.Fatal(name, err)
		}
	}
	for key, want := range all {
		if got := Wordings(key); !slices.Equal(got, []string{want.En, want.Zh}) {
			t.Errorf("%s is %q, want %q: a key must start its line, after two spaces", key, got, want)
		}
	}
	if len(entries()) != len(all) {
		t.Errorf("found %d keys, want %d", len(entries()), len(all))
	}
}

func TestWording(t *testing.T) {
	for want, got := range map[string]string{
		"Paused after 1 update.":                       T("status.paused", 1),
		"Paused after 1,207,849 updates.":              T("status.paused", 1_207_849),
		"Learning rate (rate): “{1}” is not a number.": Error(problem.New("value-not-number", "{1}").About("rate")),
		"-123,456":   Count(-123_456),
		"0.01499999": Number(0.014999991458, 7),
		"1.00":       Number(0.9999, 3),
		"-2.29e-6":   Number(-2.286e-6, 3),
		NoValue:      Number(math.NaN(), 3),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
