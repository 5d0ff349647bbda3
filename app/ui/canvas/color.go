// Package canvas draws on a <canvas> from Go, sharply on any screen.
package canvas

import (
	"strconv"
	"strings"
)

// An RGB is an opaque colour.
type RGB [3]uint8

// ParseColor reads "#rrggbb".
func ParseColor(text string) RGB {
	n, _ := strconv.ParseUint(strings.TrimPrefix(text, "#"), 16, 24)
	return RGB{uint8(n >> 16), uint8(n >> 8), uint8(n)}
}

func (c RGB) String() string {
	return "#" + strconv.FormatInt(1<<24|int64(c[0])<<16|int64(c[1])<<8|int64(c[2]), 16)[1:]
}
