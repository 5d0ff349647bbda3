//go:build js

package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/host/browser"
	"melonlab/app/ui"
)

// host is the browser, as a [lab.Host].
type host struct{ ctx app.Context }

func (h host) StartWorker(receive func([]byte), failed func(error)) func([]byte) {
	return ui.StartWorker(h.ctx, "worker", receive, failed).Send
}

func (h host) Asset(name string, done func([]byte, error)) {
	browser.Asset(name, func(data []byte, err error) { ui.Post(h.ctx, func() { done(data, err) }) })
}
