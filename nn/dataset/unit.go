package dataset

// A Unit is one input or output of the network, named by what it stands for.
type Unit struct {
	Column   int
	Category int // -1 unless the column is one-hot
	// Derived has a Kind if the input is derived. Column is then that of its A.
	Derived Derived
}

// Task says what kind of answer the targets ask for.
type Task string

// The tasks.
const (
	Binary     Task = "binary"     // each target is one output: two classes, or coded by hand
	Multiclass Task = "multiclass" // one one-hot target
	Regression Task = "regression" // each target is a number
	Mixed      Task = "mixed"      // anything else
)

// OneHot reports whether the column has a unit for each of its categories.
func (c *Column) OneHot() bool {
	return c.Kind == Category && len(c.Codes) == 0 && (c.Role != Target || len(c.Categories) > 2)
}

// width returns the number of units that the column takes.
func (c *Column) width() int {
	if c.OneHot() {
		return len(c.Categories)
	}
	return 1
}

// width returns the number of units of a role, and the column that takes most.
func (t *Table) width(role Role) (units int, widest *Column) {
	for _, i := range t.WithRole(role) {
		c := &t.Columns[i]
		units += c.width()
		if widest == nil || c.width() > widest.width() {
			widest = c
		}
	}
	return units, widest
}

// InputUnits returns the network's inputs, in order: the derived ones come last.
func (t *Table) InputUnits() []Unit {
	units := t.units(Input)
	for _, d := range t.derive(units) {
		units = append(units, Unit{Column: units[d.A].Column, Category: -1, Derived: d})
	}
	return units
}

// UnitName returns what units[i] stands for, such as "species=setosa" or "x1²".
// word translates the name of a column or a category.
func (t *Table) UnitName(units []Unit, i int, word func(string) string) string {
	unit := units[i]
	c := &t.Columns[unit.Column]
	switch d := unit.Derived; {
	case d.Kind != "":
		return d.Name(t.UnitName(units, d.A, word), t.UnitName(units, d.B, word))
	case unit.Category >= 0:
		return word(c.Name) + "=" + word(c.Categories[unit.Category])
	}
	return word(c.Name)
}

// OutputUnits returns the network's outputs, in order.
func (t *Table) OutputUnits() []Unit { return t.units(Target) }

func (t *Table) units(role Role) []Unit {
	var units []Unit
	for _, i := range t.WithRole(role) {
		c := &t.Columns[i]
		if !c.OneHot() {
			units = append(units, Unit{Column: i, Category: -1})
			continue
		}
		for category := range c.Categories {
			units = append(units, Unit{Column: i, Category: category})
		}
	}
	return units
}

// Task returns the task that the targets set. With no target it is Binary.
func (t *Table) Task() Task {
	targets := t.WithRole(Target)
	numbers, oneHot := 0, 0
	for _, i := range targets {
		if c := &t.Columns[i]; c.Kind == Number {
			numbers++
		} else if c.OneHot() {
			oneHot++
		}
	}
	switch {
	case numbers+oneHot == 0:
		return Binary
	case numbers == len(targets):
		return Regression
	case len(targets) == 1:
		return Multiclass
	}
	return Mixed
}
