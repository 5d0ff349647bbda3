//go:build js

package browser

import "syscall/js"

// Download offers data to the user as a file. A sandboxed frame without
// allow-downloads drops it silently, so offer a way to copy text too.
func Download(name, mime string, data []byte) {
	DownloadBlob(name, js.Global().Get("Blob").New([]any{Array(data)}, map[string]any{"type": mime}))
}

// DownloadBlob is Download for what the browser already holds.
func DownloadBlob(name string, blob js.Value) {
	const keepMilliseconds = 60_000 // Safari reads the blob only once the user has agreed.
	urls := js.Global().Get("URL")
	url := urls.Call("createObjectURL", blob)
	link := js.Global().Get("document").Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	js.Global().Call("setTimeout", urls.Get("revokeObjectURL"), keepMilliseconds, url)
}

// Copy puts text on the clipboard, and tells done whether it could: plain http
// has no clipboard, and a sandboxed frame is refused.
func Copy(text string, done func(copied bool)) {
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		done(false)
		return
	}
	Then(clipboard.Call("writeText", text), func(_ js.Value, err error) { done(err == nil) })
}
