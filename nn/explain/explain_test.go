package explain_test

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"melonlab/nn"
	"melonlab/nn/experiment/experimenttest"
	"melonlab/nn/explain"
	"melonlab/nn/problem"
)

// methods has every activation, output, loss, optimiser, schedule, penalty, order
// and notation, in many mixtures, since the lists' lengths share few factors.
func methods() []string {
	lists := [][]string{
		{"activation=sigmoid", "activation=tanh", "activation=relu", "activation=leaky-relu", "activation=silu", "activation=sin", "activation=linear"},
		{"optimizer=sgd", "optimizer=momentum", "optimizer=nesterov", "optimizer=adagrad", "optimizer=rmsprop", "optimizer=adam", "optimizer=sgd", "optimizer=adam"},
		{"output=sigmoid&loss=squared", "output=sigmoid&loss=cross-entropy", "output=softmax&loss=squared", "output=softmax&loss=cross-entropy",
			"output=tanh&loss=squared", "output=linear&loss=squared", "output=sigmoid&loss=squared&biases=fixed", "output=softmax&loss=squared&order=in-place",
			"output=sigmoid&loss=squared&order=in-place&biases=fixed", "output=softmax&loss=cross-entropy&order=in-place", "output=tanh&loss=squared&numbering=source"},
		{"notation=standard", "notation=book", "notation=numbered"},
		{"l1=0", "l1=0.01", "l2=0.1", "l1=0.02&l2=0.03", "l2=0"},
		{"hidden=3&batch=1&rate=0.1", "hidden=2&batch=50&rate=0.2,0.1&schedule=decay", "hidden=3,2&batch=3&rate=0.1", "hidden=&batch=all&rate=0.1&schedule=decay",
			"hidden=2&batch=all&rate=0.1&schedule=bold-driver", "hidden=10&batch=1&rate=0.05", "hidden=2&batch=1&rate=0.3&schedule=decay", "hidden=2&batch=2&rate=0.1",
			"hidden=2,2,2&batch=40&rate=0.1&schedule=bold-driver", "hidden=3&batch=1&rate=0.1,0.2", "hidden=1&batch=7&rate=0.1", "hidden=2&batch=1&rate=0.1", "hidden=2&batch=9&rate=0.1"},
	}
	links := make([]string, 120)
	for i := range links {
		links[i] = "data=iris&init=normal&shuffle=1&digits=15&target=0&patience=0"
		for _, list := range lists {
			links[i] += "&" + list[i%len(list)]
		}
	}
	lm := strings.NewReplacer("optimizer=sgd", "optimizer=lm", "l1=0&", "l2=auto&", "l2=0&", "l2=auto&")
	for _, link := range links[:60] {
		if strings.Contains(link, "optimizer=sgd") {
			links = append(links, lm.Replace(link))
		}
	}
	return links
}

func checkArithmetic(t *testing.T, items []explain.Item, read func(testing.TB, string) float64) {
	t.Helper()
	for _, item := range items {
		for _, line := range slices.Concat(item.Lines, item.Beside) {
			if got, want := read(t, cmp.Or(line.Numbers, line.Result)), read(t, line.Result); !near(got, want, 1e-6*tolerance(line)) {
				t.Errorf("%s: the numbers make %v, but the result is %v", line.Name, got, want)
			}
		}
	}
}

// tolerance is wider for a finite difference, which magnifies the last digit shown.
func tolerance(line explain.Line) float64 {
	if line.ID == "estimate" {
		return 1
	}
	return 1e-3
}

func TestEveryFormulaGivesItsResult(t *testing.T) {
	for i, link := range methods() {
		t.Run(link, func(t *testing.T) {
			b := open(t, link+"&textbook=1", i%9)
			checkArithmetic(t, b.items(), read)
			if i%10 == 0 {
				b.query.Document, b.query.Param = true, 0
				for _, page := range b.sheet().Pages {
					checkArithmetic(t, page.Items, readLaTeX)
				}
			}
		})
	}
}

func TestEveryMethodOfTheEngineIsExplained(t *testing.T) {
	for name, e := range experimenttest.Methods() {
		t.Run(name, func(t *testing.T) {
			b := start(t, e, 5)
			b.query.Digits = 15
			checkArithmetic(t, b.items(), read)
			if !e.Settings.IsPerceptron() {
				b.query.Param = 0
				checkArithmetic(t, b.sheet().Pages[0].Items, read)
			}
		})
	}
}

func TestFormulasHoldAtTheExtremes(t *testing.T) {
	for _, keys := range []string{
		"loss=cross-entropy", "loss=cross-entropy&output=softmax", "output=softmax", "output=tanh&optimizer=adam", "loss=cross-entropy&output=softmax&notation=book",
	} {
		for _, input := range []float64{-1e5, -60, 0, 25, 1e5} {
			b := start(t, oneRow(t, keys+"&activation=linear&digits=15", input, input, 0.3, 0.9), 0)
			checkArithmetic(t, b.items(), read)
		}
	}
}

func TestALongBatchEndsInASubtotal(t *testing.T) {
	b := open(t, "data=digits&hidden=2&batch=all&digits=15&step=batch-2", 1)
	for _, b.query.Opened = range []string{"", "G2.1"} {
		items := b.sheet().Pages[0].Items
		checkArithmetic(t, items, read)
		shown := strings.Count(items[0].Lines[0].Formula, "<mfrac>") - 1
		if want := map[string]int{"": 4, "G2.1": nn.MaxContributions}[b.query.Opened]; shown != want ||
			!strings.Contains(items[0].Lines[0].Numbers, fmt.Sprint("⋯", b.sheet().BatchRows-want, "⋯")) {
			t.Errorf("%d terms are shown, want %d and a count of the others", shown, want)
		}
	}
}

func TestAWideLayersSumsAreElided(t *testing.T) {
	b := open(t, "hidden=300&init=xavier&digits=15&step=sums-2", 0)
	for open, count := range map[string]string{"": "⋯295⋯", "z2.1": "⋯171⋯"} {
		b.query.Opened = open
		items := b.sheet().Pages[0].Items
		if checkArithmetic(t, items, read); !strings.Contains(items[0].Lines[0].Numbers, count) {
			t.Errorf("of 301 terms, %s should be left out", count)
		}
	}
}

func TestTheUpdateShownIsTheTrainers(t *testing.T) {
	for i, link := range methods() {
		b := open(t, link, i%9)
		sheet, items := b.sheet(), b.items()
		b.Run.Trainer.Run(sheet.Update+1, nil)
		after, seen := b.Run.Network.Params(), 0
		for _, item := range items {
			line := item.Lines[len(item.Lines)-1]
			if line.ID[0] != 'w' {
				continue
			}
			want := after[item.Params[0]]
			if strings.HasPrefix(line.Name, "γ") || strings.HasPrefix(line.Name, "θ") {
				want = -want
			}
			if seen++; !near(read(t, line.Result), want, 1e-12) && !sheet.Undone {
				t.Errorf("%s: %s is shown as %v, and the trainer makes %v", link, line.Name, read(t, line.Result), want)
			}
		}
		if seen != len(after) {
			t.Errorf("%s: %d of %d weights are updated", link, seen, len(after))
		}
	}
}

func TestAnUpdateThatTheBoldDriverUndoesSaysSo(t *testing.T) {
	if !open(t, "schedule=bold-driver&rate=1000", 0).sheet().Undone || open(t, "schedule=bold-driver&rate=0.1", 0).sheet().Undone {
		t.Error("only the update that raises the loss is undone")
	}
}

func TestThePublishedFigures(t *testing.T) {
	for link, want := range map[string]map[string]float64{
		"preset=mazur": {
			"net_h1": 0.3775, "out_h1": 0.593269992, "net_o1": 1.105905967, "out_o2": 0.772928465, "E_o1": 0.274811083, "E_total": 0.298371109,
			"∂E_total/∂w_5": 0.082167041, "∂E_total/∂w_1": 0.000438568, "w_1^+": 0.149780716, "w_6^+": 0.408666186, "w_7^+": 0.51130127,
		},
		"preset=walkthrough":                {"w_1^+": 0.094534295, "b_h1^+": 0.35},
		"preset=walkthrough&order=textbook": {"w_1^+": 0.093866092},
		"preset=mazur&notation=book&biases=learn": {
			"α_1": 0.0275, "b_1": 0.593269992, "g_1": -0.138498562, "Δθ_1": 0.069249281, "θ_1^+": -0.530750719, "v_11^+": 0.149780716,
		},
	} {
		results := open(t, link, 0).results()
		for name, value := range want {
			if got, ok := results[name]; !ok || math.Abs(got-value) > 1e-12 {
				t.Errorf("%s: %s is %v, want %v", link, name, got, value)
			}
		}
	}
}

func TestWeightsAreNumberedAsEachExampleHasThem(t *testing.T) {
	b := open(t, "preset=walkthrough", 0)
	names := explain.Numbering{Sizes: []int{2, 3, 2}, BySource: true}
	var weights int
	for k := range b.Run.Start {
		if index := names.Nth(k); names.Param(index)[0] == 'w' {
			weights++
			if want := 0.05 + 0.05*float64(weights); names.Param(index) != fmt.Sprint("w", weights) || !near(b.Run.Start[index], want, 1e-12) {
				t.Errorf("weight %d is %s = %v", weights, names.Param(index), b.Run.Start[index])
			}
		}
	}
}

func TestTheBooksEquationNumbersGoOnlyOnItsEquations(t *testing.T) {
	for keys, want := range map[string]string{
		"batch=1":                        "5.3 5.4 5.10 5.15 5.11 5.12 5.13 5.14",
		"batch=all":                      "5.3 5.4 5.10 5.15 5.16",
		"batch=1&activation=tanh&l2=0.1": "5.3 5.4 5.10 5.12 5.14",
		"batch=1&loss=cross-entropy&optimizer=adam": "5.3 5.15",
		"batch=1&hidden=2,2":                        "",
	} {
		var numbers []string
		for _, item := range open(t, "notation=book&"+keys, 0).items() {
			for _, line := range item.Lines {
				if line.Equation != "" && !slices.Contains(numbers, line.Equation) {
					numbers = append(numbers, line.Equation)
				}
			}
		}
		if got := strings.Join(numbers, " "); got != want {
			t.Errorf("%s: %q, want %q", keys, got, want)
		}
	}
}

func TestTheTextbooksWayIsTheTextbooksRun(t *testing.T) {
	for preset, keys := range map[string]string{"mazur": "biases=learn", "walkthrough": "biases=learn&order=textbook", "melon-blog": "rate=0.2"} {
		want := map[string]explain.Line{}
		for _, item := range open(t, "preset="+preset+"&"+keys, 0).items() {
			want[item.Lines[0].ID] = item.Lines[0]
		}
		differing := 0
		for _, item := range open(t, "preset="+preset+"&textbook=1", 0).items() {
			line := item.Beside[0]
			if line.Differs {
				differing++
			}
			if line.Numbers != want[line.ID].Numbers || line.Result != want[line.ID].Result {
				t.Errorf("%s: %s is not the textbook's", preset, line.Name)
			}
		}
		// Biases; those, and all below the output layer; the hidden layer's update.
		if want := map[string]int{"mazur": 4, "walkthrough": 2 + 3 + 9 + 9, "melon-blog": 28}[preset]; differing != want {
			t.Errorf("%s: %d results differ, want %d", preset, differing, want)
		}
	}
}

func TestTheChainRuleAgreesWithAFiniteDifferenceUnlessInPlace(t *testing.T) {
	for i, link := range methods() {
		b := open(t, link, i%9)
		sizes := b.Run.Network.Sizes()
		for b.query.Param = i % 3; b.query.Param < nn.CountParams(sizes); b.query.Param += 3 {
			sheet := b.sheet()
			checkArithmetic(t, sheet.Pages[0].Items, read)
			total := sheet.Pages[0].Items[0]
			chain, estimate := read(t, total.Lines[0].Result), read(t, total.Beside[0].Result)
			layer, _, _ := nn.LocateParam(sizes, b.query.Param)
			switch inPlace := strings.Contains(link, "in-place") && layer < len(sizes)-2; {
			case sheet.Agreement == "agrees" && near(chain, estimate, 1e-5):
			case sheet.Agreement == "in-place" && inPlace && chain != estimate:
			default:
				t.Errorf("%s: %s is %v, estimated as %v: %s", link, total.Lines[0].Name, chain, estimate, sheet.Agreement)
			}
		}
	}
	if got := open(t, "preset=walkthrough&weight=1,1,1", 0).sheet(); got.Agreement != "in-place" || got.Pages[0].Items[2].Path != "i1 → h1 → o2" {
		t.Errorf("the walk-through's w1: %s, by %s", got.Agreement, got.Pages[0].Items[2].Path)
	}
	if got := open(t, "preset=mazur&activation=relu&init=zero&weight=1,0,1&l1=0", 0).sheet().Agreement; got != "agrees" {
		t.Errorf("a dead network's gradient %s", got)
	}
}

func TestTheChainRuleAgreesInSinglePrecision(t *testing.T) {
	for i, link := range methods()[:40] {
		b := open(t, strings.ReplaceAll(link, "in-place", "textbook")+"&precision=single", i%9)
		for b.query.Param = i % 3; b.query.Param < nn.CountParams(b.Run.Network.Sizes()); b.query.Param += 3 {
			if got := b.sheet().Agreement; got != "agrees" {
				t.Errorf("%s: weight %d %s", link, b.query.Param, got)
			}
		}
	}
}

func TestADeepNetworksPathsAreCountedAndPaged(t *testing.T) {
	b := open(t, "hidden=16,16,16,16,16,16,16,16&init=xavier&activation=tanh&digits=15&weight=1,2,3", 0)
	b.query.Page = 1 << 40
	sheet := b.sheet()
	page := sheet.Pages[0]
	if checkArithmetic(t, page.Items, read); page.Total != 1<<28 || sheet.Agreement != "agrees" ||
		page.Items[1].Path != "i2 → h3 → h32 → h48 → h64 → h80 → h96 → h112 → h128 → o1" {
		t.Errorf("%d paths, the last %s, and the sum %s", page.Total, page.Items[1].Path, sheet.Agreement)
	}
}

func TestWhichRowIsFollowed(t *testing.T) {
	if sheet := open(t, "batch=1", 4).sheet(); sheet.Row != 5 || sheet.Alone {
		t.Errorf("the fifth update follows row %d", sheet.Row)
	}
	if sheet := open(t, "batch=4&row=9", 0).sheet(); sheet.Row != 9 || !sheet.Alone || sheet.BatchRows != 1 {
		t.Errorf("a row outside the batch: %d, in a batch of %d", sheet.Row, sheet.BatchRows)
	}
	b := open(t, "holdout=0.3", 0)
	for _, b.query.Row = range []int{b.Run.HeldOut.Rows[0] + 1, 18} {
		if _, err := b.Explain(b.query); err == nil || problem.From(err).Code != "row-not-trained" {
			t.Errorf("row %d: %v", b.query.Row, err)
		}
	}
}

func TestAnInterruptedExplanationCanBeAskedAgain(t *testing.T) {
	b := open(t, "preset=mazur", 0)
	b.Yield = func() bool { return true }
	if _, err := b.Explain(b.query); !errors.Is(err, explain.ErrInterrupted) {
		t.Fatal(err)
	}
	if b.Yield = nil; b.results()["net_h1"] != 0.3775 || b.Run.Trainer.Updates() != 0 {
		t.Error("the second attempt differs, or has trained")
	}
}

func TestFormat(t *testing.T) {
	for _, test := range []struct {
		x        float64
		decimals int
		want     string
	}{
		{0.5932699921, 4, "0.5933"}, {0.15, 9, "0.15"}, {100, 2, "100"}, {-0.000438568, 4, "-0.000439"}, {0.000438568, 9, "0.000438568"},
		{1.23456e-9, 4, "1.235e-9"}, {0.99996, 4, "1"}, {1234567.1, 15, "1234567.1"}, {-2.5e20, 4, "-2.5e20"}, {math.Copysign(0, -1), 4, "0"},
	} {
		if got := explain.Format(test.x, test.decimals); got != test.want {
			t.Errorf("%v to %d decimals is %s, want %s", test.x, test.decimals, got, test.want)
		}
	}
}

func BenchmarkExplain(b *testing.B) {
	for name, link := range map[string]string{
		"mazur":          "preset=mazur",
		"digits":         "data=digits&hidden=64&batch=32&step=sums-1",
		"digits-batch":   "data=digits&hidden=64&batch=all&step=batch-1",
		"deep-chain":     "hidden=16,16,16,16,16,16,16,16&weight=1,1,1",
		"million":        "data=digits&hidden=512,512,512,512,512&batch=32&step=errors-2",
		"million-checks": "data=digits&hidden=512,512,512,512,512&batch=32&check=1",
	} {
		b.Run(name, func(b *testing.B) {
			bench := open(b, link, 0)
			for b.Loop() {
				bench.Explainer = explain.Explainer{Run: bench.Run}
				bench.sheet()
			}
		})
	}
}
