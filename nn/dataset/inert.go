package dataset

import (
	"strconv"
	"strings"
	"unicode"
)

// Inert puts an apostrophe before text that a spreadsheet would take for a
// formula. Where the list separator is a semicolon, a cell starts after each.
func Inert(text string) string {
	parts := strings.Split(text, ";")
	for i, part := range parts {
		bare := strings.TrimLeftFunc(part, func(r rune) bool { return r == '"' || unicode.IsSpace(r) || !unicode.IsGraphic(r) })
		signed := strings.IndexAny(bare, "=+-@＝＋－＠") == 0
		if _, err := strconv.ParseFloat(bare, 64); signed && (err != nil || strings.Trim(bare, "+-.0123456789") != "") {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
