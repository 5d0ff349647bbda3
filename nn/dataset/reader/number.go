package reader

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"melonlab/nn/dataset"
	"melonlab/nn/dataset/reading"
)

// numbers is a column read as numbers, before it is known to be one.
type numbers struct {
	values  []float64
	count   int
	strays  []int // rows that hold something else
	twoWays []int // rows such as 1,234
	marks   markCount
	unit    string
	withIt  []int // rows that have the unit
}

// markCount counts the numbers that prove each decimal mark.
type markCount struct{ points, commas int }

func (m *markCount) add(mark reading.Decimal) {
	switch mark {
	case reading.DecimalPoint:
		m.points++
	case reading.DecimalComma:
		m.commas++
	}
}

// proven returns the commoner mark, or "" if there is no proof of either.
func (m markCount) proven() reading.Decimal {
	switch {
	case m.commas > m.points:
		return reading.DecimalComma
	case m.points > 0:
		return reading.DecimalPoint
	}
	return ""
}

// A decimalGuess settles numbers that read two ways, in a column that gives no proof of its own.
type decimalGuess struct {
	mark           reading.Decimal
	chosen, proven bool
}

func (j *job) guessDecimal(f *frame) decimalGuess {
	var marks markCount
	likely := reading.DecimalPoint
	for _, r := range f.body[:min(len(f.body), 1+5000/len(f.columns))] {
		for _, cell := range r.cells {
			if s, ok := spell(cell); ok {
				marks.add(s.mark)
				if s.twoWays && f.separator == reading.Semicolon && strings.Contains(cell, ",") {
					likely = reading.DecimalComma
				}
			}
		}
	}
	j.Options.Decimal = cmp.Or(j.chosen.Decimal, marks.proven(), likely)
	return decimalGuess{j.Options.Decimal, j.chosen.Decimal != "", marks.proven() != ""}
}

// scanNumbers reads the column as numbers. Unless it must go on, it stops once most cells are not.
func (c *column) scanNumbers(must bool) *numbers {
	n := &numbers{values: make([]float64, len(c.body))}
	for row := range c.body {
		text := c.text(row)
		s, ok := spell(text)
		if ok && s.unit != "" {
			if n.unit = cmp.Or(n.unit, s.unit); s.unit == n.unit {
				n.withIt = append(n.withIt, row)
			} else {
				ok = false
			}
		}
		if !ok {
			n.values[row] = dataset.Missing()
			if !dataset.MeansMissing(text) {
				if n.strays = append(n.strays, row); !must && 2*len(n.strays) > len(c.body) {
					break
				}
			}
			continue
		}
		n.values[row] = s.value
		n.count++
		n.marks.add(s.mark)
		// A workbook stores its numbers with a point, whatever it shows.
		if s.twoWays && (c.separator != "" || strings.Contains(text, ",")) {
			n.twoWays = append(n.twoWays, row)
		}
	}
	if 2*len(n.withIt) <= n.count { // as "5more" among 2, 3 and 4: no unit, but a word
		for _, row := range n.withIt {
			n.values[row] = dataset.Missing()
		}
		n.count -= len(n.withIt)
		n.strays = slices.Concat(n.strays, n.withIt)
		slices.Sort(n.strays)
		n.unit, n.withIt = "", nil
	}
	return n
}

// convinces reports whether the column is numbers, with at most some slips and
// private marks for a missing cell, rather than categories or codes.
func (n *numbers) convinces(c *column) bool {
	const fewValues, fewMarks = 12, 5
	if len(n.strays) == 0 {
		return true
	}
	if len(n.strays) >= n.count {
		return false
	}
	words := map[string]int{}
	repeated := false
	for _, row := range n.strays {
		words[c.text(row)]++
		repeated = repeated || words[c.text(row)] >= 3
	}
	common := 4*len(n.strays) >= n.count
	if levels := distinctUpTo(n.values, fewValues); len(levels) <= fewValues && (areWhole(levels) || 2*len(levels) <= n.count) {
		return !repeated && !common
	}
	return !common || len(words) <= fewMarks
}

func (c *column) takeNumbers(n *numbers, decimal decimalGuess) {
	c.Kind, c.Cells, c.filled = dataset.Number, n.values, n.count
	if len(n.strays) > 0 {
		c.noteCell("read-strays", n.strays[0], len(n.strays))
	}
	if n.unit != "" {
		c.notices.add("read-unit", excerpt(c.Name), n.unit)
	}
	if isFactor(n.unit) {
		c.dropUnitless(n)
	}
	own := n.marks.proven()
	mark := cmp.Or(own, decimal.mark)
	if decimal.chosen {
		mark = decimal.mark
	}
	noted := decimal.chosen
	for _, row := range n.twoWays {
		if dataset.IsMissing(c.Cells[row]) {
			continue
		}
		text := c.text(row)
		if mark == reading.DecimalComma {
			s, _ := spell(text)
			c.Cells[row] = withDecimalComma(text, s)
		}
		// A comma is in doubt unless other numbers prove it decimal, and a point only beside whole numbers, as in 1.200 and 950.
		doubtful := own == "" && (!decimal.proven || mark == reading.DecimalPoint)
		if strings.Contains(text, ".") {
			doubtful = mark == reading.DecimalComma || own == "" && !decimal.proven && len(n.twoWays) < n.count
		}
		if doubtful && !noted {
			c.noteCell("read-two-ways", row, dataset.FormatNumber(c.Cells[row]))
			noted = true
		}
	}
}

// dropUnitless makes the numbers that lack the column's factor missing: beside 12%, 0.3 may or may not be 30%.
func (c *column) dropUnitless(n *numbers) {
	var dropped []int
	for row, x := range c.Cells {
		if _, has := slices.BinarySearch(n.withIt, row); !has && x != 0 && !dataset.IsMissing(x) {
			c.Cells[row], dropped = dataset.Missing(), append(dropped, row)
		}
	}
	if c.filled -= len(dropped); len(dropped) > 0 {
		c.noteCell("read-unitless", dropped[0], len(dropped), n.unit)
	}
}

// distinctUpTo returns the different numbers in rising order, stopping at one more than most.
func distinctUpTo(cells []float64, most int) []float64 {
	var values []float64
	for _, x := range cells {
		if i, found := slices.BinarySearch(values, x); !found && !dataset.IsMissing(x) {
			if values = slices.Insert(values, i, x); len(values) > most {
				break
			}
		}
	}
	return values
}

// areWhole reports whether every cell is a whole number, and none missing.
func areWhole(cells []float64) bool {
	return !slices.ContainsFunc(cells, func(x float64) bool { return x != math.Trunc(x) })
}
