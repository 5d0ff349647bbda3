package experiment_test

import (
	"testing"

	"melonlab/nn/experiment"
	"melonlab/nn/problem"
)

func TestBadValuesAreReportedByKey(t *testing.T) {
	for keys, want := range map[string]string{
		"rate=fast":                        "rate value-not-number",
		"rate=0":                           "rate value-not-positive",
		"rate=NaN":                         "rate value-not-number",
		"rate=":                            "rate number-missing",
		"rate=1,2,3":                       "rate rate-count",
		"rate=1&rate=2":                    "rate repeated-key",
		"hidden=513":                       "hidden value-too-large",
		"hidden=4,0":                       "hidden value-too-small",
		"hidden=2.5":                       "hidden value-not-whole",
		"hidden=1,1,1,1,1,1,1,1,1":         "hidden value-list-long",
		"batch=some":                       "batch value-not-number-or",
		"batch=0":                          "batch value-too-small",
		"seed=4294967296":                  "seed value-too-large",
		"epochs=1000000001":                "epochs value-too-large",
		"activation=softmax":               "activation value-not-choice",
		"activation=tanh,relu":             "activation activation-count",
		"output=softmax":                   "output softmax-one-output",
		"output=linear&loss=cross-entropy": "loss cross-entropy-output",
		"patience=5":                       "patience patience-needs-holdout",
		"preset=cabbage":                   "preset unknown-preset",
		"data=cabbages":                    "data value-not-choice",
		"preset=melon-blog&hidden=4,4&rate=3.4,0.2": "rate rate-count",
		"lock=rate,nothing":                         "lock value-not-choice",
	} {
		_, _, err := experiment.Open(keys, nil)
		if p := problem.From(err); p == nil || p.Key+" "+p.Code != want {
			t.Errorf("%s: got %v, want %s", keys, err, want)
		}
	}
}

func TestValuesAreReadAsPeopleTypeThem(t *testing.T) {
	e := open("")
	for _, c := range []struct{ key, typed, want string }{
		{"hidden", " 8， 4 ", "8,4"}, {"hidden", "", ""}, {"hidden", "512,512,512,512,512,512,512,512", "512,512,512,512,512,512,512,512"},
		{"rate", "０．５０", "0.5"}, {"rate", "1e-3", "0.001"}, {"epochs", "1e9", "1000000000"},
		{"batch", " all", "all"}, {"target", "-0", "0"}, {"seed", "4294967295", "4294967295"},
	} {
		if changed, err := e.With(c.key, c.typed); err != nil {
			t.Errorf("%s=%q: %v", c.key, c.typed, err)
		} else if got := changed.Get(c.key); got != c.want {
			t.Errorf("%s=%q became %q, want %q", c.key, c.typed, got, c.want)
		}
	}
}

func TestOnlyANewDrawDiscardsAPresetsWeights(t *testing.T) {
	for keys, kept := range map[string]bool{
		"rate=1": true, "order=in-place": true, "hidden=2": true, "activation=tanh": true,
		"seed=2": false, "init=he": false, "hidden=3": false, "data=melon-2.0": false,
	} {
		if e := open("preset=mazur&" + keys); (e.Start != nil) != kept {
			t.Errorf("%s left the start %v", keys, e.Start)
		}
	}
}
