package autosave_test

import (
	"encoding/json"
	"os"
	"slices"
	"testing"
	"time"

	"melonlab/nn/dataset"
	"melonlab/nn/experiment/key"
)

func TestABookmarkKeepsOpening(t *testing.T) {
	p := newProfile(t)
	first := p.open("")
	bookmark := first.useLargeTable(20_000)
	first.useLargeTable(15_000) // other work in the same tab
	for visit := range 20 {
		tab := p.open(bookmark)
		if tab.rows() != 20_000 || len(tab.Notices.All()) > 0 {
			t.Fatalf("visit %d has %d rows, and the notices %v", visit+1, tab.rows(), tab.Notices.All())
		}
		tab.Must(tab.Doc.DeleteRow(0))
		tab.Settle()
		tab.reloaded().useLargeTable(13_000)
	}
}

func TestLookingAndReloadingMakeNoCopies(t *testing.T) {
	p := newProfile(t)
	bookmark := p.open("").useLargeTable(20_000)
	tab, written := p.open(bookmark), p.written
	if tab.set(key.Tab, "results"); p.written != written || tab.reloaded().View.Get().Tab != "results" {
		t.Errorf("a visit wrote %d bytes, and left the address %s", p.written-written, tab.address)
	}
	for i := range 10 {
		tab = tab.reloaded()
		tab.Must(tab.Doc.DeleteRow(0))
		if tab.Settle(); len(p.records) != 1 || tab.rows() != 19_999-i {
			t.Fatalf("there are %d records, and %d rows", len(p.records), tab.rows())
		}
	}
}

func TestUndoAndRedoGoBackToTheSameRecords(t *testing.T) {
	p := newProfile(t)
	tab := p.open("")
	first, second := tab.useLargeTable(20_000), tab.useLargeTable(30_000)
	for range 3 {
		for i, travel := range []func(){tab.Doc.Undo, tab.Doc.Redo} {
			travel()
			if tab.Settle(); tab.address != []string{first, second}[i] || len(p.records) != 2 || p.open(tab.address).rows() != tab.rows() {
				t.Fatalf("there are %d records, and the address is %s", len(p.records), tab.address)
			}
		}
	}
}

func TestWorkIsAtRiskUntilItIsStoredInTrainingToo(t *testing.T) {
	for name, edit := range map[string]func(*tab){
		"a new table": func(t *tab) { t.replaceTable(30_000) },
		"a cell":      func(t *tab) { t.Must(t.Doc.EditTable(t.Experiment().Table.WithCell(0, 0, 7), nil)) },
		"a rate":      func(t *tab) { t.Must(t.Doc.Set(key.Rate, "0.02")) },
	} {
		tab := newProfile(t).open("pace=1")
		tab.useLargeTable(20_000)
		before := tab.AtRisk()
		edit(tab)
		tab.Doc.Train()
		at := tab.AtRisk()
		tab.Wait(writeTime / 2)
		during := tab.AtRisk()
		if tab.Wait(writeTime); before || !at || !during || tab.AtRisk() || !tab.Run.Training() {
			t.Errorf("%s is at risk before, at, during and after its write: %v, %v, %v, %v", name, before, at, during, tab.AtRisk())
		}
		if again := tab.reloaded().Experiment(); !again.SameTable(tab.Experiment()) || again.Differences(tab.Experiment()) != nil {
			t.Errorf("%s did not come back", name)
		}
	}
}

func TestOnlyWhatHasChangedIsStoredAgain(t *testing.T) {
	const column = 8 * 20_000
	p := newProfile(t)
	tab := p.open("")
	tab.useLargeTable(20_000)
	for _, c := range []struct {
		change func()
		most   int
	}{
		{func() { tab.set(key.Tab, "results") }, 0},
		{func() { tab.set(key.Hidden, "2") }, 1000},
		{func() { tab.Must(tab.Doc.EditTable(tab.Experiment().Table.WithCell(0, 1, 7), nil)) }, column + 1000},
		{func() { tab.Must(tab.Doc.EditTable(tab.Experiment().Table.WithColumnName(0, "z"))) }, column + 1000},
	} {
		before := p.written
		c.change()
		tab.Settle()
		if again := p.open(tab.address).Experiment(); p.written-before > c.most || again.Query() != tab.Experiment().Query() || !again.SameTable(tab.Experiment()) {
			t.Errorf("it wrote %d bytes, want at most %d, and came back as %s", p.written-before, c.most, again.Query())
		}
	}
}

func TestAPauseStoresOnlyItsLastCheckpoint(t *testing.T) {
	p := newProfile(t)
	tab := p.open("hidden=512,512&init=xavier&rate=0.01&pace=2")
	tab.Doc.Train()
	tab.Wait(time.Second)
	tab.Run.Pause()
	tab.Settle()
	if weights := len(tab.Run.Progress().State.Params); p.written > 9*weights || tab.StoredUpdates() != tab.Run.Status().Updates {
		t.Errorf("it wrote %d bytes for %d weights, up to update %d", p.written, weights, tab.StoredUpdates())
	}
}

func TestTwinTabsNeverOverwriteEachOther(t *testing.T) {
	p := newProfile(t)
	original := p.open("")
	original.useLargeTable(20_000)
	duplicate, reloaded := p.open(original.address), original.reloaded() // The last takes the record for its own too.
	for deleted, tab := range []*tab{duplicate, reloaded, original} {
		for range deleted + 1 {
			tab.Must(tab.Doc.DeleteRow(0))
		}
		tab.Settle()
	}
	if got := []int{duplicate.reloaded().rows(), reloaded.reloaded().rows(), original.reloaded().rows()}; !slices.Equal(got, []int{19_999, 19_998, 19_997}) {
		t.Errorf("they come back with %v rows", got)
	}
}

func TestATabStoresItsWorkAgainIfAnotherHasTakenItsRecord(t *testing.T) {
	for name, take := range map[string]func(*tab){
		"deleted": func(t *tab) { clear(t.profile.records) },
		"changed": func(t *tab) {
			twin := t.reloaded()
			twin.Must(twin.Doc.DeleteRow(0))
			twin.Settle()
		},
	} {
		for when, notice := range map[string]func(*tab){"shown": (*tab).Shown, "edited": func(t *tab) { t.set(key.Hidden, "2") }} {
			tab := newProfile(t).open("")
			tab.useLargeTable(20_000)
			take(tab)
			notice(tab)
			if tab.Settle(); tab.reloaded().rows() != 20_000 {
				t.Errorf("a tab whose record was %s did not store it again when %s", name, when)
			}
		}
	}
}

func TestOffersAndDeleting(t *testing.T) {
	p := newProfile(t)
	p.open("").useLargeTable(20_000)
	newer := p.open("rate=1")
	if newer.Offers() != nil {
		t.Error("a link came with an offer")
	}
	bookmark := newer.useLargeTable(30_000)
	p.open(bookmark).set(key.Hidden, "2")

	fresh := p.open("")
	if offers := fresh.Offers(); len(offers) != 2 || offers[0].Rows != 30_000 {
		t.Fatalf("it offers %+v", offers)
	}
	fresh.OfferAnother()
	fresh.Restore()
	if fresh.Settle(); fresh.reloaded().rows() != 20_000 || !fresh.Doc.CanUndo() || len(p.open("").Offers()) != 2 {
		t.Errorf("it restored %d rows, or the newer work is gone", fresh.rows())
	}

	fresh = p.open("")
	fresh.Discard()
	fresh.Discard() // a double click
	if left := p.open("").Offers(); len(p.records) != 2 || len(left) != 2 || p.open(bookmark).rows() != 30_000 {
		t.Fatalf("deleting the copy of bookmarked work left %+v", left)
	}
}

func TestFullStorageKeepsTheLastSavedWork(t *testing.T) {
	p := newProfile(t)
	tab := p.open("")
	tab.useLargeTable(20_000)
	p.full = true
	if tab.useLargeTable(30_000); tab.Unsaved() == nil || !tab.AtRisk() || p.open(tab.address).rows() != 20_000 {
		t.Errorf("it says %v", tab.Unsaved())
	}
	p.full = false
	if tab.set(key.Hidden, "2"); tab.Unsaved() != nil || p.open(tab.address).rows() != 30_000 {
		t.Errorf("with room again it says %v", tab.Unsaved())
	}
}

// The golden is an address and the records, as the first release wrote them for an own
// table of 6,500 rows with a kept run, a weight edited in mid-run and a title.
func TestARecordOfVersion1OpensWhole(t *testing.T) {
	var golden struct {
		Address string
		Records map[string][][]byte
		Params  []float64
	}
	data, err := os.ReadFile("testdata/version1.json")
	if err == nil {
		err = json.Unmarshal(data, &golden)
	}
	if err != nil {
		t.Fatal(err)
	}
	p := newProfile(t)
	p.records = golden.Records
	if offers := p.open("").Offers(); len(offers) != 1 || offers[0].Rows != 6500 || offers[0].Updates != 326 {
		t.Errorf("it offers %+v", offers)
	}
	tab := p.open(golden.Address)
	e := tab.Experiment()
	want := dataset.Column{Name: "熟", Kind: dataset.Category, Role: dataset.Target, Categories: []string{"no", "yes"}}
	for row := range 6500 {
		want.Cells = append(want.Cells, float64(row%7/4))
	}
	if !e.Table.Columns[1].Equal(want) || !dataset.IsMissing(e.Table.Columns[0].Cells[3]) || e.View.Title != "Week 5" || len(e.Kept) != 1 ||
		!slices.Equal(e.Progress.State.Params, golden.Params) || len(e.Progress.Changes) != 2 || tab.Run.Status().Updates != 326 || tab.address != golden.Address {
		t.Errorf("it opened to %s, with the notices %v", tab.address, tab.Notices.All())
	}
}
