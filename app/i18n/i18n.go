// Package i18n words the page in English and Simplified Chinese.
//
// Each file in messages/ maps keys to both wordings. In a wording, {0} stands for
// the first argument, and {0|row|rows} for a word that agrees with it in number.
package i18n

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"sync"

	"melonlab/nn/problem"
)

//go:embed messages/*.json
var files embed.FS

type message struct{ En, Zh string }

// An entry is a message that is decoded when it is first needed: a page starts with a tenth of them.
type entry struct {
	source  string // the rest of its file
	decoded *message
}

// entries finds the keys, each of which starts a line, after two spaces.
var entries = sync.OnceValue(func() map[string]*entry {
	all := map[string]*entry{}
	names, err := fs.ReadDir(files, "messages")
	for i := 0; i < len(names) && err == nil; i++ {
		var data []byte
		data, err = files.ReadFile("messages/" + names[i].Name())
		for _, rest, found := strings.Cut(string(data), "\n  \""); found; _, rest, found = strings.Cut(rest, "\n  \"") {
			key, source, _ := strings.Cut(rest, `":`)
			all[key] = &entry{source: source}
		}
	}
	if err != nil {
		panic(err)
	}
	return all
})

func find(key string) (_ message, ok bool) {
	e := entries()[key]
	if e == nil {
		return message{}, false
	}
	if e.decoded == nil {
		if err := json.NewDecoder(strings.NewReader(e.source)).Decode(&e.decoded); err != nil {
			panic(err)
		}
	}
	return *e.decoded, true
}

// current is the language of the page, which has only one at a time.
var current = "en"

// Use sets the language from the first of the BCP 47 tags that is English or
// Chinese. With none it is English.
func Use(preferred ...string) {
	for _, tag := range preferred {
		if language, _, _ := strings.Cut(strings.ToLower(tag), "-"); language == "en" || language == "zh" {
			current = language
			return
		}
	}
	current = "en"
}

// Language returns "en" or "zh".
func Language() string { return current }

// Has reports whether there is a message with the key.
func Has(key string) bool {
	return entries()[key] != nil
}

// Wordings returns a message in every language, or nil if there is none with the key.
func Wordings(key string) []string {
	if m, ok := find(key); ok {
		return []string{m.En, m.Zh}
	}
	return nil
}

// T returns the message with the key. Whole numbers among args get their
// thousands marked.
func T(key string, args ...any) string {
	m, ok := find(key)
	if !ok {
		return key
	}
	texts := make([]string, len(args))
	for i, arg := range args {
		if n, ok := arg.(int); ok {
			texts[i] = Count(n)
		} else {
			texts[i] = fmt.Sprint(arg)
		}
	}
	if current == "zh" {
		return fill(m.Zh, texts)
	}
	return fill(m.En, texts)
}

// fill makes one pass, so that braces in a user's text stay as they are.
func fill(wording string, args []string) string {
	var out strings.Builder
	for len(args) > 0 {
		before, rest, _ := strings.Cut(wording, "{")
		slot, after, found := strings.Cut(rest, "}")
		if !found {
			break
		}
		parts := strings.Split(slot, "|")
		out.WriteString(before)
		switch i, err := strconv.Atoi(parts[0]); {
		case err != nil || i >= len(args):
			out.WriteString("{" + slot + "}")
		case len(parts) == 1:
			out.WriteString(args[i])
		case args[i] == "1":
			out.WriteString(parts[1])
		default:
			out.WriteString(parts[2])
		}
		wording = after
	}
	return out.String() + wording
}

// Error words an error, after the setting that it is about, if any.
func Error(err error) string {
	p := problem.From(err)
	args := make([]any, len(p.Args))
	for i, arg := range p.Args {
		args[i] = arg
	}
	text := T("problem."+p.Code, args...)
	switch {
	case p.Key == "":
		return text
	case Has("key." + p.Key):
		return T("about.setting", T("key."+p.Key), p.Key, text)
	}
	return T("about.key", p.Key, text)
}
