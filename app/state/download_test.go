package state_test

import (
	"testing"
	"time"

	"melonlab/nn/experiment/key"
)

// stalled returns a page that waits for the iris table.
func stalled(t *testing.T) page {
	p := open(t, "")
	p.Stalled = true
	p.Doc.Apply("data=iris", p.Notices.Report)
	return p
}

func TestADownloadShowsOnceItIsSlow(t *testing.T) {
	p := stalled(t)
	if p.Wait(100 * time.Millisecond); p.Doc.Download().Slow {
		t.Error("a quick download would flash by")
	}
	p.Wait(1500 * time.Millisecond)
	p.Downloads[0].Progress(0.5)
	if p.Wait(1500 * time.Millisecond); !p.Doc.Download().Slow || p.Doc.Download().Stalled || p.Doc.Download().Share != 0.5 {
		t.Errorf("while it comes: %+v", p.Doc.Download())
	}
	if p.Wait(time.Second); !p.Doc.Download().Stalled {
		t.Errorf("once nothing comes: %+v", p.Doc.Download())
	}
	p.set(key.Lang, "zh")
	if p.Downloads[0].Finish(); p.Doc.Download() != nil || p.Experiment().Data != "iris" || p.View.Get().Language != "zh" {
		t.Errorf("it opened %s", p.link())
	}
}

func TestANewerRequestWinsOverADownload(t *testing.T) {
	for name, c := range map[string]struct {
		then    func(page)
		want    string
		notices []string
	}{
		"an edit":        {func(p page) { p.set(key.Rate, "1") }, "v=1&preset=melon&rate=1", []string{"download-overtaken"}},
		"a preset":       {func(p page) { p.apply("preset=mazur") }, "v=1&preset=mazur", nil},
		"another table":  {func(p page) { p.Doc.Apply("data=wine", p.Must) }, "v=1&preset=melon&data=wine", nil},
		"the same table": {func(p page) { p.apply("data=melon-2.0") }, "v=1&preset=melon", nil},
		"Cancel":         {func(p page) { p.Doc.CancelDownload() }, "v=1&preset=melon", []string{"download-cancelled"}},
		"a failure":      {func(p page) { p.Downloads[0].Fail() }, "v=1&preset=melon", []string{"download-failed"}},
	} {
		p := stalled(t)
		c.then(p)
		p.Stalled = false
		p.Settle()
		if p.wantNotices(c.notices...); p.link() != c.want || p.Doc.Download() != nil {
			t.Errorf("after %s it shows %s", name, p.link())
		}
	}
}
