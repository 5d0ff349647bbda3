//go:build e2e

package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"melonlab/web"
	"melonlab/web/internal/build"
)

// probeBundle is the real shell and loader round testdata/probe, a Go program that dies on request.
func probeBundle(t *testing.T) *web.Bundle {
	t.Helper()
	const probe, work = "./web/e2e/testdata/probe", "../../.cache/probe"
	_, err := build.Bundle(build.Config{Root: "../..", Work: work, Dist: work + "/dist", Quick: true, Programs: []build.Program{
		{Asset: "page.wasm", Package: probe}, {Asset: "reader.wasm", Package: probe},
	}})
	if err != nil {
		t.Fatal(err)
	}
	bundle, err := web.Open(os.DirFS(work + "/dist"))
	if err != nil {
		t.Fatal(err)
	}
	return bundle
}

// countCompiles counts in window.compiles how often a program is compiled.
const countCompiles = `window.compiles = 0;
WebAssembly.compile = new Proxy(WebAssembly.compile, {apply: (compile, _, args) => (compiles++, compile(...args))})`

// poolTalk starts three workers at once, and gives all that each says, up to the echo of a message.
const poolTalk = `Promise.all(["a", "b", "c"].map(async word => {
	const worker = await melonlab.startWorker("reader"), said = [];
	worker.postMessage(new TextEncoder().encode(word));
	await new Promise(done => worker.onmessage = ({data}) => said.push(new TextDecoder().decode(data)) === 2 && done());
	return said.join(" ");
})).then(String)`

func TestLoaderStartsAPoolOfWorkers(t *testing.T) {
	bundle := probeBundle(t)
	site := onSite("lab.test", serve(t, bundle.Handler()))
	check := func(p *tab) {
		p.waitStarted()
		if got, want := eval[string](p, poolTalk), "hello a,hello b,hello c"; got != want {
			p.t.Errorf("the workers said %q, want %q", got, want)
		}
		p.run(`Promise.all([melonlab.startWorker("worker"), melonlab.startWorker("worker")])`)
		if got := eval[int](p, "compiles"); got != 2 {
			p.t.Errorf("the page and the reader took %d compilations", got)
		}
	}
	t.Run("in a sandbox", func(t *testing.T) {
		c := openCourse(t, []iframe{{site: site, sandbox: "allow-scripts"}}, initScript(countCompiles))
		f := c.frame(0)
		if early := c.requested("reader"); len(early) > 0 {
			t.Errorf("downloaded before it was needed: %q", early)
		}
		check(f.tab)
	})
	t.Run("from disk", func(t *testing.T) {
		p := newTab(t, initScript(countCompiles))
		p.visit("file://" + exportedFile(t, bundle))
		check(p)
	})
}

func TestLoaderReportsDeaths(t *testing.T) {
	site := serve(t, probeBundle(t).Handler())
	for order, cause := range map[string]string{
		"exit":              "exited with status 0",
		"panic":             "exited with status 2",
		"trap":              "out of bounds",
		"trap in a timer":   "out of bounds",
		"run out of memory": "out of memory",
	} {
		t.Run(order, func(t *testing.T) {
			p := newTab(t, expectError(cause), expectError("panic: as told"), expectError("fatal error: out of memory"))
			p.visit(site)
			p.waitStarted()
			reported := eval[string](p, `melonlab.startWorker("worker").then(worker => new Promise(done => {
				worker.onerror = event => done(event.message);
				worker.postMessage(new TextEncoder().encode(`+quote(order)+`));
			}))`)
			if !strings.Contains(reported, cause) || p.count("#boot") != 0 {
				t.Errorf("want only an error event with %q from the worker, got %q", cause, reported)
			}

			p.run("obey(" + quote(order) + ")")
			p.waitText(`#boot[data-state="stopped"] [role="alert"]`, "stopped unexpectedly")
			p.waitText("#boot-detail", cause)
			p.screenshot("boot-stopped")
			p.click("#boot-reload")
			p.waitGone("#boot")
			p.waitStarted()
		})
	}
}

func TestLoaderExplainsAnAssetLostInAnUpgrade(t *testing.T) {
	var upgraded atomic.Bool
	handler := probeBundle(t).Handler()
	site := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if upgraded.Load() {
			r.URL.Path += "-of-the-old-release"
		}
		handler.ServeHTTP(w, r)
	}))
	f := openCourse(t, []iframe{{site: site, sandbox: "allow-scripts"}}, expectError("404")).frame(0)

	upgraded.Store(true)
	for _, request := range []string{`melonlab.asset("reader.wasm")`, `melonlab.startWorker("reader")`} {
		got := eval[string](f.tab, request+`.then(() => "", error => error.code + ": " + error.message)`)
		if !strings.HasPrefix(got, "gone: ") || !strings.Contains(got, "upgraded. Reload") {
			t.Errorf("%s was rejected with %q", request, got)
		}
	}
	f.run(`melonlab.startWorker("worker")`) // What is compiled already needs no server.
	upgraded.Store(false)
	f.run(`melonlab.startWorker("reader")`) // A failure is not remembered.
}

func exportedFile(t *testing.T, bundle *web.Bundle) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "西瓜 lab.html")
	if err := bundle.ExportFile(path); err != nil {
		t.Fatal(err)
	}
	return path
}
