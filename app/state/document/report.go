package document

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"melonlab/app/i18n"
	"melonlab/nn/experiment"
	"melonlab/nn/problem"
)

// A Report says what a change did that the user may not expect, for as long as Undo takes back just that.
type Report struct {
	// What says what was done, if that is easy to miss.
	What *problem.Problem
	// Settings have changed without being asked for.
	Settings []experiment.Difference
	// Restarted says that an edit of the table has discarded training.
	Restarted bool
	// Redrawn says that given starting weights have been discarded.
	Redrawn bool

	seen bool // for long enough that Train may take it away
}

// Report returns that of the last change, or nil if there is nothing to say.
func (d *Document) Report() *Report { return d.report }

// DismissReport removes the report.
func (d *Document) DismissReport() {
	if d.report != nil {
		d.report = nil
		d.changed()
	}
}

func (d *Document) reportOf(before, next experiment.Experiment, why intent) *Report {
	if why.replaces {
		return nil
	}
	r := &Report{
		What:      why.what,
		Settings:  slices.DeleteFunc(before.Differences(next), func(diff experiment.Difference) bool { return slices.Contains(why.asked, diff.Key) }),
		Restarted: why.editsTable && (before.Progress != nil || d.run.Training()),
		Redrawn:   before.Start != nil && next.Start == nil,
	}
	if r.What == nil && len(r.Settings) == 0 && !r.Restarted && !r.Redrawn {
		return nil
	}
	d.host.After(3*time.Second, func() { r.seen = true })
	return r
}

// Text words the report.
func (r *Report) Text() string {
	var sentences, settings []string
	if r.What != nil {
		sentences = append(sentences, i18n.Error(r.What))
	}
	value := func(name, text string) string { return cmp.Or(i18n.Value(name, text), i18n.T("compare.empty-list")) }
	for _, d := range r.Settings {
		settings = append(settings, i18n.T("change.setting", i18n.T("key."+d.Key), value(d.Key, d.From), value(d.Key, d.To)))
	}
	if settings != nil {
		sentences = append(sentences, i18n.T("change.settings", strings.Join(settings, i18n.T("list.semicolon"))))
	}
	if r.Redrawn {
		sentences = append(sentences, i18n.T("change.redrawn"))
	}
	if r.Restarted {
		sentences = append(sentences, i18n.T("change.restarted"))
	}
	return i18n.Sentences(sentences...)
}
