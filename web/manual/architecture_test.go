package manual

import (
	"slices"
	"strings"
	"testing"
)

var wasm = []string{"GOOS=js", "GOARCH=wasm"}

func TestEveryPackageIsOnTheMap(t *testing.T) {
	listed := pages(t)["docs/architecture.md"].code
	for path := range strings.FieldsSeq(run(t, wasm, "go", "list", "./app/...", "./nn/...", "./web/...")) {
		if path = strings.TrimPrefix(path, "melonlab/"); !slices.Contains(listed, path) {
			t.Errorf("docs/architecture.md does not list %s", path)
		}
	}
}

func TestImportsRunOneWay(t *testing.T) {
	const goApp = "github.com/maxence-charriere/go-app"
	above := []string{"melonlab/nn/export", "melonlab/nn/explain", "melonlab/nn/experiment", "melonlab/nn/dataset"}
	for packages, forbidden := range map[string][]string{
		"./nn/...":               {"melonlab/app", "melonlab/web", goApp},
		"./nn/explain":           above[:1],
		"./nn/experiment/...":    above[:2],
		"./nn/dataset/...":       above[:3],
		"./nn":                   above,
		"./app/state":            {goApp},
		"./app/state/comparison": {goApp},
		"./app/host/api":         {goApp},
		"./app/worker":           {goApp},
		"./app/cmd/reader":       {goApp, "text/template"},
	} {
		for dependency := range strings.FieldsSeq(run(t, wasm, "go", "list", "-deps", packages)) {
			if slices.ContainsFunc(forbidden, func(prefix string) bool { return strings.HasPrefix(dependency, prefix) }) {
				t.Errorf("%s depends on %s", packages, dependency)
			}
		}
	}
}

// The licences are gathered once, for wasm, and must hold for every release.
func TestTheHostProgramImportsOnlyGo(t *testing.T) {
	for _, system := range []string{"linux", "darwin", "windows"} {
		const others = "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}"
		if modules := run(t, []string{"GOOS=" + system}, "go", "list", "-deps", "-f", others, "."); modules != "" {
			t.Errorf("on %s it imports from %s", system, modules)
		}
	}
}
