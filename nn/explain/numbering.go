package explain

import (
	"strconv"

	"melonlab/nn"
	"melonlab/nn/experiment"
)

// A Numbering names a network's parts as the published walk-throughs do: inputs
// i1…, hidden units h1…, outputs o1… and weights w1…
type Numbering struct {
	Sizes []int
	// BySource counts the weights above the first layer by the unit that they
	// leave. Otherwise all are counted by the unit that they feed.
	BySource bool
}

// NumberingOf returns the numbering that an experiment's keys ask for.
func NumberingOf(e experiment.Experiment) Numbering {
	return Numbering{e.Sizes(), e.View.BySource}
}

// Unit returns a name such as "h1". Level 0 is the inputs.
func (n Numbering) Unit(level, unit int) string {
	letter, number := n.unit(level, unit)
	return letter + strconv.Itoa(number)
}

func (n Numbering) unit(level, unit int) (letter string, number int) {
	switch level {
	case 0:
		return "i", unit + 1
	case len(n.Sizes) - 1:
		return "o", unit + 1
	}
	for _, units := range n.Sizes[1:level] {
		unit += units
	}
	return "h", unit + 1
}

// Param returns the name of a value of [nn.Network.Params], such as "w1" or "b(h1)".
func (n Numbering) Param(index int) string {
	layer, input, unit := nn.LocateParam(n.Sizes, index)
	if input == n.Sizes[layer] {
		return "b(" + n.Unit(layer+1, unit) + ")"
	}
	return "w" + strconv.Itoa(n.number(layer, input, unit))
}

// Nth returns the index in [nn.Network.Params] of what is listed in place k,
// from 0: layer by layer, the weights by their numbers and then the biases.
func (n Numbering) Nth(k int) int {
	layer, input, _ := nn.LocateParam(n.Sizes, k)
	if inputs := n.Sizes[layer]; input < inputs && (!n.BySource || layer == 0) {
		place := k - nn.ParamIndex(n.Sizes, layer, 0, 0)
		return nn.ParamIndex(n.Sizes, layer, place%inputs, place/inputs)
	}
	return k
}

func (n Numbering) number(layer, input, unit int) int {
	number := 1 + n.Place(layer, input, unit)
	for l := range layer {
		number += n.Sizes[l] * n.Sizes[l+1]
	}
	return number
}

// Place returns where a weight or bias is listed in its layer.
func (n Numbering) Place(layer, input, unit int) int {
	if input == n.Sizes[layer] || n.BySource && layer > 0 {
		return input*n.Sizes[layer+1] + unit
	}
	return unit*n.Sizes[layer] + input
}
