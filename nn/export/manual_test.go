//go:build interpreters

package export_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"melonlab/app/i18n"
	"melonlab/nn"
	"melonlab/nn/export"
)

// example returns the first fenced block of a page that is in a language.
func example(page, language string) string {
	_, rest, _ := strings.Cut(string(must(os.ReadFile("../../docs/"+page))), "```"+language+"\n")
	block, _, _ := strings.Cut(rest, "```")
	return block
}

func TestTheManualsShuffleIsTheEngines(t *testing.T) {
	const seed, epoch, rows = 7, 3, 20
	program := fmt.Sprintf("rows, x = %d, %d\norder = [0] * rows\n%sprint(*order)\n",
		rows, nn.ShuffleStart(seed, epoch, rows), example("mathematics.md", "python"))
	got := interpret(t, export.NumPy, [][]byte{[]byte(program)})[0]
	if want := strings.Trim(fmt.Sprint(nn.EpochOrder(seed, epoch, rows)), "[]") + "\n"; got != want {
		t.Errorf("the order is %s, want %s", got, want)
	}
}

func TestAProgramPrintsWhatTheManualShows(t *testing.T) {
	shown := strings.Split(strings.TrimSpace(example("exports.md", "console")), "\n")[1:]
	program := must(export.Request{Format: export.NumPy, Setup: open("preset=melon-blog").Setup}.Write(i18n.In))
	printed := strings.Split(interpret(t, export.NumPy, [][]byte{program})[0], "\n")
	if len(shown) == 0 || len(printed) < len(shown) {
		t.Fatalf("it printed %q, want %q", printed, shown)
	}
	for i, line := range shown {
		if !strings.HasPrefix(printed[i], strings.TrimSuffix(line, "…")) {
			t.Errorf("it printed %q, want %q", printed[i], line)
		}
	}
}
