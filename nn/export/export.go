// Package export writes an experiment as files to take away: a program that
// repeats the run, in NumPy or MATLAB, and its numbers as CSV.
package export

import (
	"fmt"

	"melonlab/nn/experiment"
	"melonlab/nn/wire"
)

// A Format is a kind of file.
type Format string

// The formats.
const (
	NumPy       Format = "numpy"
	MATLAB      Format = "matlab" // also runs in GNU Octave
	Predictions Format = "csv"
	History     Format = "history"
	// Markdown is the worked step, which the page words from the step view's formulas.
	Markdown Format = "markdown"
)

// A Request is everything that a file is written from. Results come with it, so
// that they have the bits of whatever trained them.
type Request struct {
	Format Format
	// Chinese is the language of comments and headings, which are otherwise English.
	Chinese bool
	// Setup is for all formats but History. A program runs to its Progress, if any.
	Setup experiment.Setup
	// Numbers holds, for Predictions, the output units of each row of the table,
	// and for History each epoch followed by its training and held-out losses.
	Numbers []float64
}

// Answer returns the file that an encoded [Request] asks for.
func Answer(message []byte) ([]byte, error) {
	request, err := wire.Unmarshal[Request](message)
	if err != nil {
		return nil, err
	}
	return request.Write()
}

// Write returns the file, in UTF-8.
func (r Request) Write() ([]byte, error) {
	w := words{r.Chinese}
	switch r.Format {
	case NumPy:
		return writeProgram(r.Setup, numPy(), w)
	case MATLAB:
		return writeProgram(r.Setup, matlab(), w)
	case Predictions:
		return writePredictions(r.Setup, r.Numbers, w)
	case History:
		return writeHistory(r.Numbers, w)
	}
	return nil, fmt.Errorf("export: unknown format %q", r.Format)
}

// words picks a language. The page's wordings are out of the engine's reach.
type words struct{ chinese bool }

func (w words) say(english, chinese string) string {
	if w.chinese {
		return chinese
	}
	return english
}
