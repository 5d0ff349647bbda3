//go:build js

// Command page is the playground's user interface.
package main

import (
	"cmp"
	"runtime"
	"runtime/debug"
	"time"

	goapp "github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app"
	"melonlab/app/host/browser"
	"melonlab/nn/breath"
)

func main() {
	// Starting leaves a few megabytes of garbage, and collecting it then would hold up the first frame.
	usual := debug.SetGCPercent(400)
	time.AfterFunc(time.Second, func() {
		debug.SetGCPercent(usual)
		runtime.GC() // The first is slow, and would otherwise fall into the first click.
	})

	breath.Take = browser.Breather()
	// The page may be served at any path. A pattern for that would link all of regexp.
	goapp.Route(cmp.Or(goapp.Window().URL().Path, "/"), &app.Page{})
	goapp.RunWhenOnBrowser()
}
