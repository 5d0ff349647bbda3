package document

import (
	"errors"
	"time"

	"melonlab/app/i18n"
	"melonlab/app/state/notice"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
	"melonlab/nn/problem"
)

const (
	// slowAfter is how long a download may take before it is worth showing.
	slowAfter = 300 * time.Millisecond
	// stalledAfter is how long it may bring nothing before others stop waiting for it.
	stalledAfter = 2 * time.Second
)

// downloads is the part of a Document that fetches the larger built-in tables.
type downloads struct {
	files    map[string][]byte
	download *download // the one under way, if any
}

// A Download is a built-in table on its way.
type Download struct {
	Table         string
	Share         float64
	Slow, Stalled bool
}

type download struct {
	Download
	cancel func()
	done   func(error)
}

// An Opener makes an experiment, and may need a built-in table for it.
type Opener func(dataset.Fetch) (_ experiment.Experiment, notices []*problem.Problem, _ error)

// notFetched stops an Opener that asks for a table not yet downloaded.
type notFetched struct{ name string }

func (e notFetched) Error() string { return e.name + " is not downloaded" }

// Load calls open, again after each table that it needs has been downloaded, and
// gives done what it returns. It changes nothing. A download fails if the document
// is changed meanwhile, or another begins: the newer request wins.
func (d *Document) Load(open Opener, done func(experiment.Experiment, []*problem.Problem, error)) {
	next, notices, err := open(d.fetched)
	needed, ok := errors.AsType[notFetched](err)
	if !ok {
		done(next, notices, err)
		return
	}
	d.fetch(needed.name, func(err error) {
		if err != nil {
			done(experiment.Experiment{}, nil, err)
		} else {
			d.Load(open, done)
		}
	})
}

// Download returns the one under way, or nil.
func (d *Document) Download() *Download {
	if d.download == nil {
		return nil
	}
	return new(d.download.Download)
}

// CancelDownload gives up the one under way.
func (d *Document) CancelDownload() {
	if d.download != nil {
		d.abandon(problem.New("download-cancelled", i18n.TableName(d.download.Table)))
	}
}

func (d *Document) fetched(name string) ([]byte, error) {
	if file, ok := d.files[name]; ok {
		return file, nil
	}
	return nil, notFetched{name}
}

func (d *Document) fetch(name string, done func(error)) {
	d.overtakeDownload(true)
	this := &download{Download: Download{Table: name}, done: done}
	d.download = this
	progress := func(share float64) {
		this.Share, this.Stalled = share, false
		d.host.After(stalledAfter, func() { d.note(this, func() { this.Stalled = this.Share == share }) })
		d.changed()
	}
	progress(0)
	d.host.After(slowAfter, func() { d.note(this, func() { this.Slow = true }) })
	this.cancel = d.host.Asset("data/"+name+".csv", progress, func(file []byte, err error) {
		d.download = nil
		d.changed()
		if err != nil {
			done(problem.New("download-failed", i18n.TableName(name), err))
			return
		}
		if d.files == nil {
			d.files = map[string][]byte{}
		}
		d.files[name] = file
		done(nil)
	})
}

// note changes a download, if it is still under way.
func (d *Document) note(this *download, change func()) {
	if d.download == this {
		change()
		d.changed()
	}
}

// overtakeDownload ends the one under way. That is no news if another experiment takes its place.
func (d *Document) overtakeDownload(replaced bool) {
	switch {
	case d.download == nil:
	case replaced:
		d.abandon(notice.ErrOvertaken)
	default:
		d.abandon(problem.New("download-overtaken", i18n.TableName(d.download.Table)))
	}
}

func (d *Document) abandon(why error) {
	abandoned := d.download
	d.download = nil
	abandoned.cancel()
	d.host.Post(func() { abandoned.done(why) })
	d.changed()
}
