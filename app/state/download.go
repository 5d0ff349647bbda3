package state

import (
	"errors"

	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
	"melonlab/nn/problem"
)

// downloads is the part of a Lab that holds the built-in tables fetched so far.
type downloads struct {
	files map[string][]byte
	loads int
}

// An Opener makes an experiment, and may need a built-in table for it.
type Opener func(dataset.Fetch) (_ experiment.Experiment, notices []*problem.Problem, _ error)

// notFetched stops an Opener that asks for a table not yet downloaded.
type notFetched struct{ name string }

func (e notFetched) Error() string { return e.name + " is not downloaded" }

// Load calls open, again after each table that it needs has been downloaded,
// and hands the experiment to use. Its notices replace the Lab's. A Load that is
// overtaken by a later one fails.
func (l *Lab) Load(open Opener, use func(experiment.Experiment), done func(error)) {
	l.loads++
	next, notices, err := open(l.fetched)
	if needed, ok := errors.AsType[notFetched](err); ok {
		l.download(needed.name, func() { l.Load(open, use, done) }, done)
		return
	}
	if err == nil {
		l.Notices = notices
		use(next)
	}
	done(err)
}

func (l *Lab) fetched(name string) ([]byte, error) {
	if file, ok := l.files[name]; ok {
		return file, nil
	}
	return nil, notFetched{name}
}

func (l *Lab) download(name string, retry func(), fail func(error)) {
	load := l.loads
	l.host.Asset("data/"+name+".csv", func(file []byte, err error) {
		if err != nil {
			fail(problem.New("download-failed", name, err))
			return
		}
		if l.files == nil {
			l.files = map[string][]byte{}
		}
		if l.files[name] = file; load != l.loads {
			fail(problem.New("overtaken"))
			return
		}
		retry()
	})
}
