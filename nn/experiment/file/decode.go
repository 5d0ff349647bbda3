package file

import (
	"bytes"
	"encoding/json"
	"math"
	"reflect"
	"strconv"

	"melonlab/nn/problem"
)

type decoder struct {
	*json.Decoder
	room
}

func misfit(name string) error { return problem.New("experiment-file-field", name) }

// value reads the next value into v, which is the field with the name.
func (d *decoder) value(v reflect.Value, name string) error {
	switch {
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return d.value(v.Elem(), name)
	case v.Kind() == reflect.Struct:
		return d.object(v, name)
	case v.Kind() == reflect.Slice && v.Type() != floatsType:
		return d.list(v, name)
	}
	var raw json.RawMessage
	if err := d.Decode(&raw); err != nil {
		return err
	}
	switch {
	case v.Type() == floatsType:
		return d.floats(v, raw, name)
	case v.Kind() == reflect.Float64:
		x, err := parseFloat(raw, name)
		v.SetFloat(x)
		return err
	case json.Unmarshal(raw, v.Addr().Interface()) != nil:
		return misfit(name)
	}
	return nil
}

// within calls item for each item between a pair of brackets.
func (d *decoder) within(bracket json.Delim, name string, item func() error) error {
	token, err := d.Token()
	if err == nil && token != bracket {
		return misfit(name)
	}
	for err == nil && d.More() {
		if d.items--; d.isSpent() {
			return errTooMany
		}
		err = item()
	}
	if err == nil {
		_, err = d.Token()
	}
	return err
}

func (d *decoder) object(v reflect.Value, name string) error {
	if d.objects--; d.isSpent() {
		return errTooMany
	}
	return d.within('{', name, func() error {
		key, err := d.Token()
		if err != nil {
			return err
		}
		for i := range v.NumField() {
			if name := nameOf(v.Type().Field(i)); key == name && v.Field(i).CanSet() {
				return d.value(v.Field(i), name)
			}
		}
		return problem.New("experiment-file-unknown", key)
	})
}

func (d *decoder) list(v reflect.Value, name string) error {
	return d.within('[', name, func() error {
		v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
		return d.value(v.Index(v.Len()-1), name)
	})
}

// floats reads a list in one pass, since these are nearly all of a large file.
func (d *decoder) floats(v reflect.Value, raw []byte, name string) error {
	if raw[0] != '[' {
		return misfit(name)
	}
	if raw = bytes.TrimSpace(raw[1 : len(raw)-1]); len(raw) == 0 {
		return nil
	}
	count := bytes.Count(raw, []byte(",")) + 1
	if d.numbers -= count; d.isSpent() {
		return errTooMany
	}
	floats := make([]float64, 0, count)
	for text := range bytes.SplitSeq(raw, []byte(",")) {
		x, err := parseFloat(bytes.TrimSpace(text), name)
		if err != nil {
			return err
		}
		floats = append(floats, x)
	}
	v.Set(reflect.ValueOf(floats))
	return nil
}

func parseFloat(text []byte, name string) (float64, error) {
	if string(text) == "null" {
		return math.NaN(), nil
	}
	x, err := strconv.ParseFloat(string(bytes.Trim(text, `"`)), 64)
	if err != nil {
		return 0, misfit(name)
	}
	return x, nil
}
