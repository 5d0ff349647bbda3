//go:build js

// Command page is the playground's user interface.
package main

import (
	goapp "github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app"
	"melonlab/app/browser"
	"melonlab/nn/breath"
)

func main() {
	breath.Take = browser.Breather()
	goapp.RouteWithRegexp(".*", &app.Page{})
	goapp.RunWhenOnBrowser()
}
