package reader

import (
	"cmp"
	"slices"
	"strings"

	"melonlab/nn/dataset/reading"
	"melonlab/nn/problem"
)

// parseDelimited fills the grid from text, guessing the separator if none is given.
func (g *grid) parseDelimited(text string, separator reading.Separator, report func(float64)) error {
	firstLine := 1
	if line, rest, _ := strings.Cut(text, "\n"); strings.HasPrefix(line, "sep=") { // Excel's hint
		for _, named := range reading.Separators {
			if strings.TrimRight(line, " ") == "sep="+dialects[named].marks[0] {
				text, firstLine, separator = rest, 2, cmp.Or(separator, named)
				break
			}
		}
	}
	if g.separator = separator; separator == "" {
		g.separator = guessSeparator(text)
	}
	d, known := dialects[g.separator]
	if !known {
		return problem.New("read-unknown-option", separator)
	}
	if err := g.splitAll(newSplitter(text, d, firstLine), report); err != nil || separator != "" {
		return err
	}
	// A doubled tab or a full-width comma may turn up on too few lines to sway the guess.
	wider, ok := widerSeparators[g.separator]
	if width, odd := commonWidth(g.rows); ok && odd > 0 {
		var other grid
		if other.splitAll(newSplitter(text, dialects[wider], firstLine), report) == nil && mends(g.rows, other.rows, width) {
			g.rows, g.separator = other.rows, wider
		}
	}
	return nil
}

var widerSeparators = map[reading.Separator]reading.Separator{
	reading.Tab:   reading.Spaces,
	reading.Comma: reading.AnyComma,
}

// mends reports whether splitting anew brings some row to the right width, and
// changes none that had it. A first row of one cell is a title, best left whole.
func mends(before, after []row, width int) bool {
	if len(before) != len(after) {
		return false
	}
	mended := false
	for i := range before {
		was, now := before[i].cells, after[i].cells
		if len(was) == width && !slices.Equal(was, now) {
			return false
		}
		mended = mended || len(was) != width && len(now) == width && (i > 0 || len(was) > 1)
	}
	return mended
}

func (g *grid) splitAll(s *splitter, report func(float64)) error {
	const step = 1 << 19
	next := step
	return s.splitInto(g, func() bool {
		if s.at >= next {
			next = s.at + step
			report(gridShare * float64(s.at) / float64(len(s.text)))
		}
		return true
	})
}

// guessSeparator tries each separator on the start of the text.
func guessSeparator(text string) reading.Separator {
	const sampleRows, sampleBytes = 200, 1 << 17
	best, bestScore := reading.Comma, 0.25 // below this, the file is one column
	for _, separator := range reading.Separators {
		var sample grid
		s := newSplitter(text, dialects[separator], 1)
		// Rows before an error still count; the error is met again if this separator wins.
		_ = s.splitInto(&sample, func() bool { return len(sample.rows) < sampleRows && (s.at < sampleBytes || len(sample.rows) < 3) })
		if score := tidiness(sample.rows); score > bestScore+0.01 {
			best, bestScore = separator, score
		}
	}
	return best
}

// tidiness scores a way of splitting. Neighbouring rows should be equally wide,
// and cells should be numbers, or at least hold no other separator.
func tidiness(rows []row) float64 {
	titles := slices.IndexFunc(rows, func(r row) bool { return len(r.cells) > 1 })
	if titles < 0 {
		return 0
	}
	if titles < len(rows)-2 || titles == 1 && len(rows) == 3 {
		rows = rows[titles:]
	}
	var even, cells, numbers, unsplit float64
	for i, r := range rows {
		if len(r.cells) > 1 && (len(rows) == 1 || i > 0 && len(r.cells) == len(rows[i-1].cells)) {
			even++
		}
		for _, cell := range r.cells[:min(len(r.cells), 100)] {
			if cell == "" {
				continue
			}
			cells++
			if n, ok := spell(cell); ok && n.unit == "" {
				numbers++
			} else if strings.ContainsAny(cell, ",;\t|，") {
				unsplit++
			}
		}
	}
	return even/float64(max(1, len(rows)-1)) + (0.5*numbers-0.4*unsplit)/max(1, cells)
}

// commonWidth returns the usual number of cells in a row, and how many rows have another.
func commonWidth(rows []row) (width, odd int) {
	counts := map[int]int{}
	for i := range rows {
		counts[len(rows[i].cells)]++
	}
	// Titles and comments are one cell wide, and may outnumber the rows of a small table.
	weight := func(n int) int { return counts[n] * min(n*n*n, 8) }
	for i := range rows {
		if n := len(rows[i].cells); n != width && weight(n) > weight(width) {
			width = n
		}
	}
	return width, len(rows) - counts[width]
}
