package state_test

import (
	"slices"
	"testing"

	"melonlab/app/state/view"
	"melonlab/app/worker"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment/key"
)

// form returns what the predict form shows.
func (p page) form() (texts []string) {
	for _, i := range p.table().WithRole(dataset.Input) {
		texts = append(texts, p.table().Columns[i].Text(p.View.Probe()[i]))
	}
	return texts
}

func TestTheMelonInTheFormOutlastsEditsUndoAndTheLink(t *testing.T) {
	same := func(form []string) []string { return form }
	for name, c := range map[string]struct {
		change func(page)
		want   func(form []string) []string
	}{
		"a new colour":     {func(p page) { p.edit(p.table().WithCategory(colour, "blue")) }, same},
		"a cell of row 1":  {func(p page) { p.edit(p.table().WithCell(0, colour, 2), nil) }, same},
		"deleting row 1":   {func(p page) { p.Must(p.Doc.DeleteRow(0)) }, same},
		"a renamed column": {func(p page) { p.edit(p.table().WithColumnName(root, "Stem")) }, same},
		"a setting":        {func(p page) { p.set(key.Hidden, "2") }, same},
		"a deleted column": {func(p page) { p.edit(p.table().WithoutColumn(colour)) }, func(form []string) []string { return form[1:] }},
		"an ignored column": {func(p page) { p.edit(p.table().WithColumnRole(colour, dataset.Ignore)) },
			func(form []string) []string { return form[1:] }},
		"another colour deleted": {func(p page) {
			p.edit(p.table().WithoutCategory(colour, (int(p.View.Probe()[colour])+2)%3))
		}, same},
	} {
		for _, link := range []string{"", "probe=1,2,1,2,1,1"} {
			p := open(t, link)
			before := p.form()
			c.change(p)
			if want := c.want(before); !slices.Equal(p.form(), want) || !slices.Equal(open(t, p.link()).form(), want) {
				t.Errorf("%s on %q gives %q, want %q", name, link, p.form(), want)
			}
			if p.undo(); !slices.Equal(p.form(), before) {
				t.Errorf("undoing %s on %q gives %q, want %q", name, link, p.form(), before)
			}
		}
	}
}

func TestUndoLeavesALaterMelonButBringsBackThatBeforeALink(t *testing.T) {
	p := open(t, "")
	p.set(key.Rate, "1")
	p.View.SetProbe([]float64{1, 2, 1, 2, 1, 1, 0})
	mine := p.form()
	p.OpenLink("probe=2,0,0,0,0,0")
	for _, undone := range []string{"the link", "the rate"} {
		if p.undo(); !slices.Equal(p.form(), mine) {
			t.Errorf("undoing %s gives %q, want %q", undone, p.form(), mine)
		}
	}
}

func TestAProbeThatDoesNotFitIsSaid(t *testing.T) {
	for _, probe := range []string{"1,2", "9,0,0,0,0,0", "0.5,0,0,0,0,0", "x,0,0,0,0,0"} {
		p := open(t, "probe="+probe)
		if p.wantNotices("probe-unfit"); !slices.Equal(p.form(), open(t, "").form()) {
			t.Errorf("%s gives %q", probe, p.form())
		}
	}
}

func TestASelectionsLabelHoldsOnlyForWhatItWasSaidOf(t *testing.T) {
	for name, c := range map[string]struct {
		change               func(page)
		split, weights, kept bool
	}{
		"another tab":   {func(p page) { p.set(key.Tab, "results") }, true, true, true},
		"an update":     {func(p page) { p.step(worker.OneUpdate) }, true, false, true},
		"a weight":      {func(p page) { p.setWeight(0, 9) }, true, false, true},
		"looking back":  {func(p page) { p.rewind(0) }, true, false, true},
		"a new start":   {func(p page) { p.Must(p.Doc.NewStart()); p.step(worker.OneEpoch) }, false, false, true},
		"a mended cell": {func(p page) { p.edit(p.table().WithCell(3, colour, 2), nil) }, false, false, true},
		"a deleted row": {func(p page) { p.Must(p.Doc.DeleteRow(0)) }, false, false, false},
	} {
		p := open(t, "holdout=0.3")
		p.step(worker.OneEpoch)
		split, weights := p.SameRun(), p.SameWeights()
		p.View.Select(&view.Selection{Rows: []int{3}})
		c.change(p)
		if p.Settle(); split() != c.split || weights() != c.weights || (p.View.Selection() != nil) != c.kept {
			t.Errorf("after %s: same split %v, same weights %v, selection %v", name, split(), weights(), p.View.Selection())
		}
	}
}

func TestTheChosenWeightBelongsToItsNetwork(t *testing.T) {
	p := open(t, "")
	p.View.ChooseParam(3)
	for _, step := range []struct {
		keys string
		want int
	}{{"seed=2", 3}, {"hidden=8", -1}} {
		if p.apply(step.keys); p.View.ChosenParam() != step.want {
			t.Errorf("after %s the chosen weight is %d", step.keys, p.View.ChosenParam())
		}
	}
}

func TestUndoLeavesAMelonThatHappensToBeTheFirstRow(t *testing.T) {
	p := open(t, "")
	p.edit(p.table().WithCell(0, colour, 2), nil)
	p.View.SetProbe(p.table().Row(0))
	mine := p.form()
	if p.undo(); !slices.Equal(p.form(), mine) {
		t.Errorf("it gives %q, want %q", p.form(), mine)
	}
}
