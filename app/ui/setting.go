//go:build js

package ui

import (
	"slices"

	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/nn/experiment"
)

// Setting returns the field for a link key, worded by the messages key.NAME,
// hint.NAME and choice.VALUE. Its ID is the key's name.
func Setting(l *state.Lab, name string) *Field {
	value := l.Experiment.Get(name)
	field := &Field{
		ID: name, Label: i18n.T("key." + name), Hint: i18n.T("hint." + name), Value: i18n.Value(name, value),
		Disabled: l.Experiment.Locks(name), Revision: l.Revision,
		Commit: func(text string) error { return l.Set(name, i18n.Unword(text)) },
	}
	if name == "hidden" {
		field.Placeholder = i18n.T("settings.no-layers")
	}
	if choices := experiment.FindKey(name).Choices; choices != nil {
		field.Value, field.Options = value, Worded("choice", choices...)
		if !slices.Contains(choices, value) { // a list, from a link
			field.Options = append(field.Options, Option{value, i18n.Value(name, value)})
		}
	}
	return field
}
