package dataset

import (
	"slices"
	"strings"
)

// Origins returns, for each column, the one of an earlier table that it probably
// came from: that with its name, or else with its place, or else −1.
func (t *Table) Origins(before *Table) []int {
	origins := make([]int, len(t.Columns))
	named := make(map[string]int, len(before.Columns))
	for i := range before.Columns {
		named[before.Columns[i].Name] = i
	}
	for i := range t.Columns {
		if from, ok := named[t.Columns[i].Name]; ok {
			origins[i] = from
		} else if origins[i] = i; i >= len(before.Columns) {
			origins[i] = -1
		}
	}
	return origins
}

// SharedCategories returns how many categories two columns start with in common.
func (c *Column) SharedCategories(other *Column) int {
	most := min(len(c.Categories), len(other.Categories))
	if most > 0 && &c.Categories[0] == &other.Categories[0] {
		return most
	}
	for i := range most {
		if c.Categories[i] != other.Categories[i] {
			return i
		}
	}
	return most
}

// ValidateEdit is [Table.Validate] for a table that was made from a valid one.
// It passes over the cells and the categories that they share.
func (t *Table) ValidateEdit(before *Table) error {
	if err := t.validateShape(); err != nil {
		return err
	}
	for i, from := range t.Origins(before) {
		valid := &Column{}
		if from >= 0 {
			valid = &before.Columns[from]
		}
		if err := t.Columns[i].validate(valid); err != nil {
			return err
		}
	}
	return nil
}

// WithCategoryName renames a category.
func (t *Table) WithCategoryName(index, category int, name string) (*Table, error) {
	c := t.Columns[index]
	c.Categories = slices.Clone(c.Categories)
	c.Categories[category] = strings.TrimSpace(name)
	return t.WithColumn(index, c)
}

// WithoutCategory removes a category. The cells that had it become missing.
func (t *Table) WithoutCategory(index, category int) (*Table, error) {
	c := t.Columns[index]
	c.Categories = slices.Concat(c.Categories[:category], c.Categories[category+1:])
	if len(c.Codes) > 0 {
		c.Codes = slices.Concat(c.Codes[:category], c.Codes[category+1:])
	}
	c.Cells = slices.Clone(c.Cells)
	for row, cell := range c.Cells {
		if cell == float64(category) {
			c.Cells[row] = Missing()
		} else if cell > float64(category) {
			c.Cells[row]--
		}
	}
	return t.WithColumn(index, c)
}
