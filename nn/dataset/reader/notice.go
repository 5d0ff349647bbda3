package reader

import (
	"strings"

	"melonlab/nn/problem"
)

// notices collects what the user should know of a reading.
type notices []*problem.Problem

func (n *notices) add(code string, args ...any) { *n = append(*n, problem.New(code, args...)) }

// list returns the first few notices of each code, and a count of the others.
func (n notices) list() []*problem.Problem {
	const mostOfCode = 8
	var listed []*problem.Problem
	counts := map[string]int{}
	for _, notice := range n {
		if counts[notice.Code]++; counts[notice.Code] <= mostOfCode {
			listed = append(listed, notice)
		}
	}
	if len(listed) < len(n) {
		listed = append(listed, problem.New("read-more-notices", len(n)-len(listed)))
	}
	return listed
}

// skipped gives notice of rows that are not read.
func (n *notices) skipped(code string, rows []row) {
	if len(rows) == 0 {
		return
	}
	numbers := make([]string, 0, len(rows))
	for from := 0; from < len(rows); {
		to := from
		for to+1 < len(rows) && rows[to+1].number == rows[to].number+1 {
			to++
		}
		numbers = append(numbers, span(rows[from].number, rows[to].number))
		from = to + 1
	}
	n.add(code, len(rows), excerpt(strings.Join(numbers, ", ")), rows[0].excerpt())
}

func excerpt(text string) string { return problem.Excerpt(text, 60) }
