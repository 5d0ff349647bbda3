package reader

import (
	"slices"

	"melonlab/nn/dataset"
	"melonlab/nn/dataset/reading"
)

// choosePart returns the rows of the chosen table, or else of the first sizeable one.
func (j *job) choosePart(g *grid) []row {
	if g.declared != nil {
		return g.rows
	}
	blocks := g.blocks()
	largest := 0
	for _, block := range blocks {
		largest = max(largest, size(block))
	}
	var tables [][]row
	var notes []row
	for _, block := range blocks {
		if len(block) < 10 && 5*size(block) < largest {
			notes = append(notes, block...)
		} else {
			tables = append(tables, block)
		}
	}
	part := j.chosen.Part
	if part < 1 || part > len(tables) {
		part = 1 + slices.IndexFunc(tables, func(rows []row) bool { return 2*size(rows) >= largest })
	}
	rows := tables[part-1]
	j.Options.Part = part
	if len(tables) > 1 {
		for _, table := range tables {
			j.Parts = append(j.Parts, reading.Part{From: table[0].number, To: table[len(table)-1].number})
		}
	}
	if j.chosen.From == 0 && j.chosen.To == 0 {
		if j.notices.skipped("read-skipped-notes", notes); len(tables) > 1 {
			j.notices.add("read-several-tables", len(tables), j.Parts[part-1].From, j.Parts[part-1].To)
		}
	}
	return rows
}

// size returns the number of cells in the rows.
func size(rows []row) int {
	cells := 0
	for i := range rows {
		cells += len(rows[i].cells)
	}
	return cells
}

// mostBlocks bounds the menu of tables. The last takes in the rest of the file.
const mostBlocks = 100

// blocks cuts the grid where a gap is followed by another shape or a new header.
// A gap alone means nothing: some files have one after every row.
func (g *grid) blocks() [][]row {
	var blocks [][]row
	rows := g.rows
	start, width := 0, 0 // width is the last on which two rows in a row agreed
	var last *row        // the last row that is more than a title
	for i := range rows {
		if rows[i].afterGap && width > 0 && len(blocks) < mostBlocks && g.startsTable(rows[i:], last, width) {
			blocks = append(blocks, rows[start:i])
			start, width, last = i, 0, nil
		}
		if r := &rows[i]; r.extent() > 1 {
			if last != nil && len(last.cells) == len(r.cells) {
				width = len(r.cells)
			}
			last = r
		}
	}
	return append(blocks, rows[start:])
}

func (g *grid) startsTable(rows []row, last *row, width int) bool {
	const mostTitles = 3
	for titles := 0; titles < mostTitles && len(rows) > 0 && rows[0].filled() == 1; titles++ {
		rows = rows[1:]
	}
	if len(rows) < 2 || rows[0].filled() == 1 {
		return false
	}
	if n := len(rows[0].cells); g.separator != "" && n != width && n == len(rows[1].cells) && rows[0].extent() != last.extent() {
		return true
	}
	return last.hasNumber() && namesNumbers(&rows[0], &rows[1])
}

// namesNumbers reports whether a row has no number, and a word above most numbers of the next.
func namesNumbers(r, next *row) bool {
	if r.hasNumber() {
		return false
	}
	numbers, named := 0, 0
	for k, cell := range next.cells {
		if isNumeric(cell) {
			numbers++
			if !dataset.MeansMissing(r.cell(k)) {
				named++
			}
		}
	}
	return 2*named > numbers
}
