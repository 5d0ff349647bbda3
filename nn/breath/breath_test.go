package breath

import (
	"bytes"
	"testing"
)

func TestOnlyLongPassesBreathe(t *testing.T) {
	breaths := 0
	defer func(take func()) { Take = take }(Take)
	Take = func() { breaths++ }
	for size, want := range map[int]int{0: 0, stretch - 1: 0, stretch: 1, 3*stretch + 5: 3} {
		source, target := bytes.Repeat([]byte("melon"), size)[:size], make([]byte, size)
		breaths = 0
		if new(Meter).Copy(target, source); breaths != want || !bytes.Equal(target, source) {
			t.Errorf("%d bytes took %d breaths, want %d; copied: %t", size, breaths, want, bytes.Equal(target, source))
		}
	}
}
