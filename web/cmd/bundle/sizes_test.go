package main

import (
	"io"
	"testing"
	"testing/fstest"

	"melonlab/web/internal/manifest"
)

func TestBudgetCoversTheShellAndThePage(t *testing.T) {
	for page, fits := range map[int]bool{budget - 10: true, budget - 9: false} {
		dist := fstest.MapFS{}
		file := func(name string, size int) manifest.File {
			dist[name+manifest.Gzip] = &fstest.MapFile{}
			dist[name+manifest.Brotli] = &fstest.MapFile{Data: make([]byte, size)}
			return manifest.File{Path: name}
		}
		m := manifest.Manifest{Shell: file("shell", 10), Assets: map[string]manifest.File{
			manifest.FirstVisit: file("first", page), "page.wasm": file("plain", 20),
			"data/digits.csv": file("digits", 1000),
		}}
		if err := report(io.Discard, dist, m, false); (err == nil) != fits {
			t.Errorf("a page of %d bytes: %v", page, err)
		}
	}
}
