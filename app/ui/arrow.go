//go:build js

package ui

// Arrow returns the step that a key makes on a grid. The corners of a number pad,
// which are Home, End and the page keys, step diagonally.
func Arrow(key string) (right, down int) {
	switch key {
	case "ArrowLeft", "Home", "End":
		right = -1
	case "ArrowRight", "PageUp", "PageDown":
		right = 1
	}
	switch key {
	case "ArrowUp", "Home", "PageUp":
		down = -1
	case "ArrowDown", "End", "PageDown":
		down = 1
	}
	return right, down
}
