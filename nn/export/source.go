package export

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

// longLiteral is the most cells that are written out as code. More go in a
// string for the program to read, since Python needs a kilobyte to compile each.
const longLiteral = 20_000

// A source is the text of a program, as it is being written.
type source struct {
	dialect
	say   words
	out   bytes.Buffer
	depth int
}

// line writes text as it is. A user's words, quoted, go only through line.
func (s *source) line(text string) {
	if text != "" {
		s.out.WriteString(strings.Repeat("    ", s.depth))
	}
	s.out.WriteString(text)
	s.out.WriteByte('\n')
}

// statement is line, with the semicolon that keeps MATLAB quiet.
func (s *source) statement(text string) { s.line(text + s.pick("", ";")) }

// do writes a statement in the notation of formulas.
func (s *source) do(format string, args ...any) {
	s.statement(s.formulas.Replace(fmt.Sprintf(format, args...)))
}

// either writes a statement that the two languages put differently.
func (s *source) either(python, matlab string) { s.do("%s", s.pick(python, matlab)) }

func (s *source) comment(key string, args ...any) { s.line(s.remark(s.say(key, args...))) }

// paragraph starts a part of the program with a comment.
func (s *source) paragraph(key string, args ...any) {
	if !bytes.HasSuffix(s.out.Bytes(), []byte("\n\n")) {
		s.line("")
	}
	s.comment(key, args...)
}

// function defines a function of one formula. MATLAB's is anonymous, since
// MATLAB and Octave disagree on where a script keeps any other kind.
func (s *source) function(name, parameters, formula string) {
	if s.matlab {
		s.statement(name + " = @(" + parameters + ") " + s.formulas.Replace(formula))
		return
	}
	s.block("def "+name+"("+parameters+")", func() { s.do("return %s", formula) })
	s.line("")
}

func (s *source) block(head string, body func()) {
	s.line(s.formulas.Replace(head) + s.pick(":", ""))
	s.indented(body)
	if s.matlab {
		s.line("end")
	}
}

func (s *source) indented(body func()) {
	s.depth++
	body()
	s.depth--
}

// otherwise divides the body of an if.
func (s *source) otherwise() {
	s.depth--
	s.line(s.pick("else:", "else"))
	s.depth++
}

func (s *source) breakIf(condition string) { s.block("if "+condition, func() { s.line("break") }) }

// save keeps the values of variables under one name.
func (s *source) save(name string, variables []string) {
	s.do(s.pick("%s = %s", "%s = {%s}"), name, strings.Join(variables, ", "))
}

func (s *source) restore(name string, variables []string) {
	s.do(s.pick("%s = %s", "[%s] = %s{:}"), strings.Join(variables, ", "), name)
}

// list assigns items, ten to a line.
func (s *source) list(name string, items []string) {
	s.line(name + s.pick(" = [", " = [ ..."))
	for chunk := range slices.Chunk(items, 10) {
		s.line("    " + strings.Join(chunk, s.pick(", ", " ")) + s.pick(",", " ..."))
	}
	s.statement("]")
}

// matrix assigns a matrix of numbers or, if mixed, of numbers and text.
func (s *source) matrix(name string, rows, columns int, mixed bool, cell func(row, column int) string) {
	head, before, between, after, tail := "np.array([", "    [", ", ", "],", "], dtype=float)"
	switch long := rows*columns > longLiteral; {
	case mixed && s.matlab:
		head, before, after, tail = "{", "    ", "", "}"
	case mixed:
		tail = "], dtype=object)"
	case s.matlab:
		head, before, after, tail = "[", "    ", "", "]"
	case long:
		head, before, between, after, tail = `np.loadtxt("""\`, "", " ", "", `""".splitlines(), ndmin=2)`
	}
	s.line(name + " = " + head)
	cells := make([]string, columns)
	for row := range rows {
		for column := range cells {
			cells[column] = cell(row, column)
		}
		s.line(before + strings.Join(cells, between) + after)
	}
	s.statement(tail)
}
