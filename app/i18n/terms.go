package i18n

import (
	"slices"
	"strings"

	"melonlab/nn/dataset"
	"melonlab/nn/problem"
)

// A built-in table holds its names in one language, and [Term] shows them in the page's.

// OwnWord returns the one among a table's words that text is, in any language of
// the page, or else text.
func OwnWord(table *dataset.Table, words []string, text string) string {
	if table.Source == "" || slices.Contains(words, text) {
		return text
	}
	if i := slices.IndexFunc(words, func(word string) bool { return shows(word, text) }); i >= 0 {
		return words[i]
	}
	return text
}

// shows reports whether some language shows a word as text.
func shows(word, text string) bool {
	return slices.ContainsFunc(Wordings("term."+word), func(shown string) bool { return strings.EqualFold(shown, strings.TrimSpace(text)) })
}

// ParseCell is [dataset.Column.Parse] for text in any language of the page.
func ParseCell(table *dataset.Table, column int, text string) (float64, error) {
	c := &table.Columns[column]
	cell, err := c.Parse(OwnWord(table, c.Categories, text))
	return cell, InTermsOf(table, err)
}

// CheckTerms refuses a table in which some language would show two columns, or two
// categories of a column, under one name.
func CheckTerms(table *dataset.Table) error {
	if table.Source == "" {
		return nil
	}
	var names []string
	for _, column := range table.Columns {
		if twice := shownTwice(column.Categories); twice != "" {
			return problem.New("category-name-taken", column.Name, twice)
		}
		names = append(names, column.Name)
	}
	if twice := shownTwice(names); twice != "" {
		return problem.New("column-name-taken", twice)
	}
	return nil
}

// shownTwice returns one of the words that another is shown as, or "".
func shownTwice(words []string) string {
	for _, word := range words {
		if !Has("term." + word) {
			continue
		}
		if i := slices.IndexFunc(words, func(other string) bool { return other != word && shows(word, other) }); i >= 0 {
			return words[i]
		}
	}
	return ""
}

// InTermsOf returns an error about a table, with the table's names as the page shows them.
func InTermsOf(table *dataset.Table, err error) error {
	if err == nil {
		return nil
	}
	p := problem.From(err)
	worded := &problem.Problem{Code: p.Code, Key: p.Key}
	for _, arg := range p.Args {
		worded.Args = append(worded.Args, Term(table, arg))
	}
	return worded
}

// AsShown returns a built-in table in the words that the page shows, unless two
// of those are the same.
func AsShown(table *dataset.Table) *dataset.Table {
	if table.Source == "" {
		return table
	}
	shown := *table
	shown.Columns = slices.Clone(table.Columns)
	for i := range shown.Columns {
		column := &shown.Columns[i]
		column.Name, column.Categories = Term(table, column.Name), slices.Clone(column.Categories)
		for j, category := range column.Categories {
			column.Categories[j] = Term(table, category)
		}
	}
	if shown.Validate() != nil {
		return table
	}
	return &shown
}
