//go:build js

package browser

import "syscall/js"

// Recall returns an entry of localStorage, or "". Where storage is blocked, the
// loader has put an empty one in its place.
func Recall(entry string) string {
	if text := js.Global().Get("localStorage").Call("getItem", entry); text.Truthy() {
		return text.String()
	}
	return ""
}

// Remember sets an entry, or with no text removes it. A full storage keeps nothing.
func Remember(entry, text string) {
	storage := js.Global().Get("localStorage")
	_ = Try(func() {
		if text == "" {
			storage.Call("removeItem", entry)
		} else {
			storage.Call("setItem", entry, text)
		}
	})
}
