//go:build js

package canvas

import (
	"math"
	"strconv"
	"syscall/js"
)

// A Path is the data of an SVG path, which reaches a canvas in one call however long it is.
type Path []byte

// To adds a command, such as 'M', with its points, to a tenth of a pixel.
func (p Path) To(command byte, points ...Point) Path {
	p = append(p, command)
	for _, at := range points {
		for _, x := range [...]float64{at.X, at.Y} {
			p = append(strconv.AppendInt(p, int64(math.Round(10*x)), 10), "e-1 "...) // quicker than AppendFloat
		}
	}
	return p
}

// Value returns the Path2D.
func (p Path) Value() js.Value { return js.Global().Get("Path2D").New(string(p)) }
