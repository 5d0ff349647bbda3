package web

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"melonlab/web/internal/manifest"
)

// signature marks a page as an export, which a later export may replace.
const signature = `<meta name="generator" content="Melonlab">`

// ExportSite writes a static site into dir. The assets of earlier exports stay, for tabs that are still open.
//
// Each asset is gzip that the loader undoes, so the host need not compress.
// Its name ends in .bin, since some hosts would label a .gz file as an encoding.
func (b *Bundle) ExportSite(dir string) error {
	index := filepath.Join(dir, b.manifest.Shell.Path)
	if err := checkReplaceable(index); err != nil {
		return err
	}
	for _, asset := range b.manifest.Assets {
		packed, err := fs.ReadFile(b.dist, asset.Path+manifest.Gzip)
		if err != nil {
			return err
		}
		if err := writeFile(filepath.Join(dir, asset.Path+".bin"), packed); err != nil {
			return err
		}
	}
	shell, err := b.shellFor("static")
	if err != nil {
		return err
	}
	return writeFile(index, shell) // Last, so that it never names an asset that is not there.
}

// ExportFile writes one HTML file that holds every asset and needs no network.
func (b *Bundle) ExportFile(path string) error {
	if err := checkReplaceable(path); err != nil {
		return err
	}
	shell, err := b.shellFor("inline")
	if err != nil {
		return err
	}
	end := bytes.LastIndex(shell, []byte("</body>"))
	page := bytes.Clone(shell[:end])
	for _, name := range slices.Sorted(maps.Keys(b.manifest.Assets)) {
		asset := b.manifest.Assets[name]
		packed, err := fs.ReadFile(b.dist, asset.Path+manifest.Gzip)
		if err != nil {
			return err
		}
		page = fmt.Appendf(page, "<script id=%q type=\"text/plain\">%s</script>\n",
			asset.Path, base64.StdEncoding.EncodeToString(packed))
	}
	return writeFile(path, append(page, shell[end:]...))
}

// shellFor returns index.html, telling the loader how its assets are delivered.
func (b *Bundle) shellFor(delivery string) ([]byte, error) {
	var shell bytes.Buffer
	err := b.copyPlain(&shell, b.manifest.Shell)
	return bytes.Replace(shell.Bytes(), []byte(`data-delivery="served"`), []byte(`data-delivery="`+delivery+`"`), 1), err
}

// checkReplaceable refuses to let an export destroy somebody's own page.
func checkReplaceable(path string) error {
	existing, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err == nil && len(existing) > 0 && !bytes.Contains(existing, []byte(signature)):
		return fmt.Errorf("%s is not a Melonlab export: remove it, or export somewhere else", path)
	}
	return err
}

func writeFile(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o644)
}
