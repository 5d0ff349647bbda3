package ui

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

// typingGap is the pause after which a letter starts another word.
const typingGap = time.Second

// A typeAhead picks from a closed menu by what is typed. A browser's own starts
// after the present option, so typing that option's name would leave it.
type typeAhead struct {
	typed  string
	lastAt time.Duration
}

// typing reports whether a word is under way.
func (t *typeAhead) typing(now time.Duration) bool { return t.typed != "" && now-t.lastAt <= typingGap }

// pick takes a letter, and returns the label that is to be chosen in the place of current.
func (t *typeAhead) pick(letter string, now time.Duration, labels []string, current int) int {
	if !t.typing(now) {
		t.typed = ""
	}
	t.typed, t.lastAt = t.typed+strings.ToLower(letter), now
	starts := func(prefix string) func(string) bool {
		return func(label string) bool { return strings.HasPrefix(strings.ToLower(label), prefix) }
	}
	exact := slices.IndexFunc(labels, func(label string) bool { return strings.ToLower(label) == t.typed })
	first := slices.IndexFunc(labels, starts(t.typed))
	switch {
	case exact >= 0:
		return exact
	case starts(t.typed)(labels[current]):
		return current
	case first >= 0:
		return first
	}
	// The same letter again goes on to the next label that starts with it.
	if initial, _ := utf8.DecodeRuneInString(t.typed); strings.Trim(t.typed, string(initial)) == "" {
		for step := range labels {
			if i := (current + 1 + step) % len(labels); starts(string(initial))(labels[i]) {
				return i
			}
		}
	}
	return current
}
