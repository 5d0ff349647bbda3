package ownnetwork

import (
	"slices"
	"testing"

	"melonlab/nn/experiment"
	"melonlab/nn/experiment/experimenttest"
	"melonlab/nn/problem"
)

var open = experimenttest.Open

func TestWeightsReadAsPeoplePasteThem(t *testing.T) {
	walkthrough := open("preset=walkthrough")
	for _, text := range []string{
		"0.1\t0.15\r\n0.2\t0.25\r\n0.3\t0.35\r\n",
		"W1 = [0.1, 0.15; 0.2, 0.25; 0.3, 0.35];",
		"W = np.array([[0.1, 0.15], [0.2, 0.25], [0.3, 0.35]])",
		"w1=0.1，w2＝０．１５，w3 = .2, w4=0.25, w5=0.3, w6=0.35",
		"w1=0.1; w2=0.15; w3=0.2; w4=0.25; w5=0.3; w6=0.35",
		`\begin{bmatrix} 0.1 & 0.15 \\ 0.2 & 0.25 \\ 0.3 & 0.35 \end{bmatrix}`,
		"0.1 0.2 0.3\n0.15 0.25 0.35", // Only one way round fits.
	} {
		sheet := SheetOf(walkthrough)
		sheet.Weights[0], sheet.Biases[0], sheet.Inputs, sheet.Sizes = text, "0.35", "5\n10", "2 → 3 → 2"
		e, err := sheet.Experiment(open("optimizer=adam&holdout=0.2"))
		if err != nil || !slices.Equal(e.Start, walkthrough.Start) || !slices.Equal(e.Table.Row(0), walkthrough.Table.Row(0)) {
			t.Errorf("%q gave %v, %v", text, e.Start, err)
		}
	}
}

func TestASheetTrainsAsMazurDoes(t *testing.T) {
	mazur := open("preset=mazur")
	sheet := SheetOf(mazur)
	sheet.ByInput, sheet.Weights[0], sheet.Weights[1] = true, "0.15 0.25\n0.2 0.3", "0.4 0.5 0.45 0.55"
	own, err := sheet.Experiment(open("optimizer=adam&l2=0.1&scale=standard"))
	if err != nil {
		t.Fatal(err)
	}
	var ends [2][]float64
	for i, e := range []experiment.Experiment{mazur, own} {
		run, err := experiment.NewRun(e.Setup)
		if err != nil {
			t.Fatal(err)
		}
		run.Trainer.Train()
		ends[i] = run.Network.Params()
	}
	if !slices.Equal(ends[0], ends[1]) {
		t.Errorf("got %v, want %v", ends[1], ends[0])
	}
}

func TestAMistakeIsNamedAtItsField(t *testing.T) {
	current := open("")
	for want, spoil := range map[string]func(*Sheet){
		"own-sizes: own-sizes: 8, 512":     func(s *Sheet) { s.Sizes = "2-0-1" },
		"own-inputs: own-line: 2, 3, 2":    func(s *Sheet) { s.Inputs = "1 2\n1 2 3" },
		"own-inputs: own-line: 1, 0, 2":    func(s *Sheet) { s.Inputs = " " },
		"own-targets: own-examples: 1, 2":  func(s *Sheet) { s.Targets = "1\n0" },
		"own-weights-1: own-weights: 3, 4": func(s *Sheet) { s.Weights[0] = "1 2 3" },
		"own-weights-1: own-shape: 2, 2":   func(s *Sheet) { s.Weights[0] = "1 2 3\n4" },
		"own-weights-2: not-a-number: O.5": func(s *Sheet) { s.Weights[1] = "1 O.5" },
		"own-biases-1: own-biases: 3, 2":   func(s *Sheet) { s.Biases[0] = "1 2 3" },
		"own-rate: value-not-number: fast": func(s *Sheet) { s.Rate = "fast" },
	} {
		sheet := SheetOf(current)
		spoil(&sheet)
		if _, err := sheet.Experiment(current); err == nil || problem.From(err).Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTheExampleGivesWayToOtherSizes(t *testing.T) {
	for _, link := range []string{"", "preset=mazur"} {
		first, sheet := SheetOf(open(link)), SheetOf(open(link))
		sheet.enter(inputsField, "3 4")
		changed := sheet.enter(sizesField, "2-3-2")
		if len(changed) != 5 || sheet.Inputs != "3 4" || sheet.Targets+sheet.Weights[0]+sheet.Biases[1] != "" {
			t.Errorf("%q: other sizes left %+v", link, sheet)
		}
		sheet.enter(targetsField, first.Targets)
		if sheet.enter(sizesField, "2-4-2"); sheet.Targets != first.Targets {
			t.Errorf("%q: the typed targets became %q", link, sheet.Targets)
		}
		if sheet.enter(sizesField, first.Sizes); sheet.Weights != first.Weights || sheet.Inputs != "3 4" {
			t.Errorf("%q: the first sizes brought back %+v", link, sheet)
		}
	}
}

func TestTheUsersOwnNumbersOutlastOtherSizes(t *testing.T) {
	sheet := SheetOf(open(""))
	own, err := sheet.Experiment(open(""))
	if err != nil {
		t.Fatal(err)
	}
	sheet = SheetOf(own)
	if changed := sheet.enter(sizesField, "2-3-1"); len(changed) > 0 || sheet.Weights[0] == "" {
		t.Errorf("these changed: %v", changed)
	}
}

func TestAnotherMethodKeepsTheSheetsWeights(t *testing.T) {
	sheet := SheetOf(open(""))
	own, err := sheet.Experiment(open(""))
	if err != nil {
		t.Fatal(err)
	}
	if other, _, _ := own.Apply("activation=tanh&loss=cross-entropy", nil); !slices.Equal(other.Start, own.Start) {
		t.Errorf("the weights became %v", other.Start)
	}
}

func TestReopeningASheetKeepsTheMethodThatWasChosen(t *testing.T) {
	const chosen = "activation=relu&optimizer=adam&epochs=20000&l2=0.1"
	example := SheetOf(experimenttest.Open(""))
	own, err := example.Experiment(experimenttest.Open(""))
	if err != nil {
		t.Fatal(err)
	}
	for _, start := range []experiment.Experiment{own, experimenttest.Open("preset=mazur")} {
		before, _, _ := start.Apply(chosen, nil)
		sheet := SheetOf(before)
		sheet.enter(biasesField(0), "7 8")
		after, err := sheet.Experiment(before)
		if err != nil || after.Start[4] != 7 {
			t.Fatalf("it gave %v, and the start %v", err, after.Start)
		}
		if again, _, _ := after.Apply(chosen, nil); after.Differences(again) != nil {
			t.Errorf("it has lost %v", after.Differences(again))
		}
	}
}
