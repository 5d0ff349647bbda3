package explain

import (
	"slices"
	"strconv"
	"strings"

	"melonlab/nn"
	"melonlab/nn/experiment"
)

// A Query says which part of the next update to write out, and how.
type Query struct {
	// Row counts the table's rows from 1. 0 is the first row of the next batch.
	Row      int
	Step     string // see [Step.Key]
	Notation Notation
	BySource bool // see [Numbering]
	Digits   int
	// Param is the weight whose chain rule is wanted in place of a step, or -1.
	Param int
	// Textbook adds the textbook's way beside each item.
	Textbook bool
	// Check hides the results, and marks Answers, which is the text of [Answers].
	Check   bool
	Answers string

	// Page and GivensPage count from 0. A negative GivensPage leaves the givens out.
	Page, GivensPage int
	// Opened is the ID of a line whose long sums are opened out.
	Opened string
	// Document asks for every step at once, in LaTeX.
	Document bool
}

// QueryOf returns the query that an experiment's keys make.
func QueryOf(e experiment.Experiment) Query {
	q := Query{
		Row: int(e.Number("row")), Step: e.Get("step"), Notation: Notation(e.Get("notation")),
		BySource: NumberingOf(e).BySource, Digits: int(e.Number("digits")), Param: -1, Check: e.On("check"),
	}
	if q.Check {
		q.Answers = e.Get("answers")
	} else {
		q.Param, q.Textbook = paramOf(e.Sizes(), e.Get("weight")), e.On("textbook")
	}
	return q
}

// WeightKey returns the weight key's value for a weight or bias: its layer, its
// input and its unit, all from 1, with 0 for a bias's input.
func WeightKey(sizes []int, param int) string {
	layer, input, unit := nn.LocateParam(sizes, param)
	return strconv.Itoa(layer+1) + "," + strconv.Itoa((input+1)%(sizes[layer]+1)) + "," + strconv.Itoa(unit+1)
}

// paramOf is the reverse of WeightKey, and -1 if the network has no such weight.
func paramOf(sizes []int, key string) int {
	var place []int
	for part := range strings.SplitSeq(key, ",") {
		number, _ := strconv.Atoi(part)
		place = append(place, number-1)
	}
	if len(place) != 3 {
		return -1
	}
	layer, input, unit := place[0], place[1], place[2]
	if layer < 0 || layer >= len(sizes)-1 || input >= sizes[layer] || unit < 0 || unit >= sizes[layer+1] {
		return -1
	}
	return nn.ParamIndex(sizes, layer, (input+sizes[layer]+1)%(sizes[layer]+1), unit)
}

// Departures lists the ways in which settings depart from the textbook's method:
// "fixed-biases", "in-place" and "layer-rates".
func Departures(s experiment.Settings) []string {
	var departures []string
	if s.FixedBiases {
		departures = append(departures, "fixed-biases")
	}
	if s.Order == nn.InPlace && len(s.Hidden) > 0 {
		departures = append(departures, "in-place")
	}
	if slices.Min(s.Rate) != slices.Max(s.Rate) {
		departures = append(departures, "layer-rates")
	}
	return departures
}
