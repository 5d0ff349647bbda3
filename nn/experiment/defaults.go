package experiment

import (
	"slices"

	"melonlab/nn/dataset"
)

// minHoldoutRows is the smallest table whose held-out fifth says anything.
const minHoldoutRows = 50

// tableDefaults returns the keys in which a table's defaults differ from those
// of [Keys]. Links rely on them, so they never change within a link version.
func tableDefaults(table *dataset.Table) string {
	handCoded := slices.ContainsFunc(table.Columns, func(c dataset.Column) bool {
		return c.Role == dataset.Input && c.Codes != nil
	})
	if handCoded && table.Task() == dataset.Binary {
		return ""
	}
	keys := "hidden=32&activation=tanh&init=xavier&optimizer=adam&rate=0.01&batch=32&shuffle=1&scale=standard&target=0&"
	if table.Rows() < minHoldoutRows {
		return keys + "epochs=300&" + outputDefaults(table)
	}
	return keys + "epochs=100&holdout=0.2&" + outputDefaults(table)
}

// outputDefaults returns the output and the loss that suit a table's targets.
func outputDefaults(table *dataset.Table) string {
	switch table.Task() {
	case dataset.Binary:
		return "output=sigmoid&loss=cross-entropy"
	case dataset.Multiclass:
		return "output=softmax&loss=cross-entropy"
	default:
		return "output=linear&loss=squared"
	}
}
