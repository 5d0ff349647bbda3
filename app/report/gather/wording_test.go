package gather_test

import (
	"regexp"
	"strings"
	"testing"

	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/app/state/rig"
	"melonlab/app/worker"
	"melonlab/nn"
)

func TestEveryActivationIsDefined(t *testing.T) {
	// Brackets are no text in an equation.
	definitions := map[nn.Activation]string{
		nn.Sigmoid: "sigmoidz=", nn.Tanh: "tanhz=", nn.ReLU: "\nReLUz=", nn.LeakyReLU: "Leaky ReLUz=", nn.SiLU: "SiLUz=", nn.Sin: "sinez=sinz",
		nn.Linear: "linearz=z", nn.Softmax: "softmaxzj=", nn.Step: "The step is",
	}
	for _, f := range nn.Activations {
		layers := "hidden=2&activation="
		if f == nn.Softmax || f == nn.Step {
			layers = "hidden=&output="
		}
		text := textOf(t, rig.Open(t, "data=iris&loss=squared&"+layers+string(f)))
		if want := definitions[f]; want == "" || !strings.Contains(text, want) {
			t.Errorf("%s lacks its definition %q", f, want)
		}
	}
}

func TestACancelledComparisonIsReported(t *testing.T) {
	for finished, want := range []string{"stopped after 0 of its 3 runs", "stopped after 1 of its 3 runs"} {
		r := train(rig.Open(t, "hidden=2&epochs=5&tab=compare&compare=rate:1|2|3"))
		r.Comparison.Attach(state.Listener(func() {}), r.Experiment(), r.Doc.Revision())
		r.Until("runs are done", func() bool { done, _, _ := r.Comparison.Progress(); return done >= finished })
		r.Comparison.Cancel()
		if text := textOf(t, r); !strings.Contains(text, want) {
			t.Errorf("it lacks %q:\n%s", want, text)
		}
		r.Comparison.Resume()
		if text := textOf(t, r); strings.Contains(text, "stopped after") || !strings.Contains(text, "line 3") {
			t.Errorf("once it is finished:\n%s", text)
		}
	}
}

func search(r *rig.Rig) {
	found := false
	r.Tune(func(err error) { r.Must(err); found = true })
	r.Until("the search ends", func() bool { return found })
}

func TestTheReportSaysWhenASearchChoseTheSettings(t *testing.T) {
	r := rig.Open(t, "")
	takeTable(r, "y")
	search(r)
	r.Must(train(r).Doc.Keep())
	if text := textOf(t, r); !strings.Contains(text, "Find a good network") {
		t.Errorf("it does not say so:\n%s", text)
	}
	r.Must(r.Doc.Set("score-holdout", "0")) // All the rows then give the score, and most had a part in the choice.
	if r.Finding().Tried != 0 {
		t.Error("the finding outlasts its score")
	}
	r.Doc.Apply("hidden=7&score-holdout=0.25", r.Must)
	if text := textOf(t, train(r)); strings.Contains(text, "Find a good network") {
		t.Errorf("it says so of other settings:\n%s", text)
	}
}

func TestASearchIsStillNamedAfterTrainingOnAllRows(t *testing.T) {
	r := rig.Open(t, "")
	takeTable(r, "y")
	r.Must(r.Doc.Set("holdout", "0.2"))
	search(r)
	all, err := r.Experiment().OnAllRows()
	r.Must(err)
	r.Must(r.Doc.Edit(all))
	if text := textOf(t, train(r)); !strings.Contains(text, "Find a good network") {
		t.Errorf("it does not say so:\n%s", text)
	}
}

func TestOnlyWhatWasChangedInMidRunIsNamed(t *testing.T) {
	for _, c := range []struct {
		optimizer, change string
		rate, stop        bool
	}{{"lm", "epochs=6", false, true}, {"lm", "rate=0.2", false, false}, {"sgd", "epochs=6", false, true}, {"sgd", "rate=0.2", true, false}} {
		r := rig.Open(t, "data=iris&hidden=2&batch=all&rate=0.1&epochs=4&optimizer="+c.optimizer)
		r.Doc.Resume(worker.OneEpoch)
		r.Settle()
		r.Doc.Apply(c.change, r.Must)
		text := textOf(t, train(r))
		if strings.Contains(text, "learning rate was changed") != c.rate || strings.Contains(text, "stop rule was changed") != c.stop {
			t.Errorf("%s with %s:\n%s", c.optimizer, c.change, text)
		}
	}
}

func TestTheReportReadsWell(t *testing.T) {
	t.Cleanup(func() { i18n.Use("en") })
	r := rig.Open(t, "")
	takeTable(r, "kind") // Its input says nothing, so next to no weight is determined.
	r.Doc.Apply("hidden=8&optimizer=lm&l2=auto&epochs=200", r.Must)
	text := textOf(t, train(r))
	if !strings.Contains(text, "determined 0.0 effective weights") || regexp.MustCompile(`\bA \d`).MatchString(text) {
		t.Errorf("it has a tiny count of weights, or an article before a number:\n%s", text)
	}
	i18n.Use("zh")
	if cramped := regexp.MustCompile(`.{0,9}(\p{Han}[A-Za-z0-9]|[A-Za-z0-9]\p{Han}|\p{Han}  [A-Za-z]).{0,9}`).FindAllString(textOf(t, r), -1); cramped != nil {
		t.Errorf("the spaces are wrong in %q", cramped)
	}
}
