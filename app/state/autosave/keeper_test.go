package autosave

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"melonlab/app/state"
	"melonlab/nn"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
)

// A tab is a browser whose clock moves only when told to. Its worker never answers.
type tab struct {
	*Keeper
	address string
	reload  bool
	now     *time.Time
	writes  []time.Time
	timers  []timer
}

type timer struct {
	at time.Time
	f  func()
}

func (*tab) StartWorker(func([]byte), func(error)) func([]byte) { return func([]byte) {} }
func (*tab) Asset(_ string, done func([]byte, error))           { done(nil, errors.New("offline")) }
func (t *tab) Fragment() string                                 { return t.address }
func (t *tab) SetFragment(f string)                             { t.address, t.writes = f, append(t.writes, *t.now) }
func (t *tab) Reloaded() bool                                   { return t.reload }
func (t *tab) Now() time.Time                                   { return *t.now }
func (t *tab) After(d time.Duration, f func())                  { t.timers = append(t.timers, timer{t.now.Add(d), f}) }

func (t *tab) wait(d time.Duration) {
	*t.now = t.now.Add(d)
	timers := t.timers
	t.timers = nil
	for _, timer := range timers {
		if timer.at.After(*t.now) {
			t.timers = append(t.timers, timer)
		} else {
			timer.f()
		}
	}
}

// A profile is what tabs share: the time, and records of a label and then parts.
type profile struct {
	now     time.Time
	records map[string][][]byte
	parts   int // written so far
	full    bool
	writing func() // is called in the middle of a write
}

func newProfile() *profile {
	return &profile{now: time.Unix(1e9, 0), records: map[string][][]byte{}}
}

func (p *profile) open(address string) *tab { return p.load(address, false) }

func (p *profile) load(address string, reload bool) *tab {
	p.now = p.now.Add(time.Second)
	t := &tab{address: address, reload: reload, now: &p.now}
	Start(state.New(t), t, p, func(k *Keeper) { t.Keeper = k })
	p.now = p.now.Add(time.Second)
	return t
}

func (p *profile) Labels(done func([][]byte)) {
	var labels [][]byte
	for record := range maps.Values(p.records) {
		labels = append(labels, record[0])
	}
	done(labels)
}

func (p *profile) Read(id string, each func([]byte), done func(error)) {
	for _, part := range p.records[id] {
		each(part)
	}
	done(nil)
}

func (p *profile) Write(id string, label []byte, from int, next func() []byte, done func(error)) {
	if p.full || from > 0 && p.records[id] == nil {
		done(errors.New("refused"))
		return
	}
	if p.writing != nil {
		p.writing()
	}
	record := [][]byte{label}
	if from > 0 {
		record = append(record, p.records[id][1:from+1]...)
	}
	for part := next(); part != nil; part = next() {
		record = append(record, part)
		p.parts++
	}
	p.records[id] = record
	done(nil)
}

func (p *profile) Delete(id string) { delete(p.records, id) }

func (t *tab) set(name, value string) {
	if err := t.lab.Set(name, value); err != nil {
		panic(err)
	}
}

func (t *tab) useLargeTable(rows int) {
	column := func(name string, role dataset.Role) dataset.Column {
		return dataset.Column{Name: name, Kind: dataset.Number, Role: role, Cells: slices.Repeat([]float64{0.5}, rows)}
	}
	e, err := t.lab.Experiment.WithNewTable(&dataset.Table{Columns: []dataset.Column{column("x", dataset.Input), column("y", dataset.Target)}})
	if err != nil {
		panic(err)
	}
	t.lab.Replace(e)
}

func (t *tab) rows() int { return t.lab.Experiment.Table.Rows() }

func TestWorkIsAtRiskUntilItIsStored(t *testing.T) {
	p := newProfile()
	tab := p.open("")
	var during bool
	p.writing = func() { during = tab.AtRisk() }
	before := tab.AtRisk()
	if tab.useLargeTable(100_000); before || !during || tab.AtRisk() {
		t.Errorf("at risk before, during and after the write: %v, %v, %v", before, during, tab.AtRisk())
	}
}

func TestALongAddressIsWrittenSeldomInTraining(t *testing.T) {
	for weights, want := range map[int]int{30: 10, 2000: 2} {
		tab := newProfile().open("")
		tab.set("rate", "1")
		before := len(tab.writes)
		checkpoint := func(updates int) {
			tab.wait(time.Second)
			tab.lab.Experiment.Progress = &experiment.Progress{State: nn.State{Params: make([]float64, weights), Updates: updates}}
			tab.write()
		}
		tab.lab.Status.Running = true
		for second := range 10 {
			checkpoint(1 + second)
		}
		inTraining := len(tab.writes) - before
		tab.lab.Status.Running = false
		if checkpoint(11); inTraining != want || len(tab.writes)-before != want+1 {
			t.Errorf("%d weights: %d writes in training and %d in all, want %d and one more", weights, inTraining, len(tab.writes)-before, want)
		}
	}
}

func TestAPauseStoresOnlyItsLastCheckpoint(t *testing.T) {
	p := newProfile()
	tab := p.open("")
	tab.set("rate", "1")
	tab.lab.Status.Updates = 9
	for _, updates := range []int{5, 9} {
		tab.lab.Experiment.Progress = &experiment.Progress{State: nn.State{Params: make([]float64, 50_000), Updates: updates}}
		if tab.write(); (p.parts > 0) != (updates == 9) {
			t.Errorf("%d parts are stored at the checkpoint of update %d", p.parts, updates)
		}
	}
}

func TestEditsStayUnderTheBrowsersLimits(t *testing.T) {
	tab := newProfile().open("")
	if tab.set("rate", "1"); tab.address != "v=1&preset=melon&rate=1" {
		t.Errorf("one edit gave the address %q", tab.address)
	}
	for seed := range 3000 {
		tab.set("seed", strconv.Itoa(seed))
		tab.wait(20 * time.Millisecond)
	}
	if tab.wait(perWrite); !strings.HasSuffix(tab.address, "seed=2999") {
		t.Errorf("the last edit is not in %q", tab.address)
	}
	for i := 100; i < len(tab.writes); i++ {
		if span := tab.writes[i].Sub(tab.writes[i-100]); span <= 30*time.Second {
			t.Fatalf("101 writes in %v", span)
		}
	}
}

func TestABadLinkStaysUntilTheUserGoesOn(t *testing.T) {
	for name, goOn := range map[string]func(*tab){
		"dismiss": func(t *tab) { t.lab.Dismiss() },
		"edit":    func(t *tab) { t.set("hidden", "2") },
	} {
		tab := newProfile().open("rate=fast")
		tab.lab.Report(errors.New("something else"))
		if tab.wait(time.Minute); tab.address != "rate=fast" {
			t.Errorf("the bad link became %q", tab.address)
		}
		if goOn(tab); tab.address != tab.lab.Experiment.Query() {
			t.Errorf("after %s the address is %q", name, tab.address)
		}
	}
}

func TestAPastedLinkIsNotWrittenOver(t *testing.T) {
	tab := newProfile().open("")
	tab.address = "preset=mazur"
	tab.set("rate", "1") // before the browser's event has come
	if tab.Navigated(); tab.lab.Experiment.Preset != "mazur" {
		t.Errorf("it opened %s", tab.address)
	}
}

func TestALongLinkNeverReplacesANewerOne(t *testing.T) {
	p := newProfile()
	tab := p.open("")
	e, err := tab.lab.Experiment.With("hidden", "512")
	if err == nil {
		start := make([]float64, 6*512+512+512+1)
		for i := range start {
			start[i] = 1 / float64(i+3)
		}
		e, err = e.WithStart(start)
	}
	if err != nil {
		t.Fatal(err)
	}
	tab.lab.Replace(e)
	if tab.wait(time.Second); len(tab.address) < longLink || !p.open(tab.address).lab.Experiment.SameStart(e) {
		t.Errorf("the address has %d characters", len(tab.address))
	}
	tab.set("rate", "1")
	tab.set("hidden", "2")
	if tab.wait(time.Second); tab.address != "v=1&preset=melon&hidden=2&rate=1" {
		t.Errorf("the address is %.60s", tab.address)
	}
}

func TestSettingsDoNotStoreTheTableAgain(t *testing.T) {
	p := newProfile()
	tab := p.open("")
	tab.useLargeTable(20_000)
	before := p.parts
	if tab.set("hidden", "2"); p.parts != before+1 {
		t.Errorf("it wrote %d parts", p.parts-before)
	}
	if again := p.open(tab.address); again.rows() != 20_000 || again.lab.Experiment.Get("hidden") != "2" {
		t.Errorf("it came back as %s", again.address)
	}
}

func TestReloadsDoNotPushOutOtherWork(t *testing.T) {
	p := newProfile()
	idle, busy := p.open(""), p.open("")
	idle.useLargeTable(20_000)
	busy.useLargeTable(30_000)
	for range 3 * maxRecords {
		busy = p.open(busy.address)
	}
	if len(p.records) > maxRecords || busy.rows() != 30_000 || p.open(idle.address).rows() != 20_000 {
		t.Errorf("there are %d records, or work is lost", len(p.records))
	}
}

func TestReloadsOfADuplicateDoNotPushOutItsOriginal(t *testing.T) {
	p := newProfile()
	original := p.open("")
	original.useLargeTable(20_000)
	duplicate := p.open(original.address)
	duplicate.useLargeTable(30_000)
	for range 2 * maxRecords {
		duplicate = p.load(duplicate.address, true)
	}
	if rows := p.load(original.address, true).rows(); rows != 20_000 || duplicate.rows() != 30_000 || len(p.records) > maxRecords {
		t.Errorf("they have %d and %d rows, in %d records", rows, duplicate.rows(), len(p.records))
	}
}

func TestOffersAndDeleting(t *testing.T) {
	p := newProfile()
	older := p.open("")
	older.useLargeTable(20_000)
	newer := p.open("rate=1")
	if newer.Offers != nil {
		t.Error("a link came with an offer")
	}
	newer.useLargeTable(30_000)
	p.open(newer.address)

	fresh := p.open("")
	if len(fresh.Offers) != 2 || fresh.Offers[0].Rows != 30_000 {
		t.Fatalf("it offers %+v", fresh.Offers)
	}
	fresh.OfferAnother()
	if fresh.Restore(); fresh.rows() != 20_000 || !fresh.lab.CanUndo() || len(p.open("").Offers) != 2 {
		t.Errorf("it restored %d rows, or the newer work is gone", fresh.rows())
	}

	fresh = p.open("")
	fresh.OfferAnother()
	fresh.Discard()
	fresh.Discard() // a double click
	if left := p.open("").Offers; len(left) != 1 || left[0].Rows != 20_000 {
		t.Fatalf("deleting the newer work left %+v", left)
	}

	for name, notice := range map[string]func(){"shown": newer.Shown, "edited": func() { newer.set("hidden", "2") }} {
		clear(p.records)
		if notice(); p.open(newer.address).rows() != 30_000 {
			t.Errorf("a tab whose record was deleted did not store it again when %s", name)
		}
	}
}

func TestFullStorageKeepsTheLastSavedWork(t *testing.T) {
	p := newProfile()
	tab := p.open("")
	tab.useLargeTable(20_000)
	p.full = true
	if tab.useLargeTable(30_000); tab.Unsaved == nil || p.open(tab.address).rows() != 20_000 {
		t.Errorf("it says %v", tab.Unsaved)
	}
	p.full = false
	if tab.set("hidden", "2"); tab.Unsaved != nil || p.open(tab.address).rows() != 30_000 {
		t.Errorf("with room again it says %v", tab.Unsaved)
	}
}
