package reader

import (
	"slices"
	"strconv"
	"strings"

	"melonlab/nn/dataset"
	"melonlab/nn/dataset/reading"
	"melonlab/nn/problem"
)

// isARFF reports whether the first line that is no comment declares a relation or an attribute.
func isARFF(text string) bool {
	for line := range strings.Lines(text) {
		if line = trim(line); line != "" && line[0] != '%' && !strings.HasPrefix(line, "```") {
			word, _ := keyword(line)
			return word == "@relation" || word == "@attribute"
		}
	}
	return false
}

// keyword returns a line's first word in lower case, and the rest.
func keyword(line string) (word, rest string) {
	end := strings.IndexAny(line, " \t")
	if end < 0 {
		end = len(line)
	}
	return strings.ToLower(line[:end]), trim(line[end:])
}

// wekaSplitter splits ARFF text at the separator.
func wekaSplitter(text string, separator reading.Separator, line int) *splitter {
	d := dialects[separator]
	d.weka = true
	return newSplitter(text, d, line)
}

func (g *grid) parseARFF(text string, report func(float64)) error {
	for number := 1; text != ""; number++ {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		switch word, rest := keyword(trim(line)); word {
		case "@attribute":
			if len(g.declared) == dataset.MaxColumns {
				return problem.New("table-too-wide", dataset.MaxColumns)
			}
			c, ok := attribute(rest)
			if !ok {
				return problem.New("read-arff-attribute", number, excerpt(rest))
			}
			g.declared = append(g.declared, c)
		case "@data":
			if len(g.declared) == 0 {
				break
			}
			if g.separator = reading.Comma; !strings.Contains(text, ",") && !strings.Contains(text, "{") && len(g.declared) > 1 {
				g.separator = reading.Spaces
			}
			if err := g.splitAll(wekaSplitter(text, g.separator, number+1), report); err != nil {
				return err
			}
			return g.expandSparse()
		}
	}
	return problem.New("read-arff-no-data")
}

// attribute reads a declaration such as `'leaf size' numeric` or `colour {green, dark}`.
func attribute(text string) (c dataset.Column, ok bool) {
	s := newSplitter(text, dialect{marks: []string{" ", "\t", "{"}, collapse: true, weka: true}, 0)
	name, err := s.readCell()
	if err != nil {
		return c, false
	}
	c.Name = trim(name)
	kind := trim(text[s.at:])
	if end := strings.LastIndex(kind, "}"); strings.HasPrefix(kind, "{") && end > 0 {
		s = wekaSplitter(kind[1:end], reading.Comma, 0)
		err = s.readRow()
		c.Kind, c.Categories = dataset.Category, slices.DeleteFunc(s.cells, isEmpty)
		return c, err == nil
	}
	word, _ := keyword(strings.ReplaceAll(kind, "[", " ")) // KEEL adds a range
	switch word {
	case "numeric", "real", "integer":
		c.Kind = dataset.Number
	case "string", "date":
		c.Kind = dataset.Category
	}
	return c, c.Kind != ""
}

// expandSparse rewrites rows such as {1 X, 3 Y}, in which a cell left out is
// zero or the first category.
func (g *grid) expandSparse() error {
	zeros := make([]string, len(g.declared))
	for i, c := range g.declared {
		if zeros[i] = "0"; len(c.Categories) > 0 {
			zeros[i] = c.Categories[0]
		}
	}
	for i := range g.rows {
		r := &g.rows[i]
		pairs, sparse := strings.CutPrefix(r.cell(0), "{")
		if !sparse {
			continue
		}
		if len(g.rows)*len(zeros) > dataset.MaxBytes/2 { // a digit and a comma for each cell
			return reading.ErrTooLarge
		}
		r.cells[0] = pairs
		cells := slices.Clone(zeros)
		for _, pair := range r.cells {
			word, value := keyword(trim(strings.TrimSuffix(pair, "}")))
			if word == "" {
				continue
			}
			index, err := strconv.Atoi(word)
			if err != nil || index < 0 || index >= len(cells) {
				return problem.New("read-arff-sparse", r.number, excerpt(pair))
			}
			cells[index] = wekaEscapes.Replace(strings.Trim(value, `'"`))
		}
		r.cells = cells
	}
	return nil
}
