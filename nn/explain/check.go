package explain

import (
	"hash/fnv"
	"math"
	"slices"
	"strconv"
	"strings"

	"melonlab/nn/dataset"
	"melonlab/nn/wire"
)

// A Verdict marks a student's answers.
type Verdict struct {
	// Exercise is a digest of the givens. Answers to any other are not marked.
	Exercise string
	// Total counts the numbers asked for, and Right those that are.
	Total, Right int
	// Marks has one for each answer, in the order of working.
	Marks []Marked
	// Slip names what explains the first wrong answer, if anything does.
	Slip string
}

// Marked is an answer with its mark, and its place among the steps.
type Marked struct {
	Answer
	Name       string
	Mark       Mark
	Step, Item int
}

// A Mark says what an answer is.
type Mark string

// The marks.
const (
	Right Mark = "right"
	Rough Mark = "rough" // fits, but has too few digits to tell
	Wrong Mark = "wrong" // the first that does not fit
	Later Mark = "later" // does not fit, perhaps only because the first did not
)

// FirstWrong returns the answer marked [Wrong], or nil.
func (v *Verdict) FirstWrong() *Marked {
	for i := range v.Marks {
		if v.Marks[i].Mark == Wrong {
			return &v.Marks[i]
		}
	}
	return nil
}

// An attempt is an answer that belongs to a line.
type attempt struct {
	Marked
	ref     ref
	ofParam bool
	value   float64
}

func (x *Explainer) check(w *working, q Query) (v *Verdict, err error) {
	steps := w.steps()
	v = &Verdict{Exercise: w.digest()}
	for _, step := range steps {
		v.Total += w.countLines(step)
	}
	answers := ParseAnswers(q.Answers)
	if answers.Exercise != v.Exercise {
		return v, nil
	}
	known := map[ref]float64{}
	for _, a := range w.attempts(steps, answers) {
		if x.Yield != nil && x.Yield() {
			return nil, ErrInterrupted
		}
		typed := precisionOf(a.Text)
		margin := w.margin(a.ref, typed.atLeast(a.value), q.Digits, known)
		switch off := math.Abs(a.value - w.value(a.ref)); {
		case off < margin:
			a.Mark, known[a.ref] = Right, off
			v.Right++
		case a.value == 0 && typed.decimals >= 2 && off < w.margin(a.ref, typed.atLeast(1), q.Digits, known):
			a.Mark, known[a.ref] = Rough, off // It has been rounded away, and what follows inherits that.
		case off <= typed.unit()/2:
			a.Mark = Rough
		case v.FirstWrong() != nil:
			a.Mark = Later
		default:
			a.Mark = Wrong
			if v.Slip, err = x.findSlip(w, a, margin); err != nil {
				return nil, err
			}
		}
		v.Marks = append(v.Marks, a.Marked)
	}
	return v, nil
}

// attempts returns the answers that the exercise asks for, in the order of working.
func (w *working) attempts(steps []Step, answers Answers) []attempt {
	texts, items := map[string]string{}, []int{}
	for _, answer := range answers.List {
		_, place, _ := strings.Cut(answer.ID, ".")
		item, _ := strconv.Atoi(place)
		texts[answer.ID], items = answer.Text, append(items, item-1)
	}
	slices.Sort(items)
	items = slices.Compact(items)
	var attempts []attempt
	for at, step := range steps {
		for _, item := range items {
			if item < 0 || item >= w.items(step, true) {
				continue
			}
			for _, r := range w.lines(step, item) {
				if value, ok := dataset.AsNumber(texts[r.id()]); ok {
					marked := Marked{Answer: Answer{r.id(), texts[r.id()]}, Name: plain(w.symbol(r)), Step: at, Item: item}
					attempts = append(attempts, attempt{marked, r, step.OfParams(), value})
				}
			}
		}
	}
	return attempts
}

// digest covers all that decides the right answers, and what their IDs mean.
func (w *working) digest() string {
	s, hash := w.settings, fnv.New32a()
	for _, part := range []any{
		w.Before, w.Inputs, w.Targets, w.Rate, w.Rows, w.Update, w.Numbering, w.activations, w.book(),
		s.Loss, s.Optimizer, s.Order, s.FixedBiases, s.L1, s.L2,
	} {
		hash.Write(wire.Marshal(part))
	}
	return strconv.FormatUint(uint64(hash.Sum32()), 36)
}
