package manual

import (
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// run returns what a command prints, at the top of the repository.
func run(t *testing.T, env []string, words ...string) string {
	t.Helper()
	command := exec.Command(words[0], words[1:]...)
	var complaints strings.Builder
	command.Dir, command.Env, command.Stderr = rootPath, append(os.Environ(), env...), &complaints
	output, err := command.Output()
	if err != nil {
		t.Errorf("%s: %v\n%s", strings.Join(words, " "), err, &complaints)
	}
	return string(output)
}

// A Go example is the body of a main function, and its comments are what it prints.
func TestGoExamplesPrintWhatTheySay(t *testing.T) {
	const head = `package main
import ("fmt"; "log"; "gonum.org/v1/gonum/mat"; "melonlab/nn")
func main() {
`
	var examples []string
	for _, p := range pages(t) {
		examples = append(examples, p.blocks["go"]...)
	}
	if examples == nil {
		t.Fatal("no example was found")
	}
	for _, example := range examples {
		file := filepath.Join(t.TempDir(), "main.go")
		if err := os.WriteFile(file, []byte(head+example+"}\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		var want strings.Builder
		for line := range strings.Lines(example) {
			_, comment, _ := strings.Cut(line, "// ")
			want.WriteString(comment)
		}
		if got := run(t, nil, "go", "run", file); got != want.String() {
			t.Errorf("an example prints %q, and says %q", got, &want)
		}
	}
}

// The commands that build, test and measure would run this test again, or for
// minutes. So make only plans its targets, and a test's name is looked up.
// main_test.go runs the melonlab commands.
func TestCommandsNameWhatExists(t *testing.T) {
	command := regexp.MustCompile(`^(?:\w+=(?:"[^"]*"|\S*) )*((?:make|go) [^#]*)|^Test\w+$`)
	word := regexp.MustCompile(`(?:"[^"]*"|\S)+`)
	seen := map[string]bool{}
	for name, p := range pages(t) {
		for _, code := range p.code {
			match := command.FindStringSubmatch(code)
			if match == nil || seen[match[0]] {
				continue
			}
			seen[match[0]] = true
			t.Run(name, func(t *testing.T) {
				switch words := word.FindAllString(match[1], -1); {
				case len(words) == 0:
					findTest(t, "./...", "^"+code+"$")
				case words[0] == "make":
					checkMake(t, words[1:])
				case words[1] == "test":
					checkGoTest(t, words[2:])
				case words[1] == "doc":
					run(t, nil, words...)
				case words[1] == "generate":
					run(t, nil, slices.Insert(words, 2, "-n")...)
				default:
					t.Errorf("there is no check for %s", code)
				}
			})
		}
	}
	if len(seen) < 20 {
		t.Errorf("only %d commands were found", len(seen))
	}
}

func checkMake(t *testing.T, args []string) {
	for _, arg := range args {
		switch name, value, assigns := strings.Cut(arg, "="); {
		case !assigns:
			run(t, nil, "make", "--dry-run", arg)
		case name == "RUN":
			findTest(t, "./web/e2e", value)
		case !strings.Contains(read(t, "Makefile"), "$("+name+")"):
			t.Errorf("the Makefile has no variable %s", name)
		}
	}
}

func checkGoTest(t *testing.T, args []string) {
	pattern, packages := ".", "."
	for i, arg := range args {
		if strings.HasPrefix(arg, "./") {
			packages = arg
		} else if (arg == "-run" || arg == "-bench") && args[i+1] != "'^$'" {
			pattern = strings.Trim(args[i+1], "'")
		}
	}
	findTest(t, packages, pattern)
}

// findTest reads the sources, so as to find tests under any build tag.
func findTest(t *testing.T, packages, pattern string) {
	top, _, _ := strings.Cut(pattern, "/")
	wanted, declared := regexp.MustCompile(top), regexp.MustCompile(`(?m)^func ((?:Test|Benchmark|Fuzz)\w+)`)
	for dir := range strings.FieldsSeq(run(t, nil, "go", "list", "-f", "{{slice .ImportPath (len .Module.Path)}}/", packages)) {
		files, _ := filepath.Glob(path.Join(rootPath, dir, "*_test.go"))
		for _, file := range files {
			for _, match := range declared.FindAllStringSubmatch(read(t, strings.TrimPrefix(filepath.ToSlash(file), rootPath+"/")), -1) {
				if wanted.MatchString(match[1]) {
					return
				}
			}
		}
	}
	t.Errorf("no test in %s matches %s", packages, pattern)
}
