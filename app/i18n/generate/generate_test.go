package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

const root = "../../.."

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTheSourcesAreCurrent(t *testing.T) {
	all, err := read(os.DirFS("../messages"))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range all.sources() {
		if got, _ := os.ReadFile(filepath.Join(root, name)); string(got) != want {
			t.Errorf("%s is stale: run go generate ./app/i18n", name)
		}
	}
}

func TestFaultyMessagesAreRefused(t *testing.T) {
	const both = `{"en": "a", "zh": "甲"}`
	for text, want := range map[string]string{
		`{"a": {"en": "a"}}`:                       "a has no wording in zh",
		`{"a": {"en": "", "zh": "甲"}}`:             "a has no wording in en",
		`{"a": {"en": "a", "zh": "甲", "zn": "甲"}}`: "a is in zn, which language.name lacks",
		`{"a": {"en": "a\tb", "zh": "甲"}}`:         "a has a tab in en",
		`{"a": ` + both + `, "a": ` + both + `}`:   "a is worded twice",
		`{"language.name": ` + both + `}`:          "language.name is worded twice",
		`{"a": ` + both + `,}`:                     "more.json: ",
		`{"a": "a"}`:                               "more.json: ",
	} {
		_, err := read(fstest.MapFS{"language.json": {Data: []byte(`{"language.name": ` + both + `}`)}, "more.json": {Data: []byte(text)}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
	if _, err := read(fstest.MapFS{"language.json": {Data: []byte(`{"language.name": {"en": "a", "pt-BR": "a"}}`)}}); err == nil {
		t.Error("a language that no tag would match was accepted")
	}
}
