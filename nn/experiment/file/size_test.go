//go:build !wasm

package file_test

import (
	"testing"

	"melonlab/nn/experiment/file"
	"melonlab/nn/problem"
)

// untouched takes no memory but for the pages that are used. In wasm it would.
var untouched [600_000_001]byte

func TestSixHundredMegabytesFromBothSides(t *testing.T) {
	copy(untouched[:], `{"melonlab": 2}`) // Only a file that is let in gets to tell its version.
	for size, want := range map[int]string{600_000_000: "experiment-file-newer: 2, 1", 600_000_001: "experiment-file-too-large: 600"} {
		if _, err := file.Read(untouched[:size]); err == nil || problem.From(err).Error() != want {
			t.Errorf("%d bytes: got %v, want %s", size, err, want)
		}
	}
}
