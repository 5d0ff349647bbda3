// Package autosave makes a reload lose nothing. It keeps the address current, opens
// a link that is pasted there, and puts work that is too large for the address
// in the browser's storage.
package autosave

import (
	"time"

	"melonlab/app/state"
	"melonlab/nn/experiment"
	"melonlab/nn/problem"
)

// A Browser is the address bar and the clock. It calls back on the Lab's goroutine.
type Browser interface {
	// Fragment and SetFragment leave out the "#". Setting adds nothing to the history.
	Fragment() string
	SetFragment(string)
	// Reloaded reports whether the page was loaded by a reload.
	Reloaded() bool
	Now() time.Time
	After(time.Duration, func())
}

// Safari throws after 100 writes of the address in 30 seconds, and Chromium
// drops them after 200 in 10. A bucket of tokens stays under both.
const (
	burst     = 30
	perWrite  = 500 * time.Millisecond
	afterTask = 2 * time.Millisecond
)

// In training, more than slightBulk bytes are written only every bulkGap: a long
// address keeps the browser busy enough to hold up a frame.
const (
	slightBulk = 4000
	bulkGap    = 5 * time.Second
)

// longLink characters take the browser a while, so they are written in a task of their own.
const longLink = 20_000

// A Keeper follows a Lab. Its exported fields are for reading.
type Keeper struct {
	// Unsaved says why a reload would lose the work on screen, if it would.
	Unsaved *problem.Problem
	// Offers describe the stored work that a fresh visit can take up. The first is on show.
	Offers []Label
	// Changed is called when either changes.
	Changed func()

	lab     *state.Lab
	browser Browser
	record

	fragment  string // as last read or written
	written   mark
	writtenAt time.Time
	// A link that was not opened cleanly is held in the address, to be mended,
	// until the user goes on or dismisses the notice.
	held      bool
	opens     int
	opening   bool
	scheduled bool
	fullAt    time.Time // when the bucket will be full again
}

// A mark tells, cheaply, whether the experiment has changed.
type mark struct {
	query    string
	revision int
	progress *experiment.Progress
	runs     int
	firstRun *experiment.Kept
}

// Start opens the address's experiment, calls done, and keeps the address from
// then on. shelf is nil where storage may not be used.
func Start(l *state.Lab, browser Browser, shelf Shelf, done func(*Keeper)) {
	k := &Keeper{lab: l, browser: browser, record: record{shelf: shelf}, Changed: func() {}}
	k.open(false, func() {
		l.ForgetHistory()
		if k.fragment == "" {
			k.findOffers()
		}
		done(k)
	})
	l.Follow(state.Listener(k.write))
	l.FollowRun(state.Listener(func() {
		if l.Experiment.Progress != k.written.progress {
			k.writeAfter(afterTask) // A reply that waits for this snapshot goes first.
		}
	}))
}

// AtRisk reports whether leaving now would lose work: it cannot be saved, or is
// still on its way to storage. In training some always is, and can be trained again.
func (k *Keeper) AtRisk() bool { return k.Unsaved != nil || k.storing && !k.lab.Status.Running }

// Navigated opens the address, if someone else has changed it.
func (k *Keeper) Navigated() {
	if k.browser.Fragment() != k.fragment {
		k.open(true, func() {})
	}
}

// open opens the address. Unless it was typed, a record's keys are newer than its own.
func (k *Keeper) open(typed bool, done func()) {
	k.fragment, k.opening = k.browser.Fragment(), true
	k.opens++
	fragment, opens := k.fragment, k.opens
	k.read(experiment.RecordOf(fragment), func(saved *experiment.Saved) {
		if opens != k.opens {
			done()
			return
		}
		opened := func(err error) {
			if opens == k.opens {
				k.opened(err, experiment.RecordOf(fragment), saved != nil)
			}
			done()
		}
		if saved == nil {
			k.lab.Open("#"+fragment, opened)
			return
		}
		if typed {
			saved.Query = fragment
		}
		k.lab.Load(saved.Open, k.lab.Adopt, opened)
	})
}

func (k *Keeper) opened(err error, record string, restored bool) {
	if why := problem.From(err); why != nil && why.Code != "overtaken" {
		k.lab.BadLink = why
		k.lab.Report(why)
	}
	k.opening, k.held = false, len(k.lab.Notices) > 0
	k.written = k.mark()
	if err != nil {
		if !k.held {
			k.rewrite()
		}
		return
	}
	k.setUnsaved(nil)
	k.renew() // The address that this one replaced may come back, with Back.
	if restored {
		k.copyOf, k.held = record, false
		k.reloaded = k.opens == 1 && k.browser.Reloaded()
		k.rewrite()
	}
	k.lab.Autorun()
}

func (k *Keeper) mark() mark {
	e := k.lab.Shared()
	m := mark{query: e.Query(), revision: k.lab.Revision, progress: e.Progress, runs: len(e.Kept)}
	if m.runs > 0 {
		m.firstRun = &e.Kept[0]
	}
	return m
}

// rewrite writes even if the experiment has not changed.
func (k *Keeper) rewrite() {
	k.written = mark{}
	k.write()
}

func (k *Keeper) writeAfter(delay time.Duration) {
	if !k.scheduled {
		k.scheduled = true
		k.browser.After(delay, func() {
			k.scheduled = false
			k.write()
		})
	}
}

// write brings the address up to date, now or as soon as it may.
func (k *Keeper) write() {
	if k.opening || k.storing || k.browser.Fragment() != k.fragment {
		return
	}
	now, current := k.browser.Now(), k.mark()
	edited := current.query != k.written.query || current.revision != k.written.revision || current.runs != k.written.runs
	if k.held {
		trained := !k.lab.Status.Running && updates(current.progress) != updates(k.written.progress)
		if !edited && !trained && len(k.lab.Notices) > 0 {
			return
		}
		k.held, k.written = false, mark{}
	}
	if current == k.written {
		return
	}
	if k.fullAt.Before(now) {
		k.fullAt = now
	}
	if wait := k.fullAt.Sub(now) - (burst-1)*perWrite; wait > 0 {
		k.writeAfter(wait)
		return
	}
	saved := k.lab.Shared().Saved()
	// A large run says that it rests before its last checkpoint comes.
	newerComes := k.lab.Status.Running || k.lab.Connected() && k.lab.Status.Updates > updates(current.progress)
	if !edited && newerComes && saved.Bulk() > slightBulk && now.Sub(k.writtenAt) < bulkGap {
		return // The next snapshot tries again.
	}
	k.written, k.writtenAt, k.fullAt = current, now, k.fullAt.Add(perWrite)
	if !saved.Small() {
		k.store(saved)
		return
	}
	link, err := saved.Link()
	switch k.setUnsaved(problem.From(err)); {
	case err != nil:
	case len(link) < longLink:
		k.setFragment(link)
	default:
		k.browser.After(afterTask, func() {
			if k.written == current && !k.opening && !k.held {
				k.setFragment(link)
			}
		})
	}
}

func updates(p *experiment.Progress) int {
	if p == nil {
		return 0
	}
	return p.State.Updates
}

// setFragment leaves alone a link that has just been pasted.
func (k *Keeper) setFragment(fragment string) {
	if k.browser.Fragment() == k.fragment && fragment != k.fragment {
		k.browser.SetFragment(fragment)
		k.fragment = k.browser.Fragment()
	}
}

func (k *Keeper) setUnsaved(why *problem.Problem) {
	if why != nil || k.Unsaved != nil {
		k.Unsaved = why
		k.Changed()
	}
}
