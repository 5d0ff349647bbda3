package release

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
)

// A format is a kind of archive.
type format struct {
	suffix string
	pack   func(io.Writer, fs.FS) error
}

var tarGz = format{".tar.gz", func(w io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}}

var zipped = format{".zip", func(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}}
