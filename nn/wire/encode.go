// Package wire is the binary form of the values in links, browser storage and
// worker messages. Unlike encoding/gob and encoding/json it adds next to
// nothing to a wasm download, and it moves a column of numbers in one copy.
//
// A struct is its count of exported fields and then those fields in order, so
// stored data stays readable as long as fields are only added at the end.
// Integers and lengths are varints. Maps and interfaces are not supported.
package wire

import (
	"encoding/binary"
	"math"
	"math/bits"
	"reflect"
	"slices"
)

// The two forms of a []float64.
const (
	eightBytes = iota // IEEE 754, little-endian
	oneByte           // whole numbers from 0 to 254, or NaN: a column of categories

	byteNaN = 255
)

var (
	floatsType = reflect.TypeFor[[]float64]()
	bytesType  = reflect.TypeFor[[]byte]()
)

// Marshal returns the binary form of value. It panics on an unsupported type.
func Marshal(value any) []byte {
	return appendValue(nil, reflect.ValueOf(value))
}

func appendValue(out []byte, v reflect.Value) []byte {
	switch v.Kind() {
	case reflect.Bool:
		return appendBool(out, v.Bool())
	case reflect.Int, reflect.Int32, reflect.Int64:
		return binary.AppendVarint(out, v.Int())
	case reflect.Uint8, reflect.Uint32, reflect.Uint64:
		return binary.AppendUvarint(out, v.Uint())
	case reflect.Float64:
		// Reversed, so that the trailing zeros of a round number take no room.
		return binary.AppendUvarint(out, bits.ReverseBytes64(math.Float64bits(v.Float())))
	case reflect.String:
		return append(appendCount(out, v.Len()), v.String()...)
	case reflect.Pointer:
		if out = appendBool(out, !v.IsNil()); v.IsNil() {
			return out
		}
		return appendValue(out, v.Elem())
	case reflect.Slice:
		return appendSlice(appendCount(out, v.Len()), v)
	case reflect.Struct:
		fields := exportedFields(v)
		out = appendCount(out, len(fields))
		for _, field := range fields {
			out = appendValue(out, field)
		}
		return out
	default:
		panic("wire: unsupported type " + v.Type().String())
	}
}

func appendSlice(out []byte, v reflect.Value) []byte {
	switch {
	case v.Len() == 0:
		return out
	case v.Type() == bytesType:
		return append(out, v.Bytes()...)
	case v.Type() == floatsType:
		floats, _ := reflect.TypeAssert[[]float64](v)
		return appendFloats(out, floats)
	}
	for i := range v.Len() {
		out = appendValue(out, v.Index(i))
	}
	return out
}

func appendFloats(out []byte, floats []float64) []byte {
	if slices.ContainsFunc(floats, needsEightBytes) {
		return append(append(out, eightBytes), memoryOf(floats)...)
	}
	out = append(slices.Grow(out, 1+len(floats)), oneByte)
	for _, x := range floats {
		if math.IsNaN(x) {
			x = byteNaN
		}
		out = append(out, byte(x))
	}
	return out
}

func needsEightBytes(x float64) bool {
	return !math.IsNaN(x) && (math.Signbit(x) || x >= byteNaN || x != math.Trunc(x))
}

func appendCount(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

func appendBool(out []byte, b bool) []byte {
	if b {
		return append(out, 1)
	}
	return append(out, 0)
}

func exportedFields(v reflect.Value) []reflect.Value {
	fields := make([]reflect.Value, 0, v.NumField())
	for i := range v.NumField() { //nolint:modernize // Value.Fields builds a StructField for each, which is slow.
		if field := v.Field(i); field.CanInterface() {
			fields = append(fields, field)
		}
	}
	return fields
}
