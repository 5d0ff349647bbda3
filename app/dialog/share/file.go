//go:build js

package share

import (
	"syscall/js"

	"melonlab/app/host/browser"
	"melonlab/app/state"
	"melonlab/app/state/document"
	"melonlab/app/worker/files"
	"melonlab/nn/experiment"
	"melonlab/nn/problem"
)

// save downloads an experiment as a file.
func save(l *state.Lab, e experiment.Experiment, done func(error)) {
	files.Do(l.Reader(), files.WriteExperiment{Saved: e.Saved()}, func(file []byte, err error) {
		if err == nil {
			browser.Download(fileName(e), "application/json", file)
		}
		done(err)
	})
}

// OpenFile puts the experiment in a File on screen. That can be undone, and an
// error changes nothing.
func OpenFile(l *state.Lab, file js.Value, done func(error)) {
	if file.Get("size").Float() > experiment.MaxFile {
		done(experiment.ErrFileTooLarge)
		return
	}
	show := func(e experiment.Experiment, notices []*problem.Problem, err error) {
		if err == nil {
			l.Doc.Open(document.Framed(e, l.View.Get()), notices)
		}
		done(err)
	}
	open := func(saved experiment.Saved, err error) {
		if err != nil {
			done(err)
			return
		}
		l.Doc.Load(saved.Open, show)
	}
	browser.Then(file.Call("arrayBuffer"), func(buffer js.Value, err error) {
		l.Host.Post(func() {
			if err != nil {
				done(problem.New("reader-failed", err))
				return
			}
			files.Do(l.Reader(), files.ReadExperiment{Data: browser.Bytes(js.Global().Get("Uint8Array").New(buffer))}, open)
		})
	})
}
