package compare_test

import (
	"slices"
	"testing"

	"melonlab/nn"
	"melonlab/nn/compare"
	"melonlab/nn/dataset/builtin"
	"melonlab/nn/experiment"
	"melonlab/nn/problem"
)

// keep trains as told and keeps the run, as the page does.
func keep(e experiment.Experiment, train func(*experiment.Run)) (experiment.Experiment, experiment.Scores) {
	run := must(experiment.NewRun(e.Restarted().Setup))
	train(run)
	scores, _ := run.Score(nil)
	e.Settings, e.Progress = run.Settings, run.Progress()
	return must(e.Keeping()), scores
}

func briefly(run *experiment.Run) { run.Trainer.Run(10, nil) }

func TestAKeptRunComesBackFromALinkToTheSameBits(t *testing.T) {
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	for name, c := range map[string]struct {
		link  string
		train func(*experiment.Run)
		stop  nn.Stop
	}{
		"finished":      {"", func(r *experiment.Run) { r.Trainer.Train() }, nn.StopTarget},
		"given weights": {"preset=mazur", briefly, ""},
		"patience":      {"data=iris&rate=0.3&patience=3", func(r *experiment.Run) { r.Trainer.Train() }, nn.StopPatience},
		"changed on the way": {"data=iris", func(r *experiment.Run) {
			r.Trainer.Run(9, nil)
			check(r.Tune([]float64{0.05}, r.Settings.Stops))
			r.Trainer.Run(21, nil)
			check(r.EditWeight(experiment.WeightEdit{Index: 3, Value: 2}))
			r.Trainer.Run(43, nil)
		}, ""},
		"saved from diverging": {"activation=linear&output=linear&optimizer=momentum&rate=100", func(r *experiment.Run) {
			r.Trainer.Train()
			check(r.Tune([]float64{1e-300}, nn.Stops{Epochs: r.Trainer.Epochs() + 5}))
			r.Trainer.Train()
		}, nn.StopEpochs},
	} {
		e, want := keep(open(c.link), c.train)
		if !compare.IsKept(e) || compare.IsKept(e.Restarted()) {
			t.Errorf("%s: IsKept is wrong", name)
		}
		moved, _, err := e.Apply("data=melon-3.0&hidden=2", builtin.Fetch)
		got := must(compare.Run(open(must(must(moved, err).Link()))))[0]
		if got.Train.Loss.Median != want.Train.Loss || got.Updates.Median != float64(want.Updates) || got.Stops[c.stop] != 1 {
			t.Errorf("%s: loss %v after %v updates, ending %v; want %+v", name, got.Train.Loss.Median, got.Updates.Median, got.Stops, want)
		}
	}
}

func TestAKeptRunThatDivergedDoesSoAgain(t *testing.T) {
	e, _ := keep(open("activation=linear&output=linear&rate=100"), func(r *experiment.Run) { r.Trainer.Train() })
	if stops := must(compare.Run(e))[0].Stops; stops[nn.StopDiverged] != 1 {
		t.Errorf("it ended as %v", stops)
	}
}

func TestEachTableIsStoredOnce(t *testing.T) {
	e := open("")
	for row := range 2 {
		e = must(e.WithTable(e.Table.WithoutRow(row)))
		e, _ = keep(e, briefly)
		if e.KeepsOtherTables() != (row == 1) {
			t.Errorf("table %d: KeepsOtherTables is wrong", row)
		}
		e, _ = keep(must(e.With("rate", "1")), briefly)
	}
	var tables, rows []int
	for i, run := range e.Stored().Kept {
		if run.Table != nil {
			tables = append(tables, i)
		}
	}
	entries := must(compare.Plan(open(must(e.Link()))))
	for _, entry := range entries {
		rows = append(rows, entry.Experiment.Table.Rows())
	}
	if !slices.Equal(tables, []int{0}) || !slices.Equal(rows, []int{16, 16, 15, 15}) {
		t.Errorf("runs %v store a table, and they come back with %v rows", tables, rows)
	}
	if numbers := compare.OwnTables(entries); !slices.Equal(numbers, []int{1, 1, 2, 2}) {
		t.Errorf("the tables are numbered %v", numbers)
	}
	if caveats := compare.Caveats(entries); !slices.Equal(caveats, []compare.Caveat{compare.OtherTable}) {
		t.Errorf("the caveats are %v", caveats)
	}
}

func TestDamagedKeptRunsAreRefused(t *testing.T) {
	e, _ := keep(open(""), briefly)
	for name, damage := range map[string]func(*experiment.StoredRun){
		"no changes":    func(r *experiment.StoredRun) { r.Course.Changes = nil },
		"no such table": func(r *experiment.StoredRun) { r.Shares = 2 },
		"three rates":   func(r *experiment.StoredRun) { r.Course.Changes = []experiment.Change{{Rate: []float64{1, 2, 3}}} },
	} {
		stored := e.Stored()
		damage(&stored.Kept[0])
		opened, err := stored.Open(nil)
		if err == nil {
			_, err = compare.Run(opened)
		}
		if p := problem.From(err); p == nil || p.Code != "progress-damaged" {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestRunsOnOtherDerivedInputsAreNotTheSame(t *testing.T) {
	entries, err := compare.Plan(open("data=circle&compare=inputs:squares|sines"))
	if err != nil || entries[0].Same(entries[1]) || !entries[0].Same(entries[0]) {
		t.Errorf("one's results would stand for the other's (%v)", err)
	}
}
