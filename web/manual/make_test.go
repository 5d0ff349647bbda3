package manual

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// targets returns what the table of docs/development.md says under "Run by CI", by make target.
func targets(t *testing.T) map[string]string {
	claims := map[string]string{}
	for _, row := range regexp.MustCompile("(?m)^\\| `make ([a-z0-9-]+)` \\|.*\\| (.+) \\|$").FindAllStringSubmatch(read(t, "docs/development.md"), -1) {
		claims[row[1]] = row[2]
	}
	if len(claims) == 0 {
		t.Fatal("docs/development.md has no table of targets")
	}
	return claims
}

// CI runs a target if it runs every command of it.
func TestTheManualSaysWhichTargetsCIRuns(t *testing.T) {
	plan := func(target string) []string {
		return strings.Split(run(t, []string{"MAKEFLAGS="}, "make", "--dry-run", "--no-print-directory", target), "\n")
	}
	var ci []string
	for line := range strings.Lines(read(t, ".ci/run")) {
		if target, ok := strings.CutPrefix(strings.TrimSpace(line), "make "); ok {
			ci = append(ci, plan(target)...)
		}
	}
	tests := read(t, "web/e2e/make_test.go")
	for target, claim := range targets(t) {
		truth := "No"
		if !slices.ContainsFunc(plan(target), func(command string) bool { return !slices.Contains(ci, command) }) {
			truth = "Yes"
		} else if strings.Contains(tests, `makeCommand(t, "`+target+`"`) {
			truth = "In a test"
		}
		if claim != truth {
			t.Errorf("of make %s the manual says %q, and should say %q", target, claim, truth)
		}
	}
}

func checkMake(t *testing.T, args []string) {
	for _, arg := range args {
		switch name, value, assigns := strings.Cut(arg, "="); {
		case !assigns:
			if targets(t)[arg] == "" {
				t.Errorf("docs/development.md does not list make %s", arg)
			}
		case name == "RUN":
			findTest(t, "./web/e2e", value)
		case !strings.Contains(read(t, "Makefile"), "$("+name+")"):
			t.Errorf("the Makefile has no variable %s", name)
		}
	}
}
