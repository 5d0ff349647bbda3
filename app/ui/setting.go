//go:build js

package ui

import (
	"slices"

	"melonlab/app/i18n"
	"melonlab/app/lab"
	"melonlab/nn/experiment"
)

// Setting returns the field for a link key, worded by the messages key.NAME,
// hint.NAME and choice.VALUE. Its ID is the key's name.
func Setting(l *lab.Lab, name string) *Field {
	value := l.Experiment.Get(name)
	field := &Field{
		ID: name, Label: i18n.T("key." + name), Hint: i18n.T("hint." + name), Value: value,
		Disabled: l.Experiment.Locks(name), Revision: l.Revision,
		Commit: func(value string) error { return l.Set(name, value) },
	}
	if name == "hidden" {
		field.Placeholder = i18n.T("settings.no-layers")
	}
	choices := experiment.FindKey(name).Choices
	for _, choice := range choices {
		field.Options = append(field.Options, Option{choice, i18n.T("choice." + choice)})
	}
	if choices != nil && !slices.Contains(choices, value) { // a list, from a link
		field.Options = append(field.Options, Option{value, value})
	}
	return field
}
