package reader

import (
	"slices"
	"strings"
)

var totalWords = []string{
	"total", "totals", "grand total", "sum", "mean", "average",
	"合计", "总计", "总和", "小计", "平均", "平均值", "均值",
}

// trimNotes drops titles above the table and notes and totals below it, except
// at an end that the user has set. It leaves at least one row.
func (j *job) trimNotes(rows []row, s shape) []row {
	p := newProfile(rows, s.width)
	wide := len(occupied(rows, s.width, false)) > 2
	isOdd := func(r *row) bool { return !s.fits(r) || wide && r.filled() == 1 }

	first := 0
	for ; first < len(rows)-1 && isOdd(&rows[first]); first++ {
		r, next := &rows[first], &rows[first+1]
		beforeData := s.fits(next) && !p.compare(next).isHeader()
		if beforeData && j.mendHeader(rows[first:], s) || j.chosen.From != 0 {
			break
		}
		// A broken row or header is no title. It stays, to be reported.
		brokenHeader := beforeData && !next.afterGap && !s.spaced && 2*r.filled() > s.width
		if r.filled() > 1 && !r.isComment() && (brokenHeader || p.compare(r).isData()) {
			break
		}
	}
	j.notices.skipped("read-skipped-notes", rows[:first])
	rows = rows[first:]

	var notes, totals []row
	for len(rows) > 1 && j.chosen.To == 0 {
		r := &rows[len(rows)-1]
		l := p.compare(r)
		setApart := r.afterGap || r.isComment() || l.familiar == 0 && !slices.ContainsFunc(r.cells, isNumeric)
		if p.isTotal(r) {
			totals = append(totals, *r)
		} else if isOdd(r) && setApart && !l.isData() || l.isForeign() && 2*r.filled() <= s.width {
			notes = append(notes, *r)
		} else {
			break
		}
		rows = rows[:len(rows)-1]
	}
	slices.Reverse(totals)
	slices.Reverse(notes)
	j.notices.skipped("read-skipped-totals", totals)
	j.notices.skipped("read-skipped-notes", notes)
	return rows
}

// isTotal reports whether a row has numbers after a word such as "Total" that no other row has.
func (p profile) isTotal(r *row) bool {
	k := slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" })
	word := strings.ToLower(r.cells[k])
	return k < len(p) && p[k].words[word] <= 1 && slices.Contains(totalWords, strings.TrimRight(word, ":：")) &&
		slices.ContainsFunc(r.cells, isNumeric)
}

// mendHeader fits the first row to the table if it is a header as NumPy writes
// it, after a #, or as R does, with no name for the row names.
func (j *job) mendHeader(rows []row, s shape) bool {
	r := &rows[0]
	switch {
	case !s.exact || slices.ContainsFunc(r.cells, isNumeric):
		return false
	case len(r.cells) == s.width+1 && r.cells[0] == "#":
		r.cells = r.cells[1:]
		return true
	case len(r.cells) == s.width-1 && len(r.cells) > 1 && !r.isComment() && startWithNames(rows[1:]):
		r.cells = slices.Concat([]string{""}, r.cells)
		j.notices.add("read-short-header", r.number)
		return true
	}
	return false
}

// startWithNames reports whether the first rows each start with a word or a whole number of their own.
func startWithNames(rows []row) bool {
	seen := map[string]bool{}
	for _, r := range rows[:min(len(rows), 100)] {
		name := r.cells[0]
		if seen[name] || isNumeric(name) && !isDigits(name) {
			return false
		}
		seen[name] = true
	}
	return true
}
