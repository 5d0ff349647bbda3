//go:build js

package data

import (
	"syscall/js"

	"melonlab/app/ui"
)

// steer makes the grid's rows one row's worth of tab stops: Tab goes along a row
// and then out of the grid, and the up and down arrows change rows. Enter, which
// is all that a phone has, goes on to the next cell.
func steer(event js.Value) {
	control := event.Get("target")
	row := control.Call("closest", "#grid tbody tr")
	if !row.Truthy() || event.Get("altKey").Truthy() || event.Get("isComposing").Truthy() { // Alt and an arrow open a menu.
		return
	}
	body, stops := row.Get("parentNode"), within(row, ui.Controls)
	place := stops.Call("indexOf", control).Int()
	if place < 0 {
		return
	}
	switch key := event.Get("key").String(); key {
	case "ArrowUp", "ArrowDown":
		event.Call("preventDefault")
		_, down := ui.Arrow(key)
		if next := body.Get("rows").Index(row.Get("sectionRowIndex").Int() + down); next.Truthy() {
			within(next, ui.Controls).Index(place).Call("focus")
		}
	case "Enter":
		cells := within(body, "input, select")
		if next := cells.Index(cells.Call("indexOf", control).Int() + 1); next.Truthy() && control.Call("matches", ":not(.naming) > input").Bool() {
			event.Call("preventDefault")
			next.Call("focus")
		}
	case "Tab":
		end, edge, by := -1, stops.Length()-1, 1
		if event.Get("shiftKey").Truthy() {
			end, edge, by = 0, 0, -1
		}
		// The name's field goes as it is left, and the browser would then give up the move.
		if place != edge && control.Call("matches", ".naming > input").Bool() {
			event.Call("preventDefault")
			control.Call("blur")
			stops.Index(place + by).Call("focus")
		}
		if place == edge { // The browser then goes on from the grid's own edge.
			within(body, ui.Controls).Call("at", end).Call("focus", map[string]any{"preventScroll": true})
		}
	}
}

func within(part js.Value, selector string) js.Value {
	return js.Global().Get("Array").Call("from", part.Call("querySelectorAll", selector))
}
