// Package state holds the state of the page: the experiment, what the worker last
// said of it, and the undo history. Controls call its methods and views follow
// it. It knows nothing of a browser, and is used from one goroutine.
package state

import (
	"slices"

	"melonlab/app/worker"
	"melonlab/nn/experiment"
	"melonlab/nn/problem"
)

// A Host gives a Lab what only a browser can. It calls back on the Lab's goroutine.
type Host interface {
	// StartWorker starts a training worker and returns the way to write to it.
	StartWorker(receive func([]byte), failed func(error)) (send func([]byte))
	// Asset loads a file of the bundle.
	Asset(name string, done func([]byte, error))
}

// A Lab is the state of one page. Its fields are for reading.
type Lab struct {
	// Experiment's Progress is exact at rest, and up to a second old in training.
	Experiment experiment.Experiment
	// Revision counts the times that the experiment was replaced or restarted.
	Revision int
	Status   worker.Status
	Curve    experiment.Curve
	// Kernel is "simd" or "plain", once the worker has spoken.
	Kernel string
	// Notices say what went wrong with, or was odd about, the last thing opened.
	Notices []*problem.Problem
	// BadLink is why the address was last not opened. It matters while it is among the Notices.
	BadLink *problem.Problem

	host      Host
	followers []follower
	probe     probe
	selection *Selection
	pointing
	history
	connection
	downloads
}

// New returns a Lab on the default preset.
func New(host Host) *Lab {
	e, _, err := experiment.Open("", nil)
	if err != nil {
		panic(err)
	}
	l := &Lab{host: host}
	l.show(e)
	return l
}

// A View is something that draws the Lab, such as a component. The Lab forgets
// it once it is no longer mounted.
type View interface {
	Mounted() bool
	Update()
}

type follower struct {
	view View
	run  bool
}

// Follow updates a view whenever the experiment or the notices change.
func (l *Lab) Follow(view View) { l.followers = append(l.followers, follower{view, false}) }

// FollowRun also updates it with each snapshot from the worker.
func (l *Lab) FollowRun(view View) { l.followers = append(l.followers, follower{view, true}) }

func (l *Lab) notifyEdit() { l.notify(true) }
func (l *Lab) notifyRun()  { l.notify(false) }

func (l *Lab) notify(everyone bool) {
	l.followers = slices.DeleteFunc(l.followers, func(f follower) bool { return !f.view.Mounted() })
	for _, f := range slices.Clone(l.followers) {
		if everyone || f.run {
			f.view.Update()
		}
	}
}

// Report adds a notice for an error, if there is one.
func (l *Lab) Report(err error) {
	if err == nil {
		return
	}
	p := problem.From(err)
	l.Notices = append(slices.DeleteFunc(l.Notices, func(old *problem.Problem) bool { return old.Code == p.Code }), p)
	l.notifyEdit()
}

// Dismiss removes the notices.
func (l *Lab) Dismiss() {
	l.Notices = nil
	l.notifyEdit()
}

// Listener returns a View that draws nothing and is never unmounted, and whose
// Update calls f at once.
func Listener(f func()) View { return &listener{f} }

type listener struct{ f func() }

func (*listener) Mounted() bool { return true }
func (l *listener) Update()     { l.f() }
