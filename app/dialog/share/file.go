//go:build js

package share

import (
	"syscall/js"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/errand"
	"melonlab/app/host/browser"
	"melonlab/app/state"
	"melonlab/app/ui"
	"melonlab/nn/experiment"
	"melonlab/nn/problem"
	"melonlab/nn/wire"
)

// Link gives the fragment of an experiment. A large one is packed off the page's thread.
func Link(ctx app.Context, e experiment.Experiment, done func(string, error)) {
	saved := e.Saved()
	if saved.Small() {
		done(saved.Link())
		return
	}
	errand.Run(ctx, "link", wire.Marshal(saved), func(fragment []byte, err error) { done(string(fragment), err) })
}

// save downloads an experiment as a file.
func save(ctx app.Context, e experiment.Experiment, done func(error)) {
	errand.Run(ctx, "write-file", wire.Marshal(e.Saved()), func(file []byte, err error) {
		if err == nil {
			browser.Download(fileName(e), "application/json", file)
		}
		done(err)
	})
}

// OpenFile puts the experiment in a File on screen. That can be undone, and an
// error changes nothing.
func OpenFile(ctx app.Context, l *state.Lab, file js.Value, done func(error)) {
	if file.Get("size").Float() > experiment.MaxFile {
		done(experiment.ErrFileTooLarge)
		return
	}
	open := func(data []byte, err error) {
		var saved experiment.Saved
		if err == nil {
			saved, err = wire.Unmarshal[experiment.Saved](data)
		}
		if err != nil {
			done(err)
			return
		}
		l.Load(saved.Open, func(e experiment.Experiment) { l.Adopt(e.FramedAs(l.Experiment)) }, done)
	}
	browser.Then(file.Call("arrayBuffer"), func(buffer js.Value, err error) {
		if err != nil {
			ui.Post(ctx, func() { done(problem.New("reader-failed", err)) })
			return
		}
		errand.Run(ctx, "read-file", browser.Bytes(js.Global().Get("Uint8Array").New(buffer)), open)
	})
}
