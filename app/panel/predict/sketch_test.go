package predict

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"melonlab/nn"
	"melonlab/nn/dataset/builtin"
	"melonlab/nn/experiment"
)

// shapes has each digit's strokes. A point is two figures, x and y, from 0 to 9.
var shapes = []string{
	"40 21 14 17 29 59 77 73 61 40", "40 49", "12 30 50 72 64 19 79", "11 40 61 62 34 65 77 59 18", "40 16 76, 63 69",
	"70 20 14 44 66 68 49 18", "50 22 15 18 39 69 77 65 35 16", "10 70 39, 25 75", "40 11 23 66 68 49 18 16 63 61 40",
	"71 40 11 13 35 74 71 77 59 29",
}

// written returns a shape as an unsteady hand might write it: anywhere, at any size, and leaning.
func written(shape string, random *rand.Rand) (s sketch) {
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	height := between(0.3, 0.7)
	width, lean, left, top := height*between(0.6, 1), between(-0.35, 0.15), between(0.15, 0.3), between(0, 0.3)
	for stroke := range strings.SplitSeq(shape, ",") {
		var points []point
		for at := range strings.FieldsSeq(stroke) {
			x, y := (float64(at[0]-'0')+between(-0.4, 0.4))/9*width, (float64(at[1]-'0')+between(-0.4, 0.4))/9*height
			points = append(points, point{left + x + lean*y, top + y})
		}
		s = append(s, points)
	}
	return s
}

func TestTheDigitsNetworkReadsSketches(t *testing.T) {
	e, _, err := experiment.Open("data=digits", builtin.Fetch)
	if err != nil {
		t.Fatal(err)
	}
	run, err := experiment.NewRun(e.Setup)
	if err != nil {
		t.Fatal(err)
	}
	run.Trainer.Run(nn.Forever, func() bool { return false })
	random := rand.New(rand.NewPCG(1, 1))
	for digit, shape := range shapes {
		right := 0
		for range 100 {
			said := run.Predict(append(written(shape, random).cells(), 0)).Cells[0]
			if e.Table.Columns[side*side].Text(said) == strconv.Itoa(digit) {
				right++
			}
		}
		if t.Logf("%d: %d of 100", digit, right); right < 80 {
			t.Errorf("only %d of 100 sketches of %d are read", right, digit)
		}
	}
}

func TestEmptyAndFlatSketchesHaveSoundCells(t *testing.T) {
	if cells := (sketch{}).cells(); slices.Max(cells) != 0 {
		t.Errorf("no strokes give %v", cells)
	}
	for _, s := range []sketch{{{{0.5, 0.5}}}, {{{0, 0.9}, {1, 0.9}}}} {
		if cells := s.cells(); cells[3*side+3] == 0 || slices.Max(cells[:2*side]) != 0 {
			t.Errorf("%v gives %v", s, cells)
		}
	}
}
