// Package file writes and reads experiments as JSON. It stands apart so that the
// training worker links no encoding/json.
package file

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"reflect"

	"melonlab/nn/experiment"
	v1 "melonlab/nn/experiment/v1"
	"melonlab/nn/problem"
)

// Write returns the file of an experiment. It refuses what [Read] would.
func Write(saved experiment.Saved) ([]byte, error) { return write(saved, limits) }

func write(saved experiment.Saved, room room) ([]byte, error) {
	e := encoder{room: room}
	e.value(reflect.ValueOf(v1.File{Melonlab: experiment.Version, Link: saved.Query, Experiment: saved.Stored.V1()}), "\n")
	e.out = append(e.out, '\n')
	if err := e.check(len(e.out)); err != nil {
		return nil, err
	}
	return e.out, nil
}

// Read returns what a file holds. [experiment.Saved.Open] checks it.
func Read(data []byte) (experiment.Saved, error) { return read(data, limits) }

func read(data []byte, room room) (experiment.Saved, error) {
	if err := room.check(len(data)); err != nil {
		return experiment.Saved{}, err
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	var doc v1.File
	d := decoder{json.NewDecoder(bytes.NewReader(data)), room}
	d.UseNumber()
	err := d.value(reflect.ValueOf(&doc).Elem(), "")
	if err == nil && len(bytes.TrimSpace(data[d.InputOffset():])) > 0 {
		err = errors.New("text after the end")
	}
	_, named := errors.AsType[*problem.Problem](err)
	switch {
	case doc.Melonlab > experiment.Version:
		err = problem.New("experiment-file-newer", doc.Melonlab, experiment.Version)
	case doc.Melonlab < 1 && !bytes.Contains(data, []byte(`"melonlab"`)):
		err = problem.New("experiment-file-other")
	case endedEarly(err):
		err = problem.New("experiment-file-truncated")
	case err != nil && !named:
		err = problem.New("experiment-file-syntax", 1+bytes.Count(data[:d.InputOffset()], []byte("\n")))
	case err == nil && doc.Melonlab < 1:
		err = problem.New("experiment-file-other")
	}
	if err != nil {
		return experiment.Saved{}, err
	}
	return experiment.Saved{Query: doc.Link, Stored: experiment.FromV1(doc.Experiment)}, nil
}

// endedEarly also knows the error of Go 1.27's decoder, which wraps neither of io's.
func endedEarly(err error) bool {
	syntax, ok := errors.AsType[*json.SyntaxError](err)
	return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || ok && syntax.Error() == "unexpected end of JSON input"
}
