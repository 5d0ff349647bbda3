package worker

import (
	"math"

	"melonlab/app/worker/call"
	"melonlab/nn"
	"melonlab/nn/experiment"
)

// A Sheet holds at most sheetUnits units, and its share of sheetInputs inputs:
// about as many as the diagram has pixels for.
const (
	sheetInputs = 256
	sheetUnits  = 64
)

// A Sheet holds a value for the weights and biases of one layer. Of a large
// layer it holds an even sample, so that its size is bounded.
type Sheet struct {
	// Inputs and Units list those that are sampled. The last input is the bias.
	Inputs, Units []int
	// Values go unit by unit.
	Values []float64
}

// At returns the value for Inputs[i] and Units[j].
func (s Sheet) At(i, j int) float64 { return s.Values[j*len(s.Inputs)+i] }

// Sheets asks for a Sheet of each layer's weights, or of their gradients in the
// next update.
type Sheets struct {
	call.Returns[[]Sheet]
	Gradients bool
}

func (q Sheets) answer(s *Server) ([]Sheet, error) {
	sizes, value := s.run.Network.Sizes(), s.run.Weight
	if q.Gradients {
		gradient := s.run.Gradient(s.briefly())
		if gradient == nil {
			return nil, errInterrupted
		}
		value = func(layer, input, unit int) float64 { return gradient[nn.ParamIndex(sizes, layer, input, unit)] }
	}
	sheets := make([]Sheet, len(sizes)-1)
	for layer := range sheets {
		sheet := Sheet{Inputs: append(spread(sizes[layer], sheetInputs/len(sheets)), sizes[layer]), Units: spread(sizes[layer+1], sheetUnits)}
		sheet.Values = make([]float64, 0, len(sheet.Inputs)*len(sheet.Units))
		for _, unit := range sheet.Units {
			for _, input := range sheet.Inputs {
				sheet.Values = append(sheet.Values, value(layer, input, unit))
			}
		}
		sheets[layer] = sheet
	}
	return sheets, nil
}

// spread returns the numbers below count, or at most so many of them, evenly spaced.
func spread(count, most int) []int {
	picked := make([]int, min(count, most))
	for i := range picked {
		picked[i] = i * count / len(picked)
	}
	return picked
}

// Inspect is a standing question about one weight or bias.
type Inspect struct {
	call.Returns[Inspection]
	Param int
}

// An Inspection is filled in over several answers where that takes long.
type Inspection struct {
	// History ends with the present value.
	History []experiment.Reading
	// Gradient is that of the next update, or NaN while it is being worked out.
	Gradient float64
}

func (q Inspect) answer(s *Server) (Inspection, error) {
	found, err := Inspection{Gradient: math.NaN()}, errUnfinished
	yield := s.briefly()
	if gradient := s.run.Gradient(yield); gradient != nil {
		if found.Gradient = gradient[q.Param]; s.running || s.run.Recall(yield) {
			err = nil
		}
	}
	found.History = s.run.History(q.Param)
	return found, err
}

// Iterations is a standing question for the lines of a range of updates.
type Iterations struct {
	call.Returns[Listed]
	Range experiment.ListingRange
}

// Listed holds the lines so far.
type Listed struct {
	Lines []experiment.Line
	// Reached is how many updates have been replayed.
	Reached int
	Done    bool
}

func (q Iterations) answer(s *Server) (Listed, error) {
	done, err := s.listing.List(s.latest(), q.Range, s.briefly())
	if err != nil {
		return Listed{}, err
	}
	if !done {
		err = errUnfinished
	}
	return Listed{s.listing.Lines, s.listing.Reached(), done}, err
}
