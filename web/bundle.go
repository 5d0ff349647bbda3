// Package web delivers the built playground: over HTTP, as a static site, or as one file.
package web

import (
	"bytes"
	"compress/gzip"
	"embed"
	"errors"
	"io"
	"io/fs"

	"melonlab/web/internal/manifest"
)

//go:embed all:dist
var embedded embed.FS

// ErrNoBundle means that the binary was built before the bundle was.
var ErrNoBundle = errors.New(`this binary was built without the playground: run "make run" or "make build" in the source directory`)

// Bundle is a built playground. It holds only compressed files, and copies none of them into memory.
type Bundle struct {
	dist     fs.FS
	manifest manifest.Manifest
}

// Embedded returns the bundle that was built into this binary.
func Embedded() (*Bundle, error) {
	dist, err := fs.Sub(embedded, "dist")
	if err != nil {
		return nil, err
	}
	return Open(dist)
}

// Open returns the bundle in dist.
func Open(dist fs.FS) (*Bundle, error) {
	m, err := manifest.Read(dist)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrNoBundle
	}
	if err != nil {
		return nil, err
	}
	return &Bundle{dist, m}, nil
}

// Licences returns the terms of the code and the tables of others that Melonlab contains.
func (b *Bundle) Licences() ([]byte, error) { return b.readPlain(b.manifest.Licences) }

func (b *Bundle) readPlain(file manifest.File) ([]byte, error) {
	var plain bytes.Buffer
	err := b.copyPlain(&plain, file)
	return plain.Bytes(), err
}

// copyStored writes a file as the bundle stores it: path ends in the suffix of an encoding.
func (b *Bundle) copyStored(w io.Writer, path string) error {
	stored, err := b.dist.Open(path)
	if err != nil {
		return err
	}
	defer stored.Close()
	_, err = io.Copy(w, stored)
	return err
}

// copyPlain writes a file decompressed.
func (b *Bundle) copyPlain(w io.Writer, file manifest.File) error {
	stored, err := b.dist.Open(file.Path + manifest.Gzip)
	if err != nil {
		return err
	}
	defer stored.Close()
	plain, err := gzip.NewReader(stored)
	if err != nil {
		return err
	}
	_, err = io.Copy(w, plain)
	return err
}
