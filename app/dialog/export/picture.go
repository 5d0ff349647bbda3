//go:build js

package export

import (
	"syscall/js"

	"melonlab/app/host/browser"
	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/app/ui/canvas"
	"melonlab/nn/problem"
)

// SavePicture downloads the chart with an ID as a PNG, with its title and legend.
func SavePicture(l *state.Lab, id string, failed func(error)) {
	for _, view := range canvas.Charts() {
		if view.ID != id {
			continue
		}
		title := titleOf(view)
		if status := l.Run.Status(); status.At.Past {
			title = i18n.T("export.picture-past", title, status.At.Updates, status.Trained)
		}
		view.Picture(title, view.Nearest(".legend, .map-legend, .scale"), func(blob js.Value) {
			if blob.Truthy() {
				browser.DownloadBlob(nameAt(l, id)+".png", blob)
			} else {
				l.Host.Post(func() { failed(problem.New("picture-failed")) })
			}
		})
	}
}

// titleOf returns the message picture.ID, or else the nearest heading.
func titleOf(view *canvas.View) string {
	if i18n.Has("picture." + view.ID) {
		return i18n.T("picture." + view.ID)
	}
	if heading := view.Nearest("h2, h3"); heading.Truthy() {
		return heading.Get("textContent").String()
	}
	return view.Label
}
