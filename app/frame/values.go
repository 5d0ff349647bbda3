//go:build js

package frame

import (
	"math"
	"strings"
	"syscall/js"
	"unsafe"

	"melonlab/app/api"
	"melonlab/app/browser"
	"melonlab/nn/breath"
	"melonlab/nn/dataset"
)

// typeOf returns a name such as "String" or "ArrayBuffer". Unlike
// [js.Value.Type] it knows every value: that panics on a BigInt.
func typeOf(value js.Value) string {
	tag := js.Global().Get("Object").Get("prototype").Get("toString").Call("call", value).String()
	return strings.TrimSuffix(strings.TrimPrefix(tag, "[object "), "]")
}

func readRequest(data js.Value) api.Request {
	request := api.Request{Text: map[string]string{}}
	eachField(data, func(name string, value js.Value) {
		switch kind := typeOf(value); {
		case kind == "String":
			request.Text[name] = textOf(value)
		case name == "bytes" && (kind == "ArrayBuffer" || kind == "Uint8Array"):
			// One byte past the limit is enough to be refused for it.
			array := js.Global().Get("Uint8Array").New(value)
			request.Bytes = browser.Bytes(array.Call("subarray", 0, dataset.MaxBytes+1))
		case name == "row" && kind == "Object":
			request.Row = map[string]string{}
			eachField(value, func(column string, cell js.Value) { request.Row[column] = textOf(cell) })
		}
	})
	request.Call = request.Text["call"]
	return request
}

func eachField(object js.Value, visit func(name string, value js.Value)) {
	names := js.Global().Get("Object").Call("keys", object)
	for i := range names.Length() {
		name := names.Index(i).String()
		visit(name, object.Get(name))
	}
}

func textOf(value js.Value) string {
	switch kind := typeOf(value); kind {
	case "Null", "Undefined":
		return ""
	case "String", "Number", "Boolean", "BigInt":
		return js.Global().Get("String").Invoke(value).String()
	default:
		return "[" + kind + "]"
	}
}

// toJS converts a result of package api. Weights, which are always finite,
// cross a row at a time, by Array.apply: it is faster than Array.from.
func toJS(value any, meter *breath.Meter) any {
	switch value := value.(type) {
	case float64:
		if math.IsNaN(value) || math.IsInf(value, 0) {
			return nil
		}
	case string:
		if strings.HasPrefix(value, "\ufeff") { // The crossing takes off one byte order mark.
			return "\ufeff" + value
		}
	case []float64:
		if len(value) == 1 { // Array(x) would take x for a length.
			return []any{value[0]}
		}
		meter.Count(32 * len(value)) // An array of numbers costs several copies.
		bytes := browser.Array(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(value))), 8*len(value)))
		return js.Global().Get("Array").Call("apply", nil, js.Global().Get("Float64Array").New(bytes.Get("buffer")))
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = toJS(item, meter)
		}
		return items
	case api.Object:
		fields := make(api.Object, len(value))
		for name, field := range value {
			fields[name] = toJS(field, meter)
		}
		return fields
	}
	return value
}
