package state

import "reflect"

// A Spotlight is the part of the network that a formula is about. The diagram
// lights it and dims the rest. The zero Spotlight dims nothing.
type Spotlight struct {
	Units []Unit
	// Params are indices in the network's Params.
	Params []int
	// Backward says that errors flow back through Params, and not values forwards.
	Backward bool
	// Values are written beside their units, lit or not.
	Values []UnitValue
}

// A Unit is one unit of a network. Layer 0 holds the inputs.
type Unit struct{ Layer, Unit int }

// A UnitValue is a few characters about a unit, such as "0.593".
type UnitValue struct {
	Unit
	Text string
}

// pointing is the part of a Lab that the diagram and the step view share.
type pointing struct {
	spotlight Spotlight
	lighter   View
	chosen    int // one more than the index, so that 0 is none
}

// Spotlight returns what is lit.
func (l *Lab) Spotlight() Spotlight {
	if l.lighter == nil || !l.lighter.Mounted() {
		return Spotlight{}
	}
	return l.spotlight
}

// SetSpotlight lights parts of the diagram for as long as a view is mounted. The
// view may call it as it renders, since the same Spotlight again does nothing.
func (l *Lab) SetSpotlight(view View, s Spotlight) {
	if view != l.lighter || !reflect.DeepEqual(s, l.spotlight) {
		l.lighter, l.spotlight = view, s
		l.notifyRun()
	}
}

// ChosenParam returns the index of the weight or bias that the user has picked,
// or -1 if there is none.
func (l *Lab) ChosenParam() int { return l.chosen - 1 }

// ChooseParam picks a weight or bias, or with -1 none.
func (l *Lab) ChooseParam(index int) {
	if l.chosen != index+1 {
		l.chosen = index + 1
		l.notifyEdit()
	}
}
