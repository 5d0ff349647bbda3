package file

import (
	"bytes"
	"encoding/json"
	"math"
	"reflect"
	"strconv"
	"strings"

	"melonlab/nn/dataset"
)

// json.Marshal refuses NaN, which is a missing cell, and infinity, which an
// optimiser's squares can reach. So this package walks the values itself, and
// writes those as null and "+Inf".

var floatsType = reflect.TypeFor[[]float64]()

func nameOf(field reflect.StructField) string {
	return strings.ToLower(field.Name[:1]) + field.Name[1:]
}

// An encoder gives up on its lists once it is out of room.
type encoder struct {
	out []byte
	room
}

// value leaves out empty fields. newline holds the indentation.
func (e *encoder) value(v reflect.Value, newline string) {
	switch v.Kind() {
	case reflect.Float64:
		e.out = appendFloat(e.out, v.Float())
	case reflect.Pointer:
		e.value(v.Elem(), newline)
	case reflect.Slice:
		e.list(v, newline)
	case reflect.Struct:
		e.object(v, newline)
	default:
		e.out = appendJSON(e.out, v.Interface())
	}
}

func (e *encoder) list(v reflect.Value, newline string) {
	if v.Type() == floatsType {
		e.numbers -= v.Len()
	} else {
		e.items -= v.Len()
	}
	e.out = append(e.out, '[')
	for i := 0; i < v.Len() && e.check(len(e.out)) == nil; i++ {
		e.value(v.Index(i), newline)
		e.out = append(e.out, ',')
	}
	e.end("]")
}

func (e *encoder) object(v reflect.Value, newline string) {
	e.objects--
	e.out = append(e.out, '{')
	for i := range v.NumField() {
		if field := v.Field(i); field.CanInterface() && !field.IsZero() {
			e.items--
			e.out = append(e.out, newline+`  "`+nameOf(v.Type().Field(i))+`": `...)
			e.value(field, newline+"  ")
			e.out = append(e.out, ',')
		}
	}
	e.end(newline + "}")
}

// end writes a closing bracket in the place of the last comma.
func (e *encoder) end(bracket string) {
	e.out = append(bytes.TrimSuffix(e.out, []byte(",")), bracket...)
}

func appendJSON(out []byte, value any) []byte {
	text := bytes.NewBuffer(out)
	encoder := json.NewEncoder(text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err)
	}
	return bytes.TrimSuffix(text.Bytes(), []byte("\n"))
}

func appendFloat(out []byte, x float64) []byte {
	switch {
	case math.IsNaN(x):
		return append(out, "null"...)
	case math.IsInf(x, 0):
		return strconv.AppendQuote(out, dataset.FormatNumber(x))
	}
	return append(out, dataset.FormatNumber(x)...)
}
