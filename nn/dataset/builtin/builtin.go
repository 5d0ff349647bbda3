// Package builtin holds the files of the larger built-in tables, which
// docs/tables.md credits. The wasm programs download them and do not link it.
package builtin

import "embed"

//go:embed *.csv
var files embed.FS

// Fetch is a [melonlab/nn/dataset.Fetch] that needs no network.
func Fetch(name string) ([]byte, error) { return files.ReadFile(name + ".csv") }
