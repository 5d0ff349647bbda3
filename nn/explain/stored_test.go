package explain_test

import (
	"testing"

	"melonlab/nn/experiment"
	"melonlab/nn/experiment/experimenttest"
	"melonlab/nn/explain"
)

// Answers in links and in the browser's storage are filed under these names.
func TestExercisesKeepTheirNames(t *testing.T) {
	for link, want := range map[string]string{
		"preset=mazur&check=1":                               "1hp3lac",
		"preset=walkthrough&check=1&numbers=7&notation=book": "v8cp2",
		"data=xor&check=1&optimizer=adam&batch=1&numbers=3":  "i85x65",
	} {
		e := experimenttest.Open(link)
		run, err := experiment.NewRun(e.Setup)
		if err != nil {
			t.Fatal(err)
		}
		if sheet, err := (&explain.Explainer{Run: run}).Explain(explain.QueryOf(e)); err != nil || sheet.Verdict.Exercise != want {
			t.Errorf("%s: %+v, %v; want %s", link, sheet.Verdict, err, want)
		}
	}
}
