package reader

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"melonlab/nn/dataset"
	"melonlab/nn/dataset/reading"
)

const clean = `colour,density,sugar,good
green,0.697,-0.46,yes
dark,0.774,1376.5,yes
pale,0.556,0.215,no
green,0.243,0.267,no
dark,0.36,2,yes
pale,0.593,0.042,no
`

// show writes a table out in full, a column to a line.
func show(table *dataset.Table) string {
	var b strings.Builder
	for _, c := range table.Columns {
		fmt.Fprintf(&b, "%s %s %s %v:", c.Name, c.Kind, c.Role, c.Categories)
		for _, cell := range c.Cells {
			fmt.Fprintf(&b, " %q", c.Text(cell))
		}
		b.WriteString("\n")
	}
	return b.String()
}

// outline gives a letter or two for each column: n or c for its kind, then ! for a target or - if ignored.
func outline(p *reading.Preview) string {
	var parts []string
	for _, c := range p.Columns {
		parts = append(parts, string(c.Kind[0])+map[dataset.Role]string{dataset.Target: "!", dataset.Ignore: "-"}[c.Role])
	}
	return strings.Join(parts, " ")
}

func read(t *testing.T, content string, options reading.Options) *reading.Preview {
	t.Helper()
	p := New([]byte(content)).Read(options)
	if p.Problem != nil {
		t.Fatalf("reading %.200q: %v", content, p.Problem)
	}
	return p
}

func wantClean(t *testing.T, p *reading.Preview) {
	t.Helper()
	if got, want := show(p.Table), show(read(t, clean, reading.Options{}).Table); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

// wantNotices checks that the notices are just these, each given by how it starts.
func wantNotices(t *testing.T, p *reading.Preview, want ...string) {
	t.Helper()
	var got []string
	for _, notice := range p.Notices {
		got = append(got, notice.Error())
	}
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("the notices are %q, want %q", got, want)
	}
}

func wantProblem(t *testing.T, p *reading.Preview, want string) {
	t.Helper()
	if p.Problem == nil || !strings.HasPrefix(p.Problem.Error(), want) || p.Table != nil {
		t.Errorf("the problem is %v, want %s and no table", p.Problem, want)
	}
}

// cells returns a column's cells as text, with | between them.
func cells(p *reading.Preview, column int) string {
	c := p.Table.Columns[column]
	var texts []string
	for _, cell := range c.Cells {
		texts = append(texts, c.Text(cell))
	}
	return strings.Join(texts, "|")
}

// with returns the clean table after the replacements.
func with(oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(clean) }

// lines returns n lines made by the function, counting from 1.
func lines(n int, line func(i int) string) string {
	var b strings.Builder
	for i := range n {
		b.WriteString(line(i+1) + "\n")
	}
	return b.String()
}
