package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/profiler"
)

// scenes plays each scene of scenes.js in a new tab of the playground.
func (s *site) scenes() error {
	browser, stop, err := startChromium()
	defer stop()
	if err != nil {
		return err
	}
	t := s.stage(browser)
	names := evaluate[[]string](t, `import("/scenes.js").then(({ scenes }) => Object.keys(scenes))`)
	if t.close(); t.err != nil {
		return t.err
	}
	fmt.Println("| On | Action | Wait | Longest task |\n|---|---|--:|--:|")
	for _, name := range names {
		if !strings.Contains(name, *only) {
			continue
		}
		t := s.stage(browser)
		keep := t.profile(name)
		rows := evaluate[string](t, fmt.Sprintf(`import("/scenes.js").then(({ play }) => play(%q))`, name))
		keep()
		if t.close(); t.err != nil {
			return fmt.Errorf("%s: %w", name, t.err)
		}
		fmt.Println(rows)
	}
	return nil
}

// stage opens the playground in a tab that may import the benchmark's scripts.
func (s *site) stage(browser context.Context) *tab {
	t := newTab(browser)
	send(t, page.SetBypassCSP, page.SetBypassCSPParams{Enabled: true})
	send(t, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: watchVisit})
	t.visit(s.URL + "/lab/")
	evaluate[visit](t, "visit")
	return t
}

// profile starts a CPU profile of the page's thread, if they are wanted, and returns the function that keeps it.
func (t *tab) profile(name string) (keep func()) {
	if *profiles == "" {
		return func() {}
	}
	send(t, profiler.Enable, cdp.Empty{})
	send(t, profiler.Start, cdp.Empty{})
	return func() {
		data, err := json.Marshal(send(t, profiler.Stop, cdp.Empty{}).Profile)
		t.err = cmp.Or(t.err, err, os.MkdirAll(*profiles, 0o755), os.WriteFile(filepath.Join(*profiles, name+".cpuprofile"), data, 0o644))
	}
}
