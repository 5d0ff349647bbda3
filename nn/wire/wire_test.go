package wire

import (
	"bytes"
	"errors"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

type sample struct {
	Flag    bool
	Count   int
	Seed    uint32
	Rate    float64
	Name    string
	Bytes   []byte
	Columns [][]float64
	Next    *sample
}

var filled = sample{
	Flag: true, Count: -1 << 40, Seed: math.MaxUint32, Rate: 0.1, Name: "好瓜", Bytes: []byte{0, 255},
	Columns: [][]float64{{0, 254, math.NaN()}, {255}, {-1, 0.5, math.MaxFloat64}, nil},
	Next:    &sample{Name: "inner"},
}

func TestRoundTrip(t *testing.T) {
	got, err := Unmarshal[sample](Marshal(filled))
	if diff := cmp.Diff(filled, got, cmpopts.EquateNaNs()); err != nil || diff != "" {
		t.Errorf("error %v, difference:\n%s", err, diff)
	}
}

func TestNegativeZeroKeepsItsSign(t *testing.T) {
	got, err := Unmarshal[[]float64](Marshal([]float64{math.Copysign(0, -1)}))
	if err != nil || !math.Signbit(got[0]) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestOlderDataLeavesNewFieldsZero(t *testing.T) {
	type older struct {
		Flag  bool
		Count int
	}
	got, err := Unmarshal[sample](Marshal(older{true, 7}))
	if diff := cmp.Diff(sample{Flag: true, Count: 7}, got); err != nil || diff != "" {
		t.Errorf("error %v, difference:\n%s", err, diff)
	}
}

func TestCutOrPaddedDataIsDamaged(t *testing.T) {
	data := Marshal(filled)
	for length := range data {
		if _, err := Unmarshal[sample](data[:length]); !errors.Is(err, ErrDamaged) {
			t.Errorf("the first %d bytes gave %v", length, err)
		}
	}
	if _, err := Unmarshal[sample](append(data, 0)); !errors.Is(err, ErrDamaged) {
		t.Errorf("an extra byte gave %v", err)
	}
}

func TestSmallDataCannotClaimMuchMemory(t *testing.T) {
	const length = 1000
	hollow := append(appendCount(nil, length), make([]byte, length)...)
	if _, err := Unmarshal[[]sample](hollow); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

func FuzzUnmarshal(f *testing.F) {
	f.Add(Marshal(filled))
	f.Fuzz(func(t *testing.T, data []byte) {
		value, err := Unmarshal[sample](data)
		if err != nil {
			return
		}
		again, err := Unmarshal[sample](Marshal(value))
		if err != nil || !bytes.Equal(Marshal(again), Marshal(value)) {
			t.Errorf("%+v came back as %+v, %v", value, again, err)
		}
	})
}
