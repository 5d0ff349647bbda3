//go:build e2e

package e2e

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"

	"melonlab/web"
)

var (
	theBrowser context.Context // One Chromium for the whole run.
	theBundle  *web.Bundle
	labURL     string // Where the real handler listens, such as "http://127.0.0.1:4321/".
)

// The browser's profile blocks the cookies of this site, and with them all its storage.
const (
	siteWithoutStorage = "blocked.test"
	preferences        = `{"profile": {"content_settings": {"exceptions": {"cookies": {"` + siteWithoutStorage + `,*": {"setting": 2}}}}}}`
)

func TestMain(m *testing.M) {
	if err := withBrowser(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func withBrowser(m *testing.M) error {
	var err error
	if theBundle, err = web.Embedded(); err != nil {
		return fmt.Errorf("run the browser tests with make e2e: %w", err)
	}
	server := httptest.NewServer(theBundle.Handler())
	defer server.Close()
	labURL = server.URL + "/"

	path, err := exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium"))
	if err != nil {
		return fmt.Errorf("install chromium, or name it in $CHROMIUM: %w", err)
	}
	profile, err := os.MkdirTemp("", "melonlab-chromium")
	if err != nil {
		return err
	}
	defer os.RemoveAll(profile)
	if err := os.CopyFS(profile, fstest.MapFS{"Default/Preferences": {Data: []byte(preferences)}}); err != nil {
		return err
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.UserDataDir(profile),
		chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium will not start as root with it.
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		// Only code that training keeps busy is worth optimising for a tab that lives a few seconds.
		chromedp.Flag("js-flags", "--wasm-tiering-budget=200000000"),
		chromedp.DisableGPU,
		// Each .test name is a site of its own on plain http, and no other name resolves.
		chromedp.Flag("host-resolver-rules", "MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		// Frames stay in their page's process, so that one connection sees all their events from the first.
		chromedp.Flag("disable-site-isolation-trials", true),
		// Each profile gets a window, whose own toolbar and popups would take longer to start than the page.
		chromedp.Flag("disable-features", "Translate,IsolateSandboxedIframes,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton"),
	)...)
	defer stop()
	theBrowser, stop = chromedp.NewContext(allocator)
	defer stop()
	if err := chromedp.Do(theBrowser); err != nil {
		return fmt.Errorf("starting %s: %w", path, err)
	}
	m.Run()
	return nil
}

// serve runs a server for the length of the test, and returns its URL, which ends in a slash.
func serve(t *testing.T, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL + "/"
}

// onSite gives a loopback URL a name such as "lab.test". To the browser it is then another machine on plain http.
func onSite(name, url string) string {
	return strings.Replace(url, "127.0.0.1", name, 1)
}
