package file

import (
	"errors"
	"testing"

	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
)

func TestWritingAndReadingMeetEachLimitTogether(t *testing.T) {
	saved := experiment.Saved{Query: "v=1", Stored: experiment.Stored{Table: &dataset.Table{Columns: []dataset.Column{
		{Name: "a", Cells: []float64{1, 2, 3}}, {Name: "b", Categories: []string{"x", "y"}, Cells: []float64{0, 1, 0}},
	}}}}
	data, err := Write(saved)
	if err != nil {
		t.Fatal(err)
	}
	size := len(data)
	for room, want := range map[room]error{
		{size, 6, 14, 5}:     nil,
		{size - 1, 6, 14, 5}: experiment.ErrFileTooLarge,
		{size, 5, 14, 5}:     errTooMany,
		{size, 6, 13, 5}:     errTooMany,
		{size, 6, 14, 4}:     errTooMany,
	} {
		_, writing := write(saved, room)
		_, reading := read(data, room)
		if !errors.Is(writing, want) || !errors.Is(reading, want) {
			t.Errorf("with %+v: writing gives %v and reading %v, want %v", room, writing, reading, want)
		}
	}
}
