package experiment_test

import (
	"os"
	"strings"
	"testing"

	"melonlab/nn/experiment"
)

func TestEveryKeyIsDocumented(t *testing.T) {
	page, err := os.ReadFile("../../docs/links.md")
	if err != nil {
		t.Fatal(err)
	}
	var listed strings.Builder // the first cell of each line of a table
	for line := range strings.Lines(string(page)) {
		if cells := strings.Split(line, "|"); len(cells) > 2 {
			listed.WriteString(cells[1])
		}
	}
	for _, key := range experiment.Keys {
		if !strings.Contains(listed.String(), "`"+key.Name+"`") {
			t.Errorf("docs/links.md does not list the key %s", key.Name)
		}
	}
}
