//go:build e2e && browsers

package e2e

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

type object = map[string]any

// A command is one of WebDriver's, as HTTP names it and as Marionette, Firefox's own transport, does.
type command struct{ method, path, marionette string }

var (
	navigate     = command{"POST", "/url", "Navigate"}
	execute      = command{"POST", "/execute/sync", "ExecuteScript"}
	findElement  = command{"POST", "/element", "FindElement"}
	clickElement = command{"POST", "/element/{id}/click", "ElementClick"}
	sendKeys     = command{"POST", "/element/{id}/value", "ElementSendKeys"}
	enterFrame   = command{"POST", "/frame", "SwitchToFrame"}
	setWindow    = command{"POST", "/window/rect", "SetWindowRect"}
	capture      = command{"GET", "/screenshot", "TakeScreenshot"}
)

// A driver sends a command to a browser and returns its value.
type driver func(command, object) (json.RawMessage, error)

// launch runs a program until the test ends. What it writes, such as caches, goes to a home of its own.
func launch(t *testing.T, home, program string, args ...string) {
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), "HOME="+home)
	orPanic(0, cmd.Start())
	t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
}

// retry calls try until it succeeds.
func retry(t *testing.T, what string, try func() error) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(100 * time.Millisecond) {
		if err := try(); err == nil {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s: %v", what, err)
		}
	}
}

// firefoxPrefs lets Marionette pick a free port, and resolves no name.
const firefoxPrefs = `user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
`

// startFirefox speaks Marionette, since Debian has no geckodriver. A message is its length, a colon and JSON.
func startFirefox(t *testing.T, home string) driver {
	orPanic(0, os.WriteFile(filepath.Join(home, "user.js"), []byte(firefoxPrefs), 0o644))
	launch(t, home, cmp.Or(os.Getenv("FIREFOX"), "firefox-esr"), "--headless", "--marionette", "--no-remote", "--profile", home)
	var conn net.Conn
	retry(t, "Firefox", func() error {
		port, err := os.ReadFile(filepath.Join(home, "MarionetteActivePort"))
		if err == nil {
			conn, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return err
	})
	replies := bufio.NewReader(conn)
	receive := func() []byte {
		message := make([]byte, orPanic(strconv.Atoi(strings.TrimSuffix(orPanic(replies.ReadString(':')), ":"))))
		orPanic(io.ReadFull(replies, message))
		return message
	}
	receive() // The greeting.
	send := func(name string, arguments object) (json.RawMessage, error) {
		message := quote([]any{0, 1, name, arguments})
		orPanic(fmt.Fprintf(conn, "%d:%s", len(message), message))
		var failure json.RawMessage
		var result struct{ Value json.RawMessage }
		orPanic(0, json.Unmarshal(receive(), &[]any{nil, nil, &failure, &result}))
		if len(failure) > len("null") {
			return nil, fmt.Errorf("%.300s", failure)
		}
		return result.Value, nil
	}
	orPanic(send("WebDriver:NewSession", object{"timeouts": object{"script": 2 * patience.Milliseconds()}}))
	t.Cleanup(func() { _, _ = send("Marionette:Quit", object{}) })
	return func(c command, arguments object) (json.RawMessage, error) {
		if frame, ok := arguments["id"].(object); ok && c == enterFrame {
			arguments = object{"element": frame[elementKey]}
		}
		return send("WebDriver:"+c.marionette, arguments)
	}
}

func startWebKit(t *testing.T, home string) driver {
	free := orPanic(net.Listen("tcp", "127.0.0.1:0"))
	orPanic(0, free.Close())
	launch(t, home, "WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port))

	session := "http://" + free.Addr().String() + "/session"
	send := func(c command, arguments object) (json.RawMessage, error) {
		path := strings.Replace(c.path, "{id}", fmt.Sprint(arguments["id"]), 1)
		var body bytes.Buffer
		if c.method == http.MethodPost {
			body.WriteString(quote(arguments))
		}
		response, err := http.DefaultClient.Do(orPanic(http.NewRequest(c.method, session+path, &body)))
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		var reply struct{ Value json.RawMessage }
		if err = json.NewDecoder(response.Body).Decode(&reply); err == nil && response.StatusCode != http.StatusOK {
			err = fmt.Errorf("%.300s", reply.Value)
		}
		return reply.Value, err
	}
	retry(t, "WebKit", func() error {
		wanted := object{"alwaysMatch": object{"timeouts": object{"script": 2 * patience.Milliseconds()}}}
		value, err := send(command{method: http.MethodPost}, object{"capabilities": wanted})
		if err == nil {
			session += "/" + decode[struct{ SessionID string }](value).SessionID
		}
		return err
	})
	t.Cleanup(func() { _, _ = send(command{method: http.MethodDelete}, nil) })
	return send
}

func decode[T any](data json.RawMessage) (value T) {
	orPanic(0, json.Unmarshal(data, &value))
	return value
}
