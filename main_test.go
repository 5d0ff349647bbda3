package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"melonlab/web"
)

const shell = "<body></body>"

func shellOnly() (*web.Bundle, error) {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = io.WriteString(w, shell)
	_ = w.Close()
	return web.Open(fstest.MapFS{
		"manifest.json": {Data: []byte(`{"Shell": {"Path": "index.html"}, "Licences": {"Path": "index.html"}}`)},
		"index.html.gz": {Data: packed.Bytes()},
	})
}

func noBundle() (*web.Bundle, error) { return web.Open(fstest.MapFS{}) }

func TestCommandLineWithoutABundle(t *testing.T) {
	for line, want := range map[string]string{
		"-h":         "melonlab export FILE.html",
		"export -h":  "melonlab export FILE.html",
		"--version":  "melonlab (devel) go1.",
		"":           `failed: this binary was built without the playground: run "make`,
		"export a":   "failed: this binary was built without",
		"export":     "failed: export takes one",
		"export a b": "failed: export takes one",
		"serve":      `failed: unknown command "serve"`,
		"-port 80":   "failed: flag provided but not defined: -port",
	} {
		var out strings.Builder
		if err := run(t.Context(), strings.Fields(line), &out, noBundle); err != nil {
			out.WriteString("failed: " + err.Error())
		}
		if !strings.Contains(out.String(), want) {
			t.Errorf("melonlab %s: got %q, want %q", line, &out, want)
		}
	}
}

func TestExportChoosesByName(t *testing.T) {
	t.Chdir(t.TempDir())
	for target, page := range map[string]string{"site": "site/index.html", "v1.2": "v1.2/index.html", "lab.HTML": "lab.HTML"} {
		err := run(t.Context(), []string{"export", target}, io.Discard, shellOnly)
		if got, _ := os.ReadFile(page); err != nil || !strings.HasPrefix(string(got), shell) {
			t.Errorf("export %s: %v, and %s holds %q", target, err, page, got)
		}
	}
}

func TestServePrintsAWorkingAddress(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, out := io.Pipe()
	go func() { out.CloseWithError(run(ctx, []string{"-addr", "127.0.0.1:0"}, out, shellOnly)) }()
	line, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	response, err := http.Get(strings.TrimSpace(strings.TrimPrefix(line, "Melonlab is at ")))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); string(body) != shell {
		t.Errorf("served %q", body)
	}

	err = run(ctx, []string{"-addr", response.Request.URL.Host}, io.Discard, shellOnly)
	if err == nil || !strings.Contains(err.Error(), "choose another address") {
		t.Errorf("a second server on the same port: %v", err)
	}
	stop()
	if _, err := io.ReadAll(printed); err != nil {
		t.Errorf("stopping: %v", err)
	}
}

func TestEveryInterfaceIsNamedByItsAddresses(t *testing.T) {
	for _, addr := range reachableAt(&net.TCPAddr{IP: net.IPv6unspecified, Port: 8080}) {
		if addr.IP.IsUnspecified() || addr.Port != 8080 {
			t.Errorf("nobody can open %s", addr)
		}
	}
}

// The commands run in a scratch directory, and serve on a free loopback port.
func TestTheManualsCommandsPrintWhatItSays(t *testing.T) {
	pages, _ := filepath.Glob("docs/*.md")
	var manual []byte
	for _, page := range append(pages, "README.md", "README.zh.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		manual = append(manual, text...)
	}
	// A command in a sentence, in a block, or after a prompt with its output below.
	shown := regexp.MustCompile("`melonlab( (?:-|export )[^`]+)`|\n {4}melonlab([^#\n]*)|\\$ melonlab(.*)\n +(.*\n)").FindAllStringSubmatch(string(manual), -1)
	if len(shown) < 10 {
		t.Fatalf("only %d commands were found", len(shown))
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, match := range shown {
		t.Chdir(t.TempDir())
		args := strings.Fields(match[1] + match[2] + match[3])
		if !slices.Contains(args, "export") {
			args = append(args, "-addr", "127.0.0.1:0") // The last -addr counts.
		}
		var out strings.Builder
		err := run(stopped, args, &out, shellOnly)
		got := regexp.MustCompile(`:\d+/`).ReplaceAllString(out.String(), ":8080/")
		if want := match[4]; err != nil || want != "" && got != want {
			t.Errorf("melonlab %v printed %q, want %q: %v", args, got, want, err)
		}
	}
}
