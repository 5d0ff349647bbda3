package network

import "melonlab/nn"

// move returns where a key takes the keyboard's cursor, and whether the key moves it.
// Up and down go through a unit's weights and then its bias, and on to the next unit's.
func move(sizes []int, index int, key string) (int, bool) {
	layer, input, unit := nn.LocateParam(sizes, index)
	inputs := sizes[layer] + 1
	position := unit*inputs + input
	switch key {
	case "ArrowUp":
		position--
	case "ArrowDown":
		position++
	case "PageUp":
		position -= inputs
	case "PageDown":
		position += inputs
	case "Home":
		position = 0
	case "End":
		position = -1
	case "ArrowLeft": // to a weight that feeds this one's input
		if layer > 0 {
			return nn.ParamIndex(sizes, layer-1, 0, min(input, sizes[layer]-1)), true
		}
	case "ArrowRight": // to a weight that this one's unit feeds
		if layer < len(sizes)-2 {
			return nn.ParamIndex(sizes, layer+1, unit, 0), true
		}
	default:
		return index, false
	}
	count := inputs * sizes[layer+1]
	position = (position + count) % count
	return nn.ParamIndex(sizes, layer, position%inputs, position/inputs), true
}
