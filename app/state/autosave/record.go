package autosave

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
	"melonlab/nn/problem"
	"melonlab/nn/wire"
)

// A Shelf is the browser's storage. It holds records, each a label and numbered
// parts, and calls back on the Lab's goroutine unless it says otherwise.
type Shelf interface {
	Labels(done func(labels [][]byte))
	// Read calls each, on any goroutine, with the label and then with each part.
	Read(id string, each func([]byte), done func(error))
	// Write replaces the label, and the parts numbered from and up, all or
	// nothing, and fails if the earlier parts are gone. It calls next, on any
	// goroutine, until that returns nil.
	Write(id string, label []byte, from int, next func() []byte, done func(error))
	Delete(id string)
}

// A Label describes a record. Its parts are the columns of an own table, and
// then the rest in pieces. Fields are only ever added at the end.
type Label struct {
	ID, Query     string
	Time          int64 // in Unix milliseconds
	Columns, Rows int   // of an own table
	Updates       int
	// CopyOf is the record that a reload, or a duplicated tab, began with, and
	// CopiedAt is when.
	CopyOf   string
	CopiedAt int64
	// Reloaded says that it was a reload, so that no tab is left on that record.
	Reloaded bool
}

const (
	maxRecords = 6
	// pieceBytes keeps each task of the page short.
	pieceBytes = 2 << 20
)

// record is the part of a Keeper that stores. Every page load has a record of
// its own, so that duplicated tabs never write to the same one.
type record struct {
	shelf    Shelf
	id       string
	copyOf   string
	reloaded bool
	bornAt   time.Time
	storing  bool
	stored   *experiment.Stored // what the record holds, if anything
}

func (k *Keeper) renew() {
	k.id, k.copyOf, k.reloaded, k.stored, k.bornAt = "", "", false, nil, k.browser.Now()
}

func (k *Keeper) store(saved experiment.Saved) {
	if k.id == "" {
		k.id = strconv.FormatUint(rand.Uint64(), 36)
	}
	id := k.id
	if k.shelf == nil {
		k.setUnsaved(problem.New("unsaved-in-frame"))
		k.setFragment(saved.RecordLink(id))
		return
	}
	label := Label{
		ID: id, Query: saved.Query, Time: k.writtenAt.UnixMilli(), Updates: updates(saved.Stored.Progress),
		CopyOf: k.copyOf, CopiedAt: k.bornAt.UnixMilli(), Reloaded: k.reloaded,
	}
	from := 0
	if table := saved.Stored.Table; table != nil {
		label.Columns, label.Rows = len(table.Columns), table.Rows()
		if k.stored != nil && k.stored.Table == table {
			from = label.Columns
		}
	}
	k.storing = true
	k.shelf.Write(id, wire.Marshal(label), from, parts(saved.Stored, from), func(err error) {
		switch k.storing = false; {
		case id != k.id || k.opening || k.held:
			k.stored = nil
		case err != nil && from > 0: // Another tab may have deleted the columns.
			k.stored, k.written = &experiment.Stored{}, mark{}
		default:
			k.wasStored(saved, err)
		}
		k.write()
	})
}

func (k *Keeper) wasStored(saved experiment.Saved, err error) {
	if err != nil {
		k.setUnsaved(problem.New("unsaved-storage"))
		if k.stored == nil && k.copyOf == "" { // Otherwise the address names the last work that was saved.
			k.setFragment(saved.RecordLink(k.id))
		}
		return
	}
	if k.stored == nil {
		k.prune()
	}
	k.stored, k.Unsaved = &saved.Stored, nil
	k.setFragment(saved.RecordLink(k.id))
	k.Changed()
}

// parts returns a function that gives one part after another, and then nil.
func parts(stored experiment.Stored, from int) func() []byte {
	var columns []dataset.Column
	if stored.Table != nil {
		bare := *stored.Table
		columns, bare.Columns = bare.Columns[from:], nil
		stored.Table = &bare
	}
	var rest [][]byte
	for _, piece := range wire.Pieces(stored) {
		rest = slices.AppendSeq(rest, slices.Chunk(piece, pieceBytes))
	}
	return func() (part []byte) {
		if len(columns) > 0 {
			part, columns = wire.Marshal(columns[0]), columns[1:]
			return part
		}
		if len(rest) > 0 {
			part, rest = rest[0], rest[1:]
		}
		return part
	}
}

// read gives a record's experiment, or nil if it is missing or damaged.
func (k *Keeper) read(id string, done func(*experiment.Saved)) {
	if id == "" || k.shelf == nil {
		done(nil)
		return
	}
	var (
		label   *Label
		columns []dataset.Column
		rest    [][]byte
		damage  error
	)
	k.shelf.Read(id, func(part []byte) {
		switch {
		case label == nil:
			read, err := wire.Unmarshal[Label](part)
			label, damage = &read, err
		case len(columns) < label.Columns:
			column, err := wire.Unmarshal[dataset.Column](part)
			columns, damage = append(columns, column), cmp.Or(damage, err)
		default:
			rest = append(rest, part)
		}
	}, func(err error) {
		stored, unfit := wire.Unmarshal[experiment.Stored](slices.Concat(rest...))
		if cmp.Or(err, damage, unfit) != nil {
			done(nil)
			return
		}
		if stored.Table != nil {
			stored.Table.Columns = columns
		}
		done(&experiment.Saved{Query: label.Query, Stored: stored})
	})
}

// labels gives the records, the newest first, but those that live on in a copy last.
func (k *Keeper) labels(done func(current, copied []Label)) {
	k.shelf.Labels(func(encoded [][]byte) {
		var all, current, copied []Label
		for _, data := range encoded {
			if label, err := wire.Unmarshal[Label](data); err == nil {
				all = append(all, label)
			}
		}
		slices.SortFunc(all, func(a, b Label) int { return cmp.Compare(b.Time, a.Time) })
		for _, label := range all {
			if slices.ContainsFunc(all, func(other Label) bool { return other.CopyOf == label.ID && other.CopiedAt >= label.Time }) {
				copied = append(copied, label)
			} else {
				current = append(current, label)
			}
		}
		done(current, copied)
	})
}

// prune first deletes what reloads have left behind: any other record may still have its tab.
func (k *Keeper) prune() {
	k.labels(func(current, copied []Label) {
		all := slices.Concat(current, copied)
		var others, left []Label
		for _, label := range copied {
			if slices.ContainsFunc(all, func(next Label) bool { return next.CopyOf == label.ID && next.Reloaded }) {
				left = append(left, label)
			} else {
				others = append(others, label)
			}
		}
		all = slices.Concat(current, others, left)
		for _, label := range all[min(len(all), maxRecords):] {
			k.shelf.Delete(label.ID)
		}
	})
}

// Shown is to be called when the tab comes back into view. It stores the work
// again if another tab has deleted its record.
func (k *Keeper) Shown() {
	if k.stored == nil {
		return
	}
	k.labels(func(current, copied []Label) {
		if !k.storing && !slices.ContainsFunc(slices.Concat(current, copied), func(l Label) bool { return l.ID == k.id }) {
			k.stored = nil
			k.rewrite()
		}
	})
}
