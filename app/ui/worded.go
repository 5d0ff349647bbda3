//go:build js

package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
)

// Worded returns options that are labelled by the messages prefix.VALUE.
func Worded[T ~string](prefix string, values ...T) []Option {
	options := make([]Option, len(values))
	for i, value := range values {
		options[i] = Option{Value: string(value), Label: i18n.T(prefix + "." + string(value))}
	}
	return options
}

// Failure returns the line that words an error, or a placeholder if there is none.
func Failure(id string, err error) app.UI {
	if err == nil {
		return When(false, nil)
	}
	return app.P().Class("field-error").Attr("id", id).Role("alert").Text(i18n.Error(err))
}
