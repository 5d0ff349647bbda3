package state_test

import (
	"slices"
	"testing"

	"melonlab/app/state/rig"
	"melonlab/app/state/run"
	"melonlab/app/worker"
	"melonlab/nn/experiment"
)

// A page is a Rig with words for what tests often do.
type page struct{ *rig.Rig }

func open(t *testing.T, link string) page {
	t.Helper()
	return page{rig.Open(t, link)}
}

// trained opens a link, and trains it to the end.
func trained(t *testing.T, link string) page {
	t.Helper()
	p := open(t, link+"&pace=max")
	p.train()
	return p
}

func (p page) status() worker.Status { return p.Run.Status() }

func (p page) train() {
	p.Doc.Train()
	p.Settle()
}

func (p page) step(goal worker.Goal) {
	p.Doc.Resume(goal)
	p.Settle()
}

func (p page) set(name, value string) {
	p.T.Helper()
	p.Must(p.Doc.Set(name, value))
}

func (p page) apply(keys string) {
	p.T.Helper()
	p.Doc.Apply(keys, p.Must)
	p.Settle()
}

func (p page) rewind(updates int) {
	p.Run.Rewind(experiment.After(updates))
	p.Settle()
}

func (p page) undo() {
	p.Doc.Undo()
	p.Settle()
}

func (p page) setWeight(index int, value float64) {
	p.T.Helper()
	p.Must(p.Doc.SetWeight(experiment.WeightEdit{Index: index, Value: value}))
}

// weights returns those of the moment on screen.
func (p page) weights() (weights []float64) {
	p.T.Helper()
	run.Ask(p.Run, worker.CurrentWeights{}, func(answer []float64, err error) {
		p.Must(err)
		weights = answer
	})
	p.Until("the weights come", func() bool { return weights != nil })
	return weights
}

func (p page) link() string {
	p.T.Helper()
	link, err := p.Experiment().Link()
	p.Must(err)
	return link
}

func (p page) noticeCodes() (codes []string) {
	for _, notice := range p.Notices.All() {
		codes = append(codes, notice.Code)
	}
	return codes
}

func (p page) wantNotices(codes ...string) {
	p.T.Helper()
	if got := p.noticeCodes(); !slices.Equal(got, codes) {
		p.T.Errorf("the notices are %q, want %q", got, codes)
	}
}

// reportText returns what the page says of the last change.
func (p page) reportText() string {
	if report := p.Doc.Report(); report != nil {
		return report.Text()
	}
	return ""
}
