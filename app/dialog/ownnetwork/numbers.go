package ownnetwork

import (
	"slices"
	"strings"
	"unicode"

	"melonlab/nn/dataset"
	"melonlab/nn/problem"
)

// lineEnds are the ways that text, MATLAB, NumPy and LaTeX end a row of a matrix.
var lineEnds = strings.NewReplacer(";", "\n", "]", "\n", `\\`, "\n", "=", " = ")

// lines reads rows of numbers. It passes over brackets, and a name before "=".
func lines(text string) (rows [][]float64, _ error) {
	for line := range strings.Lines(lineEnds.Replace(dataset.Narrow(text))) {
		words := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",、[()&", r) })
		var row []float64
		for i, word := range words {
			if word == "=" || i+1 < len(words) && words[i+1] == "=" || wraps(word) {
				continue
			}
			x, err := dataset.ParseNumber(word)
			if err != nil {
				return nil, err
			}
			row = append(row, x)
		}
		if row != nil {
			rows = append(rows, row)
		}
	}
	return rows, nil
}

// wraps reports whether a word opens or closes a matrix in NumPy or LaTeX.
func wraps(word string) bool {
	return strings.HasSuffix(word, "array") || strings.HasSuffix(word, "matrix}")
}

func allOfLength(rows [][]float64, length int) bool {
	return !slices.ContainsFunc(rows, func(row []float64) bool { return len(row) != length })
}

// examples reads a line of so many numbers for each example. A column of exactly
// that many is one example, and so is each of a single line's when one is wanted.
func examples(text string, width int) ([][]float64, error) {
	rows, err := lines(text)
	switch {
	case err != nil:
		return nil, err
	case len(rows) == width && allOfLength(rows, 1), len(rows) == 1 && width == 1:
		return transposed(rows), nil
	case len(rows) == 0:
		return nil, problem.New("own-line", 1, 0, width)
	}
	for i, row := range rows {
		if len(row) != width {
			return nil, problem.New("own-line", i+1, len(row), width)
		}
	}
	return rows, nil
}

// matrix reads weights and returns them [input][unit]. byInput settles what the
// shape leaves open: a square, or a plain list.
func matrix(text string, inputs, units int, byInput bool) ([][]float64, error) {
	rows, err := lines(text)
	if err != nil {
		return nil, err
	}
	height, width := units, inputs
	if byInput {
		height, width = inputs, units
	}
	all := slices.Concat(rows...)
	switch {
	case len(all) != inputs*units:
		return nil, problem.New("own-weights", len(all), inputs*units)
	case len(rows) == 1 || allOfLength(rows, 1):
		rows = slices.Collect(slices.Chunk(all, width))
	case allOfLength(rows, width):
	case allOfLength(rows, height):
		byInput = !byInput
	default:
		return nil, problem.New("own-shape", height, width)
	}
	if byInput {
		return rows, nil
	}
	return transposed(rows), nil
}

// vector reads biases: one each, one for all, or none for zeros.
func vector(text string, units int) ([]float64, error) {
	rows, err := lines(text)
	switch all := slices.Concat(rows...); {
	case err != nil:
		return nil, err
	case len(all) == units:
		return all, nil
	case len(all) > 1:
		return nil, problem.New("own-biases", len(all), units)
	default:
		return slices.Repeat(append(all, 0)[:1], units), nil
	}
}

// transposed takes at least one row, and rows of one length.
func transposed(rows [][]float64) [][]float64 {
	columns := make([][]float64, len(rows[0]))
	for _, row := range rows {
		for i, x := range row {
			columns[i] = append(columns[i], x)
		}
	}
	return columns
}

func format(rows [][]float64) string {
	texts := make([]string, len(rows))
	for i, row := range rows {
		for _, x := range row {
			texts[i] += "  " + dataset.FormatNumber(x)
		}
		texts[i] = strings.TrimSpace(texts[i])
	}
	return strings.Join(texts, "\n")
}
