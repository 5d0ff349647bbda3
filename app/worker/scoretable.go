package worker

import (
	"strings"

	"melonlab/app/worker/call"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
	"melonlab/nn/problem"
)

// ScoreTable asks for a table from outside with the network's predictions added.
type ScoreTable struct {
	call.Returns[Scored]
	Table *dataset.Table
	// Named says that its columns are found by name rather than by place.
	Named bool
	Terms []Term
	// Predicted words the heading of a target's predictions, with {0} for its
	// name. Output heads the output that decided a class.
	Predicted, Output string
}

// A Term is a word of the run's table, and how the page shows it.
type Term struct{ Word, Shown string }

// Scored is tab-separated text: a header, then Rows rows, of which Scored have
// predictions after their own Columns cells.
type Scored struct {
	Text                  string
	Rows, Scored, Columns int
	Notices               []*problem.Problem
}

func (q ScoreTable) shown(word string) string {
	for _, term := range q.Terms {
		if term.Word == word {
			return term.Shown
		}
	}
	return word
}

func (q ScoreTable) answer(s *Server) (Scored, error) {
	batch, err := s.run.NewBatch(q.Table, q.Named, q.shown)
	if err != nil {
		return Scored{}, err
	}
	table, targets := s.run.Table, s.run.Table.WithRole(dataset.Target)
	scored := Scored{Columns: len(q.Table.Columns), Notices: batch.Notices}
	var text strings.Builder
	var cells []string
	for _, column := range q.Table.Columns {
		cells = append(cells, column.Name)
	}
	for _, target := range targets {
		cells = append(cells, strings.Replace(q.Predicted, "{0}", q.shown(table.Columns[target].Name), 1))
	}
	if len(targets) == 1 && table.Columns[targets[0]].Kind == dataset.Category {
		cells = append(cells, q.Output)
	}
	writeLine(&text, cells)

	for block := batch.Predict(0); block != nil; block = batch.Predict(scored.Rows) {
		for _, prediction := range block {
			clear(cells)
			for i := range q.Table.Columns {
				cells[i] = q.Table.Columns[i].Text(q.Table.Columns[i].Cells[scored.Rows])
			}
			if scored.Rows++; prediction.Cells != nil {
				scored.Scored++
				q.word(cells[scored.Columns:], table, targets, prediction)
			}
			writeLine(&text, cells)
		}
		if s.interrupted() {
			return Scored{}, errInterrupted
		}
	}
	scored.Text = text.String()
	return scored, nil
}

func (q ScoreTable) word(cells []string, table *dataset.Table, targets []int, prediction experiment.Prediction) {
	for i, target := range targets {
		cells[i] = q.shown(table.Columns[target].Text(prediction.Cells[i]))
	}
	if output, ok := prediction.Strength(table, targets); ok {
		cells[1] = dataset.FormatFixed(output, 6)
	}
}

// writeLine writes cells as a spreadsheet takes them from the clipboard, where
// each stays one cell and none becomes a formula.
func writeLine(text *strings.Builder, cells []string) {
	for i, cell := range cells {
		if i > 0 {
			text.WriteByte('\t')
		}
		if _, number := dataset.AsNumber(cell); !number {
			if cell = dataset.Inert(strings.Join(strings.Fields(cell), " ")); strings.HasPrefix(cell, `"`) {
				cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
			}
		}
		text.WriteString(cell)
	}
	text.WriteByte('\n')
}
