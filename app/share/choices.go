package share

import (
	"slices"
	"strings"

	"melonlab/app/i18n"
	"melonlab/nn/experiment"
)

// choices are what a lecturer has set in the embed builder. They outlast the
// dialog, so that the experiment can be changed and shared again.
type choices struct {
	keys   map[string]string // only view keys, and only values that were accepted
	height string
}

func newChoices() *choices { return &choices{keys: map[string]string{}, height: "720"} }

func (c *choices) applyTo(e experiment.Experiment) experiment.Experiment {
	for name, value := range c.keys {
		e = e.MustWith(name, value)
	}
	return e
}

// toggled returns a comma-separated list with an item in or out, in the order of all.
func toggled(all []string, has func(string) bool, item string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(all), func(name string) bool { return has(name) == (name == item) }), ",")
}

// lockGroups are the headings of the locks, the likeliest first.
var lockGroups = []string{"page", "settings", "steps", "generated"}

func lockGroup(name string) string {
	switch key := experiment.FindKey(name); {
	case slices.Contains([]string{"row", "notation", "digits", "check", "numbers"}, name):
		return "steps"
	case key == nil || key.Effect == experiment.Shows:
		return "page"
	case key.ChangesTable():
		return "generated"
	}
	return "settings"
}

// lockLabel returns the message that names what a value of the lock key locks.
func lockLabel(name string) string {
	if own := "embed.lock-" + name; i18n.Has(own) {
		return own
	}
	return "key." + name
}
