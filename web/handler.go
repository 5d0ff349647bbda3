package web

import (
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"strconv"
	"strings"

	"melonlab/web/internal/manifest"
)

// contentTypes does not defer to package mime, whose answers depend on the machine.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".wasm": "application/wasm",
	".txt":  "text/plain; charset=utf-8",
	".csv":  "text/csv; charset=utf-8",
}

// encodings lists what the bundle stores, best first. Browsers ask for brotli only over https and loopback.
var encodings = []struct{ name, suffix string }{{"br", manifest.Brotli}, {"gzip", manifest.Gzip}}

// Handler serves the bundle and nothing else.
func (b *Bundle) Handler() http.Handler {
	mux := http.NewServeMux()
	shell := b.serveFile(b.manifest.Shell, "no-cache")
	mux.Handle("GET /{$}", shell)
	mux.Handle("GET /index.html", shell)
	mux.Handle("GET /"+manifest.Licences, b.serveFile(b.manifest.Licences, "no-cache"))
	for _, asset := range b.manifest.Assets {
		mux.Handle("GET /"+asset.Path, b.serveFile(asset, "public, max-age=31536000, immutable"))
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", b.policyFor(r.Host))
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "no-referrer")
		// A sandboxed frame has no origin, so it needs this to read even a 404 from its own server.
		h.Set("Access-Control-Allow-Origin", "*")
		mux.ServeHTTP(w, r)
	})
}

// policyHost matches the hosts that a policy can name, which leaves out IPv6 addresses.
var policyHost = regexp.MustCompile(`^[a-z0-9.-]+(:[0-9]+)?$`)

func (b *Bundle) policyFor(host string) string {
	if !policyHost.MatchString(host) {
		return string(b.manifest.Policy)
	}
	return b.manifest.Policy.Connecting("http://" + host + " https://" + host)
}

// serveFile ignores Range, as RFC 9110 allows: the loader only ever asks for whole files.
func (b *Bundle) serveFile(file manifest.File, caching string) http.HandlerFunc {
	tag := `"` + file.Hash + `"`
	return func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Cache-Control", caching)
		h.Set("Vary", "Accept-Encoding")
		h.Set("ETag", "W/"+tag) // Weak, because every encoding shares it.
		if strings.Contains(r.Header.Get("If-None-Match"), tag) {
			w.WriteHeader(http.StatusNotModified)
			return
		}

		size, send := int64(file.Size), func() error { return b.copyPlain(w, file) }
		for _, encoding := range encodings {
			stored := file.Path + encoding.suffix
			if info, err := fs.Stat(b.dist, stored); err == nil && accepts(r, encoding.name) {
				h.Set("Content-Encoding", encoding.name)
				size, send = info.Size(), func() error { return b.copyStored(w, stored) }
				break
			}
		}
		h.Set("Content-Type", contentTypes[path.Ext(file.Path)])
		h.Set("Content-Length", strconv.FormatInt(size, 10))
		if r.Method != http.MethodHead {
			_ = send() // It fails when the visitor has left.
		}
	}
}

// accepts reports whether the request names an encoding with a weight above zero (RFC 9110, 12.5.3).
func accepts(r *http.Request, encoding string) bool {
	offers := strings.ToLower(strings.Join(r.Header.Values("Accept-Encoding"), ","))
	for offer := range strings.SplitSeq(offers, ",") {
		name, parameter, weighted := strings.Cut(offer, ";")
		if strings.TrimSpace(name) == encoding {
			weight, _ := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(parameter), "q="), 64)
			return !weighted || weight > 0
		}
	}
	return false
}
