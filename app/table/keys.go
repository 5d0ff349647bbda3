//go:build js

package table

import (
	"syscall/js"

	"melonlab/app/ui"
)

// steer makes the grid's rows one row's worth of tab stops: Tab goes along a row
// and then out of the grid, and the up and down arrows change rows.
func steer(event js.Value) {
	control := event.Get("target")
	row := control.Call("closest", "#grid tbody tr")
	if !row.Truthy() || event.Get("altKey").Truthy() || event.Get("isComposing").Truthy() { // Alt and an arrow open a menu.
		return
	}
	stops := controlsOf(row)
	place := stops.Call("indexOf", control).Int()
	switch key := event.Get("key").String(); key {
	case "ArrowUp", "ArrowDown":
		event.Call("preventDefault")
		_, down := ui.Arrow(key)
		if next := row.Get("parentNode").Get("rows").Index(row.Get("sectionRowIndex").Int() + down); next.Truthy() {
			controlsOf(next).Call("at", place).Call("focus")
		}
	case "Tab":
		end, edge := -1, stops.Length()-1
		if event.Get("shiftKey").Truthy() {
			end, edge = 0, 0
		}
		if place == edge { // The browser then goes on from the grid's own edge.
			controlsOf(row.Get("parentNode")).Call("at", end).Call("focus", map[string]any{"preventScroll": true})
		}
	}
}

func controlsOf(part js.Value) js.Value {
	return js.Global().Get("Array").Call("from", part.Call("querySelectorAll", ui.Controls))
}
