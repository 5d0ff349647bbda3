//go:build js

package ui

import (
	"strconv"

	"melonlab/app/i18n"
	"melonlab/nn/dataset"
)

// maxMenu is the most categories that get a menu; more are typed.
const maxMenu = 40

// CellField returns a field for a cell of a table's column: a menu of its
// categories, or text. commit gets the new cell. With optional, a menu offers a
// missing cell too.
func CellField(table *dataset.Table, index int, cell float64, optional bool, commit func(cell float64) error) *Field {
	column := &table.Columns[index]
	if column.Kind != dataset.Category || len(column.Categories) > maxMenu {
		return &Field{Class: string(column.Kind), Value: i18n.Cell(table, index, cell), Placeholder: i18n.NoValue, Commit: func(text string) error {
			cell, err := i18n.ParseCell(table, index, text)
			if err != nil {
				return err
			}
			return commit(cell)
		}}
	}
	// Options go by number, since go-app trims the values of attributes.
	field := &Field{Value: missingOption, Commit: func(option string) error {
		category, err := strconv.Atoi(option)
		if err != nil {
			return commit(dataset.Missing())
		}
		return commit(float64(category))
	}}
	for i, name := range column.Categories {
		field.Options = append(field.Options, Option{strconv.Itoa(i), i18n.Term(table, name)})
	}
	if optional || dataset.IsMissing(cell) {
		field.Options = append(field.Options, Option{missingOption, i18n.NoValue})
	}
	if !dataset.IsMissing(cell) {
		field.Value = field.Options[int(cell)].Value
	}
	return field
}

const missingOption = "missing"
