//go:build !js

package main

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// startChromium starts a browser with a new profile, which reaches only this machine.
func startChromium() (browser context.Context, stop func(), err error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	allocator, free := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium")),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium will not start as root with it.
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)...)
	browser, quit := chromedp.NewContext(allocator)
	return browser, func() { quit(); free(); cancel() }, chromedp.Do(browser)
}

// A tab keeps its first error, after which it does nothing.
type tab struct {
	ctx   context.Context
	close func()
	err   error
}

// settling lets Chromium finish its new window, whose own interface takes half a core for a while.
const settling = 1500 * time.Millisecond

// newTab opens a tab of 1366×768.
func newTab(browser context.Context) *tab {
	t := &tab{}
	t.ctx, t.close = chromedp.NewContext(browser)
	t.err = chromedp.Do(t.ctx)
	send(t, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: 1366, Height: 768, DeviceScaleFactor: 1})
	time.Sleep(settling)
	return t
}

func (t *tab) visit(address string) { send(t, page.Navigate, page.NavigateParams{URL: address}) }

// send runs a DevTools command.
func send[P, R any](t *tab, command cdp.Command[P, R], params P) (result R) {
	if t.err == nil {
		result, t.err = chromedp.Call(t.ctx, command, params)
	}
	return result
}

// evaluate returns the value of JavaScript, awaited if it is a promise.
func evaluate[T any](t *tab, script string) (value T) {
	reply := send(t, runtime.Evaluate, runtime.EvaluateParams{Expression: script, ReturnByValue: new(true), AwaitPromise: new(true)})
	switch {
	case t.err != nil:
	case reply.ExceptionDetails != nil:
		t.err = &chromedp.ExceptionError{ExceptionDetails: reply.ExceptionDetails}
	default:
		t.err = json.Unmarshal(reply.Result.Value, &value)
	}
	return value
}

func (s *site) inChromium(table string) error {
	browser, stop, err := startChromium()
	defer stop()
	if err != nil {
		return err
	}
	t := newTab(browser)
	if t.visit(s.race(table)); t.err != nil {
		return t.err
	}
	return s.awaitRace()
}

// firefoxOffline keeps Firefox from calling home: it looks up no name.
const firefoxOffline = `user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
`

func (s *site) inFirefox(table string) error {
	profile, err := os.MkdirTemp("", "melonlab-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(profile)
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxOffline), 0o644); err != nil {
		return err
	}
	firefox := exec.Command(cmp.Or(os.Getenv("FIREFOX"), "firefox-esr"), "--headless", "--no-remote", "--profile", profile, s.race(table))
	if err := firefox.Start(); err != nil {
		return err
	}
	defer func() {
		_ = firefox.Process.Kill() // It fails only if Firefox has gone already.
		_ = firefox.Wait()
	}()
	return s.awaitRace()
}
