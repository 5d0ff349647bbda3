package build

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"hash/adler32"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/andybalholm/brotli"
	"golang.org/x/sync/errgroup"

	"melonlab/web/internal/manifest"
)

// store writes compressed files into a bundle's directory.
type store struct {
	dir      string
	quick    bool
	previous []manifest.File
	wanted   map[string]bool
	pending  []pendingFile
}

type pendingFile struct {
	path    string // With the suffix of its encoding.
	content []byte
}

func newStore(dir string, quick bool) *store {
	previous, _ := manifest.Read(os.DirFS(dir)) // Without one, everything is written.
	return &store{dir: dir, quick: quick, previous: previous.Files(), wanted: map[string]bool{".keep": true}}
}

// add plans to write a file, unless it is there already and compressed well enough.
func (s *store) add(name string, content []byte) manifest.File {
	file := manifest.File{Path: name, Hash: hash(content), Size: len(content), Sum: adler32.Checksum(content)}
	file.Quick = s.quick && !slices.Contains(s.previous, file)
	for _, stored := range []string{name + manifest.Brotli, name + manifest.Gzip} {
		s.wanted[stored] = true
		if _, err := os.Stat(filepath.Join(s.dir, stored)); err != nil || !slices.Contains(s.previous, file) {
			s.pending = append(s.pending, pendingFile{stored, content})
		}
	}
	return file
}

// flush removes the files that were not added, and writes those planned.
// The manifest goes too, so that an interrupted build is never taken for a whole one.
func (s *store) flush() error {
	if err := os.MkdirAll(filepath.Join(s.dir, assetDir), 0o755); err != nil {
		return err
	}
	err := fs.WalkDir(os.DirFS(s.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || s.wanted[name] {
			return err
		}
		return os.Remove(filepath.Join(s.dir, name))
	})
	if err != nil {
		return err
	}

	slices.SortFunc(s.pending, func(a, b pendingFile) int { return cmp.Compare(len(b.content), len(a.content)) })
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, file := range s.pending {
		group.Go(func() error { return s.write(file) })
	}
	return group.Wait()
}

func (s *store) write(file pendingFile) error {
	brotliLevel, gzipLevel := brotli.BestCompression, gzip.BestCompression
	if s.quick {
		brotliLevel, gzipLevel = 5, 5
	}
	var packed bytes.Buffer
	var w io.WriteCloser
	if strings.HasSuffix(file.path, manifest.Brotli) {
		w = brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: brotliLevel, LGWin: 24})
	} else {
		w, _ = gzip.NewWriterLevel(&packed, gzipLevel) // It fails only for a level out of range.
	}
	_, err := w.Write(file.content)
	if err := errors.Join(err, w.Close()); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(s.dir, file.path), packed.Bytes(), 0o644)
}

const assetDir = "assets"

// hashedPath turns "data/iris.csv" into "assets/iris.HASH.csv".
func hashedPath(name string, content []byte) string {
	ext := path.Ext(name)
	return path.Join(assetDir, strings.TrimSuffix(path.Base(name), ext)+"."+hash(content)+ext)
}

func hash(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:6])
}
