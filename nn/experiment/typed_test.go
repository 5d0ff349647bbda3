package experiment_test

import (
	"testing"

	"melonlab/nn/compare"
	"melonlab/nn/experiment/experimenttest"
	"melonlab/nn/experiment/key"
	"melonlab/nn/problem"
)

func TestValuesAreTakenAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct{ key, text, want string }{
		{key.Epochs, "20,000", "20000"},
		{key.Epochs, "1,000,000", "1000000"},
		{key.Epochs, "２０，０００", "20000"},
		{key.Epochs, "20 000", "20000"},
		{key.Batch, "1,024", "1024"},
		{key.From, "21,556", "21556"},
		{key.Rate, "0。5", "0.5"},
		{key.Rate, "0。5，。2", "0.5,0.2"},
		{key.Hidden, "8,400", "8,400"},
		{key.Compare, compare.Typed(key.Epochs, "10,000, 20,000"), "epochs:10000|20000"},
		{key.Compare, compare.Typed(key.Epochs, "100,200"), "epochs:100|200"},
		{key.Compare, compare.Typed(key.Rate, "0.1,0.2"), "rate:0.1|0.2"},
		{key.Epochs, "2,5", "value-not-number"},
		{key.Epochs, "0,500", "value-not-number"},
		{key.Target, "1,000", "value-not-number"},
		{key.Epochs, "", "number-missing"},
		{key.Rate, " ", "number-missing"},
		{key.Batch, "", "number-missing"},
		{key.Hidden, "8,,4", "number-missing"},
		{"rtae", "1", "unknown-key"},
	} {
		var got string
		if e, err := experimenttest.Open("").With(c.key, c.text); err != nil {
			got = problem.From(err).Code
		} else {
			got = e.Get(c.key)
		}
		if got != c.want {
			t.Errorf("%s=%q gives %q, want %q", c.key, c.text, got, c.want)
		}
	}
}

func TestListsForEachLayerFollowTheLayers(t *testing.T) {
	for link, want := range map[string]string{
		"preset=melon-blog&hidden=8,4":            "3.4,3.4,0.2",
		"preset=melon-blog&hidden=":               "0.2",
		"preset=melon-blog&hidden=8,4&rate=1,2,3": "1,2,3",
		"preset=melon&hidden=8,4":                 "2",
	} {
		if e := experimenttest.Open(link); e.Get(key.Rate) != want || experimenttest.Open(e.Query()).Get(key.Rate) != want {
			t.Errorf("%s has the rate %s, want %s", link, e.Get(key.Rate), want)
		}
	}
	if _, _, err := experimenttest.Open("").Apply("rate=1,2&hidden=8,4", nil); problem.From(err).Code != "rate-count" {
		t.Errorf("a list that is given with the wrong length gave %v", err)
	}
}
