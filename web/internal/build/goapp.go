package build

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

const goApp = "github.com/maxence-charriere/go-app/v9"

// serverStandIn declares the three names that the rest of go-app takes from its server.
// The two functions only decide which URLs get the server's prefix, and here none does.
const serverStandIn = `package app

type Handler struct{}

func isRemoteLocation(string) bool     { return false }
func isStaticResourcePath(string) bool { return false }
`

// withoutGoAppServer returns the path of a go.mod that swaps go-app for a copy without its HTTP server.
//
// go-app keeps its server in the same package as its components. The browser never calls it, but
// importing it initialises net/http and crypto/tls, which makes a quarter of an empty page's download.
// The go command's -overlay flag cannot hide files in the module cache, hence the copy.
func withoutGoAppServer(root, work string) (string, error) {
	listing, err := goWasm(root, "mod", "download", "-json", goApp)
	if err != nil {
		return "", err
	}
	var module struct{ Dir string }
	if err := json.Unmarshal([]byte(listing), &module); err != nil {
		return "", err
	}

	client := filepath.Join(work, "go-app")
	modfile := filepath.Join(work, "wasm.mod")
	err = errors.Join(
		os.RemoveAll(client),
		os.CopyFS(filepath.Join(client, "pkg"), os.DirFS(filepath.Join(module.Dir, "pkg"))),
		os.Remove(filepath.Join(client, "pkg/app/resource.go")),
		os.WriteFile(filepath.Join(client, "pkg/app/http.go"), []byte(serverStandIn), 0o644),
		copyFile(filepath.Join(client, "go.mod"), filepath.Join(module.Dir, "go.mod"), ""),
		copyFile(modfile, filepath.Join(root, "go.mod"), fmt.Sprintf("\nreplace %s => %q\n", goApp, client)),
		copyFile(filepath.Join(work, "wasm.sum"), filepath.Join(root, "go.sum"), ""),
	)
	return modfile, err
}

// copyFile copies a file, with more text at its end.
func copyFile(to, from, more string) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, append(content, more...), 0o644)
}
