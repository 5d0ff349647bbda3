// Package i18n words the page in English and Simplified Chinese.
//
// Each file in messages/ maps keys to both wordings. In a wording, {0} stands for
// the first argument, and {0|row|rows} for a word that agrees with it in number.
package i18n

import (
	"embed"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"sync"

	"melonlab/nn/problem"
)

//go:embed messages/*.json
var files embed.FS

// entries holds, for each key, the rest of its file: a page starts with a tenth of the
// messages, so each is read when it is needed. A key starts a line, after two spaces.
var entries = sync.OnceValue(func() map[string]string {
	all := map[string]string{}
	names, err := fs.ReadDir(files, "messages")
	for i := 0; i < len(names) && err == nil; i++ {
		var data []byte
		data, err = files.ReadFile("messages/" + names[i].Name())
		for _, rest, found := strings.Cut(string(data), "\n  \""); found; _, rest, found = strings.Cut(rest, "\n  \"") {
			key, source, _ := strings.Cut(rest, `":`)
			all[key] = source
		}
	}
	if err != nil {
		panic(err)
	}
	return all
})

// wording returns a message that exists, in one language. Warming up encoding/json for
// this would slow each start, so a test holds every wording to what that reads.
func wording(key, language string) string {
	_, rest, _ := strings.Cut(entries()[key], `"`+language+`": `)
	quoted, _ := strconv.QuotedPrefix(rest)
	text, _ := strconv.Unquote(quoted)
	return text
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
	return entries()[key] != ""
}

// Wordings returns a message in every language, or nil if there is none with the key.
func Wordings(key string) []string {
	if Has(key) {
		return []string{wording(key, "en"), wording(key, "zh")}
	}
	return nil
}

// T returns the message with the key. Whole numbers among args get their
// thousands marked.
func T(key string, args ...any) string {
	if !Has(key) {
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
	return fill(wording(key, current), texts)
}

// fill makes one pass, so that braces in a user's text stay as they are.
func fill(text string, args []string) string {
	var out strings.Builder
	for len(args) > 0 {
		before, rest, _ := strings.Cut(text, "{")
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
		text = after
	}
	return out.String() + text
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
