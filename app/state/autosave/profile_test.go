package autosave_test

import (
	"bytes"
	"errors"
	"slices"
	"testing"
	"time"

	"melonlab/app/state/autosave"
	"melonlab/app/state/rig"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment/key"
)

// A profile is what tabs share: records of a label and then parts.
type profile struct {
	t       *testing.T
	tabs    []*tab
	records map[string][][]byte
	written int // bytes of parts
	full    bool
}

// A tab is a page with its address bar. A write to storage takes it writeTime.
type tab struct {
	*rig.Rig
	*autosave.Saver
	profile *profile
	address string
	reload  bool
	writes  []time.Time // of the address
}

const writeTime = 200 * time.Millisecond

func newProfile(t *testing.T) *profile { return &profile{t: t, records: map[string][][]byte{}} }

func (p *profile) open(address string) *tab { return p.load(address, false) }

func (t *tab) reloaded() *tab { return t.profile.load(t.address, true) }

func (p *profile) load(address string, reload bool) *tab {
	t := p.begin(address, reload)
	t.Settle()
	return t
}

// begin opens a tab, later than all that has happened in the others.
func (p *profile) begin(address string, reload bool) *tab {
	now := time.Unix(1e9, 0)
	for _, other := range p.tabs {
		now = slices.MaxFunc([]time.Time{now, other.Now().Add(time.Second)}, time.Time.Compare)
	}
	t := &tab{Rig: rig.New(p.t, now), profile: p, address: address, reload: reload}
	t.Saver, p.tabs = autosave.Start(t.Lab, t, t, func() {}, func() {}), append(p.tabs, t)
	return t
}

func (t *tab) Fragment() string     { return t.address }
func (t *tab) SetFragment(f string) { t.address, t.writes = f, append(t.writes, t.Now()) }
func (t *tab) Reloaded() bool       { return t.reload }
func (t *tab) Delete(id string)     { delete(t.profile.records, id) }

func (t *tab) Labels(done func([][]byte)) {
	var labels [][]byte
	for _, record := range t.profile.records {
		labels = append(labels, record[0])
	}
	done(labels)
}

func (t *tab) Read(id string, each func([]byte), done func(error)) {
	for _, part := range t.profile.records[id] {
		each(part)
	}
	done(nil)
}

func (t *tab) Write(w autosave.Write, done func(error)) {
	t.After(writeTime, func() { done(t.profile.write(w)) })
}

func (p *profile) write(w autosave.Write) error {
	old := p.records[w.ID]
	switch {
	case w.Replaces != nil && (old == nil || !bytes.Equal(old[0], w.Replaces)):
		return autosave.ErrChanged
	case p.full:
		return errors.New("QuotaExceededError")
	}
	record := [][]byte{w.Label}
	for i, part := range w.Parts {
		if part == nil {
			record = append(record, old[i+1])
		} else {
			record = append(record, slices.Concat(part()...))
			p.written += len(record[i+1])
		}
	}
	p.records[w.ID] = record
	return nil
}

// set changes a key, and lets all settle.
func (t *tab) set(name, value string) {
	t.Must(t.Doc.Set(name, value))
	t.Settle()
}

func (t *tab) replaceTable(rows int) {
	column := func(name string, role dataset.Role) dataset.Column {
		return dataset.Column{Name: name, Kind: dataset.Number, Role: role, Cells: slices.Repeat([]float64{0.5}, rows)}
	}
	e, err := t.Experiment().WithNewTable(&dataset.Table{Columns: []dataset.Column{column("x", dataset.Input), column("y", dataset.Target)}})
	t.Must(err)
	e, err = e.With(key.Hidden, "1")
	t.Must(err)
	t.Must(t.Doc.Replace(e))
}

// useLargeTable returns the address, which names a record.
func (t *tab) useLargeTable(rows int) string {
	t.replaceTable(rows)
	t.Settle()
	return t.address
}

func (t *tab) rows() int { return t.Experiment().Table.Rows() }
