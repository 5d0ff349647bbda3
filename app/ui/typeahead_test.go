package ui

import (
	"slices"
	"testing"
	"time"
)

func TestTypingPicksTheOptionOfThatName(t *testing.T) {
	labels := []string{"none", "No", "normal", "dark", "dull", "yes", "–", "+ New…"}
	for _, c := range []struct{ current, typed, want string }{
		{"No", "no", "No"},
		{"yes", "no", "No"},
		{"none", "no", "No"},
		{"No", "nor", "normal"},
		{"dull", "d", "dull"},
		{"yes", "dd", "dull"},
		{"yes", "ddd", "dark"},
		{"yes", "new", "none"},
		{"yes", "x", "yes"},
		{"yes", "+", "+ New…"},
		{"yes", "n|y", "yes"},
	} {
		var ahead typeAhead
		at, now := slices.Index(labels, c.current), time.Hour
		for _, letter := range c.typed {
			now += typingGap / 5
			if letter == '|' {
				now += typingGap
			} else {
				at = ahead.pick(string(letter), now, labels, at)
			}
		}
		if labels[at] != c.want {
			t.Errorf("%q typed over %q picks %q, want %q", c.typed, c.current, labels[at], c.want)
		}
	}
}
