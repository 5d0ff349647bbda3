package explain_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"melonlab/nn/dataset/builtin"
	"melonlab/nn/experiment"
	"melonlab/nn/explain"
)

// mark hands in answers, given as pairs of an ID and a text.
func (b *bench) mark(pairs ...string) *explain.Verdict {
	b.Helper()
	b.query.Check, b.query.Answers = true, ""
	answers := explain.Answers{Exercise: b.sheet().Verdict.Exercise}
	for pair := range slices.Chunk(pairs, 2) {
		var err error
		if answers, err = answers.With(pair[0], pair[1]); err != nil {
			b.Fatal(err)
		}
	}
	b.query.Answers = answers.String()
	return b.sheet().Verdict
}

// A student works one update of a sigmoid network with one hidden layer on paper,
// without the engine. They round every number that they write down, and may slip.
type student struct {
	decimals int
	slip     string
	pairs    []string
}

func (s *student) write(kind string, layer, item int, x float64) float64 {
	x, _ = strconv.ParseFloat(text(x, s.decimals), 64)
	if kind != "" {
		s.pairs = append(s.pairs, fmt.Sprint(kind, layer+1, ".", item+1), text(x, s.decimals))
	}
	return x
}

func (s *student) unless(slip string, right, wrong float64) float64 {
	if s.slip == slip {
		return wrong
	}
	return right
}

// work writes down the first row's way through the network, and then the update.
func (s *student) work(b *bench) []string {
	net, data, rate := b.Run.Network, b.Run.Train, b.Run.Settings.Rate[0]
	sizes, rows := net.Sizes(), len(data.Rows)
	totals := [2][]float64{make([]float64, (sizes[0]+1)*sizes[1]), make([]float64, (sizes[1]+1)*sizes[2])}
	for row := range rows {
		written := len(s.pairs)
		s.backPropagate(b, row, totals)
		if row > 0 {
			s.pairs = s.pairs[:written]
		}
	}
	for l, layer := range net.Layers {
		for item, total := range totals[l] {
			if rows > 1 {
				total = s.write("G", l, item, total/s.unless("sum-for-mean", float64(rows), 1))
			}
			step := rate * total * s.unless("uphill", 1, -1)
			if weights := sizes[l] * sizes[l+1]; item < weights {
				s.write("w", l, item, layer.Weights.At(item%sizes[l], item/sizes[l])-step)
			} else {
				s.write("w", l, item, layer.Biases.AtVec(item-weights)-s.unless("biases-unchanged", step, 0))
			}
		}
	}
	return s.pairs
}

func (s *student) backPropagate(b *bench, row int, totals [2][]float64) {
	net, y := b.Run.Network, b.Run.Train.Y.RawRowView(row)
	a := [3][]float64{b.Run.Train.X.RawRowView(row)}
	for l, layer := range net.Layers {
		for j := range layer.Biases.Len() {
			z := layer.Biases.AtVec(j) * s.unless("no-biases", 1, 0) * s.unless("threshold-sign", 1, -1)
			for i, x := range a[l] {
				z += s.write("", 0, 0, x*layer.Weights.At(i, j))
			}
			a[l+1] = append(a[l+1], s.write("a", l, j, 1/(1+math.Exp(-s.write("z", l, j, z)))))
		}
	}
	var deltas [2][]float64
	for l := 1; l >= 0; l-- {
		for j, out := range a[l+1] {
			var pull float64
			if l == 1 {
				pull = (out - y[j]) * s.unless("no-half", 1, 2)
			}
			for k := 0; l == 0 && k < len(y); k++ {
				w := net.Layers[1].Weights.At(j, k)
				pull += s.write("", 0, 0, deltas[1][k]*s.unless("updated-weights", w, w-b.Run.Settings.Rate[0]*deltas[1][k]*out))
			}
			deltas[l] = append(deltas[l], s.write("d", l, j, pull*s.unless("no-derivative", out*(1-out), 1)))
		}
		for j, delta := range deltas[l] {
			for i, x := range a[l] {
				totals[l][j*len(a[l])+i] += s.write("g", l, j*len(a[l])+i, delta*x)
			}
			totals[l][len(a[l])*len(deltas[l])+j] += s.write("g", l, len(a[l])*len(deltas[l])+j, delta)
		}
	}
}

func only(prefix string, pairs []string) (kept []string) {
	for pair := range slices.Chunk(pairs, 2) {
		if strings.HasPrefix(pair[0], prefix) {
			kept = append(kept, pair...)
		}
	}
	return kept
}

func TestAnHonestStudentIsNeverMarkedWrong(t *testing.T) {
	links := []string{"preset=mazur&biases=learn", "preset=walkthrough&biases=learn&order=textbook&numbering=target", "digits=9"}
	for seed := range 20 {
		links = append(links, fmt.Sprint("preset=mazur&biases=learn&hidden=3&rate=2&numbers=", seed))
	}
	for _, link := range links {
		for decimals := 2; decimals <= 9; decimals++ {
			b := open(t, link, 0)
			pairs := (&student{decimals: decimals}).work(b)
			for _, given := range [][]string{pairs, only("w", pairs), only("d", pairs)} {
				verdict := b.mark(given...)
				if wrong := verdict.FirstWrong(); wrong != nil || len(verdict.Marks) != len(given)/2 {
					t.Errorf("%s, to %d decimals: %d marks for %d answers, and wrong is %+v", link, decimals, len(verdict.Marks), len(given)/2, wrong)
				}
			}
		}
	}
}

func TestSlipsAreNamedAtTheFirstWrongNumber(t *testing.T) {
	sheets := []string{"preset=mazur&biases=learn", "preset=walkthrough&biases=learn&order=textbook&numbering=target", "preset=mazur&biases=learn&hidden=4&rate=2&numbers=7"}
	batches := []string{"digits=9", "data=xor&hidden=3&activation=sigmoid&output=sigmoid&loss=squared&optimizer=sgd&init=normal&batch=all&holdout=0&digits=9"}
	for slip, test := range map[string]struct {
		first string
		links []string
	}{
		"updated-weights": {"d1.1", sheets}, "no-derivative": {"d2.1", sheets}, "threshold-sign": {"z1.1", sheets}, "no-biases": {"z1.1", sheets},
		"no-half": {"d2.1", sheets}, "sum-for-mean": {"G2.1", batches}, "uphill": {"w2.1", sheets},
	} {
		for _, link := range test.links {
			b := open(t, link, 0)
			pairs := (&student{decimals: 6, slip: slip}).work(b)
			if v := b.mark(pairs...); v.Slip != slip || v.FirstWrong().ID != test.first {
				t.Errorf("%s, %s: found %q at %+v", link, slip, v.Slip, v.FirstWrong())
			}
			if v := b.mark(only("w1", pairs)...); v.Slip != slip {
				t.Errorf("%s, %s: from the new weights alone, found %q at %+v", link, slip, v.Slip, v.FirstWrong())
			}
		}
	}
}

func TestMarks(t *testing.T) {
	for _, test := range []struct{ link, id, text, want string }{
		{"preset=mazur", "z1.1", "0.3775", "right"},
		{"preset=mazur", "z1.1", "０．３８", "right"},
		{"preset=mazur", "z1.1", "0.3776", "wrong"},
		{"preset=mazur", "z1.1", "0.4", "rough"},
		{"preset=mazur", "a1.1", "0.5932", "right"}, // cut off, not rounded
		{"preset=mazur", "a1.1", "0.59", "right"},
		{"preset=mazur", "a1.1", "0.5943", "wrong"},
		{"preset=mazur", "a1.1", "1", "rough"},
		{"preset=mazur", "g1.1", "4.39e-4", "right"},
		{"preset=mazur", "g1.1", "0", "rough"},
		{"preset=mazur", "d2.1", "-0.1385", "wrong sign"},
		{"preset=mazur", "l2.1", "0.5496", "wrong no-half"},
		{"preset=mazur", "L2.3", "0.5967", "wrong no-half"},
		{"preset=mazur", "w2.1", "12.5", "wrong"},
		{"preset=mazur&biases=learn", "w2.5", "0.6", "wrong biases-unchanged"},
		{"preset=mazur&biases=learn&notation=book", "a1.1", "0.4201", "wrong threshold-sign"},
		{"preset=mazur&biases=learn&notation=book", "D2.5", "-0.0692", "wrong threshold-sign"},
		{"preset=mazur&biases=learn&notation=book", "w2.5", "-0.6692", "wrong threshold-sign"},
		{"preset=walkthrough", "w1.1", "0.0945", "right"},
		{"preset=walkthrough", "w1.1", "0.0939", "wrong old-weights"},
		{"preset=walkthrough&order=textbook", "w1.1", "0.0945", "wrong updated-weights"},
	} {
		v := open(t, test.link, 0).mark(test.id, test.text)
		if got := strings.TrimSpace(string(v.Marks[0].Mark) + " " + v.Slip); got != test.want {
			t.Errorf("%s: %s = %s is %s, want %s", test.link, test.id, test.text, got, test.want)
		}
	}
}

func TestOnlyTheFirstInTheOrderOfWorkingIsMarkedWrong(t *testing.T) {
	v := open(t, "preset=mazur", 0).mark("w1.1", "7", "z1.1", "0.3775", "a2.1", "7", "z9.1", "1", "z1.99", "1", "w1.5", "0.35")
	if got := fmt.Sprint(v.Right, v.Total, v.Marks); got != "1 31 [{{z1.1 0.3775} net_h1 right 0 0} {{a2.1 7} out_o1 wrong 3 0} {{w1.1 7} w_1^+ later 10 0}]" {
		t.Error(got)
	}
}

func TestTheViewsOwnNumbersPassForEveryMethod(t *testing.T) {
	for i, link := range methods()[:40] {
		b := open(t, link, i%9)
		var pairs []string
		for _, item := range b.items() {
			for _, line := range item.Lines {
				pairs = append(pairs, line.ID, explain.Format(read(t, line.Result), 5))
			}
		}
		if v := b.mark(pairs...); v.Right != v.Total {
			t.Errorf("%s: %d of %d, and wrong is %+v", link, v.Right, v.Total, v.FirstWrong())
		}
	}
}

func TestAnExerciseGivesNothingAway(t *testing.T) {
	b := open(t, "preset=mazur&check=1&weight=1,1,1&textbook=1&step=update", 0)
	all := fmt.Sprint(b.items(), b.sheet())
	for _, result := range []string{"0.3775", "0.593", "0.138", "0.1497"} {
		if strings.Contains(all, result) {
			t.Errorf("%s is on the sheet", result)
		}
	}
}

func TestEveryGivenIsPrinted(t *testing.T) {
	b := open(t, "check=1&hidden=1&batch=2&optimizer=adam&l2=0.1&schedule=decay&digits=15", 3)
	givens, groups := b.sheet().Givens, map[string]int{}
	for _, given := range givens.List {
		groups[given.Group]++
	}
	// η₀, epochs, λ₂ and two corrections; two rows of seven; nine weights, with two memories each.
	if got := fmt.Sprint(givens.Total, groups); got != "46 map[layer:9 memory:18 method:5 row:14]" {
		t.Error(got)
	}
}

func TestAnswersBelongToOneExercise(t *testing.T) {
	b := open(t, "preset=mazur", 0)
	b.mark("z1.1", "0.3775")
	for keys, marks := range map[string]int{"notation=standard&digits=3": 1, "rate=0.4": 0, "numbers=1": 0, "notation=book": 0} {
		if v := open(t, "preset=mazur&check=1&answers="+b.query.Answers+"&"+keys, 0).sheet().Verdict; len(v.Marks) != marks {
			t.Errorf("%s: %d answers are marked", keys, len(v.Marks))
		}
	}
	for _, bad := range []string{"abc", "1,5", "1/2", "NaN", "1e999", strings.Repeat("1", 31)} {
		if _, err := (explain.Answers{}).With("z1.1", bad); err == nil {
			t.Errorf("%q is taken for a number", bad)
		}
	}
}

func TestNewNumbersHaveTwoDecimalsAndTravelInALink(t *testing.T) {
	for _, link := range []string{"preset=mazur", "preset=melon", "data=iris", "data=penguins"} {
		b := open(t, link+"&numbers=7", 0)
		numbers := slices.Concat(b.Run.Start, b.Run.Train.X.RawMatrix().Data)
		if slices.ContainsFunc(numbers, func(x float64) bool { return x == 0 || math.Abs(x) >= 1 || len(text(math.Abs(x), -1)) > 4 }) {
			t.Errorf("%s: %v", link, numbers)
		}
		if slices.Equal(b.Run.Start, open(t, link+"&numbers=8", 0).Run.Start) {
			t.Errorf("%s: the seed changes nothing", link)
		}
		e, _, _ := experiment.Open(link+"&numbers=7", builtin.Fetch)
		written, err := e.Link()
		if err != nil || open(t, written, 0).mark().Exercise != b.mark().Exercise {
			t.Errorf("%s: its link opens another exercise: %v", link, err)
		}
	}
}
