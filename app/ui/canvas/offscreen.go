//go:build js

package canvas

import (
	"syscall/js"

	"melonlab/app/host/browser"
)

// An Offscreen is a canvas outside the page, made when it is first drawn on.
type Offscreen struct{ Element js.Value }

// Blank clears it at a size, and returns its context.
func (o *Offscreen) Blank(width, height int) js.Value {
	if o.Element.IsUndefined() {
		o.Element = create("canvas")
	}
	o.Element.Set("width", width)
	o.Element.Set("height", height)
	return o.Element.Call("getContext", "2d")
}

// SetPixels fills it with rows of red, green, blue and alpha.
func (o *Offscreen) SetPixels(pixels []byte, width, height int) {
	clamped := js.Global().Get("Uint8ClampedArray").New(browser.Array(pixels).Get("buffer"))
	o.Blank(width, height).Call("putImageData", js.Global().Get("ImageData").New(clamped, width), 0, 0)
}
