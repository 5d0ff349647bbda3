package dataset

import (
	"math"
	"slices"

	"melonlab/nn/problem"
)

// A Derivation makes further inputs from each input column that is one unit: a
// number, after scaling, or a category's code.
type Derivation string

// The derivations.
const (
	Squares Derivation = "squares" // a²
	Product Derivation = "product" // a·b, for each pair
	Sines   Derivation = "sines"   // sin(π·a)
)

// Derivations lists the derivations, in the order of their inputs.
var Derivations = []Derivation{Squares, Product, Sines}

// MaxDerived is the most derived inputs.
const MaxDerived = 5000

// A Derived input is computed from the inputs at the indices A and B, which
// differ only in a product.
type Derived struct {
	Kind Derivation
	A, B int
}

// Name returns the input's formula, given the names of A and B.
func (d Derived) Name(a, b string) string {
	switch d.Kind {
	case Squares:
		return a + "²"
	case Product:
		return a + "·" + b
	default:
		return "sin π" + a
	}
}

func (d Derived) of(inputs []float64) float64 {
	if d.Kind == Sines {
		return math.Sin(bounded(math.Pi * inputs[d.A]))
	}
	return bounded(inputs[d.A] * inputs[d.B])
}

// WithDerived returns the table with the given derived inputs, and no others.
func (t *Table) WithDerived(kinds []Derivation) (*Table, error) {
	edited := t.clone()
	edited.Derived = slices.DeleteFunc(slices.Clone(Derivations), func(kind Derivation) bool { return !slices.Contains(kinds, kind) })
	if slices.Equal(edited.Derived, t.Derived) {
		return t, nil
	}
	return edited.checkedAfter(t)
}

// derive returns the derived inputs that follow the given ones, or just over
// MaxDerived of them.
func (t *Table) derive(units []Unit) []Derived {
	var sources []int
	for i := 0; i < len(units) && len(t.Derived) > 0; i++ {
		if units[i].Category < 0 {
			sources = append(sources, i)
		}
	}
	var derived []Derived
	for _, kind := range Derivations {
		for i := 0; i < len(sources) && slices.Contains(t.Derived, kind) && len(derived) <= MaxDerived; i++ {
			partners := sources[i : i+1]
			if kind == Product {
				partners = sources[i+1:]
			}
			for _, partner := range partners {
				derived = append(derived, Derived{kind, sources[i], partner})
			}
		}
	}
	return derived
}

// validateDerived checks the limits that derived inputs can pass.
func (t *Table) validateDerived() error {
	if len(t.Derived) == 0 {
		return nil
	}
	units := t.units(Input)
	derived := len(t.derive(units))
	if derived > MaxDerived {
		return problem.New("too-many-derived", MaxDerived)
	}
	if inputs := len(units) + derived; t.Rows()*inputs > MaxEncoded {
		return problem.New("table-too-many-cells", t.Rows(), inputs, MaxEncoded)
	}
	return nil
}
