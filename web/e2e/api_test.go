//go:build e2e

package e2e

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"melonlab/nn"
	"melonlab/nn/experiment"
)

// apiState is the state of the page API. A pointer is nil where it says null.
type apiState struct {
	Updates, Epochs int
	Loss, Accuracy  *float64
	HeldOut         *struct{ Loss, Accuracy *float64 }
	Stopped         string
	Layers          []struct {
		Weights [][]float64
		Biases  []float64
	}
	Table struct {
		Rows, Classes int
		Columns       []struct {
			Name, Kind, Role string
			Missing          int
		}
	}
	Notices []struct{ Code, Text string }
}

func embedAt(t *testing.T, fragment string) *embedded {
	t.Helper()
	return openCourse(t, []iframe{{fragment: fragment}}).frame(0)
}

func TestAPITrainsAndPredicts(t *testing.T) {
	f := embedAt(t, "embed=1")
	start := call[apiState](f, "state", nil)
	if start.Updates != 0 || start.Stopped != "" || start.HeldOut != nil || start.Table.Rows != 17 || start.Table.Classes != 2 ||
		len(start.Layers) != 2 || len(start.Layers[0].Weights) != 6 || len(start.Layers[0].Biases) != 4 {
		t.Errorf("at the start: %+v", start)
	}
	end := call[apiState](f, "train", nil)
	if end.Stopped != "target" || *end.Loss >= 0.005 || *end.Accuracy != 1 {
		t.Errorf("trained: %+v", end)
	}
	if again := call[apiState](f, "train", nil); !reflect.DeepEqual(again, end) {
		t.Errorf("a stopped run went on to %+v", again)
	}

	if texts := eval[int](f.host.tab, `Promise.all([1, 2, 3].map(() => call(0, "state"))).then(all => new Set(all.map(r => JSON.stringify(r.result))).size)`); texts != 1 {
		t.Errorf("one state has %d forms as JSON", texts)
	}

	if bare := call[apiState](f, "state", callArgs{"layers": false}); bare.Layers != nil || bare.Updates != end.Updates {
		t.Errorf("without layers: %+v", bare)
	}

	type prediction struct {
		Outputs []float64
		Label   string
	}
	row := callArgs{"色泽": "青绿", "根蒂": "蜷缩", "敲声": "浊响", "纹理": "清晰", "脐部": "凹陷", "触感": "硬滑"}
	if got := call[prediction](f, "predict", callArgs{"row": row}); got.Label != "是" || got.Outputs[0] < 0.8 {
		t.Errorf("the first melon: %+v", got)
	}

	link := call[string](f, "link", nil)
	call[apiState](f, "set", callArgs{"settings": "hidden=2"})
	if reopened := call[apiState](f, "open", callArgs{"link": link}); !reflect.DeepEqual(reopened, end) {
		t.Errorf("%s opens to %+v, want %+v", link, reopened, end)
	}
}

func TestAPIAnswersInOrder(t *testing.T) {
	f := embedAt(t, "embed=1&target=0&epochs=1000000000")
	call[apiState](f, "state", nil)
	got := eval[string](f.host.tab, `(async () => {
		const order = [];
		const note = (name, args) => call(0, name, args).then(r => order.push(name + ":" + (r.error ? "error" : r.result.stopped)));
		await Promise.all([note("train"), note("set", {settings: "rate=-1"}), note("state"), note("set", {settings: "rate=1"}),
			note("train"), note("pause"), note("open", {link: "preset=mazur"}), note("train")]);
		return order.join(" ");
	})()`)
	if want := "set:error state:null train:paused set:null train:paused pause:paused open:null train:epochs"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAPIRefusesOddCalls(t *testing.T) {
	f := embedAt(t, "embed=1&rate=fast")
	before := call[apiState](f, "state", nil)
	if len(before.Notices) != 1 || !strings.Contains(before.Notices[0].Text, "fast") {
		t.Errorf("a bad link gave the notices %+v", before.Notices)
	}
	for arguments, want := range map[string]string{
		`"dance"`:                          "dance",
		`7n`:                               "no call",
		`"open", {link: 7n}`:               "link",
		`"open", {link: "v=2"}`:            "newer",
		`"set", {}`:                        "settings",
		`"predict", {row: []}`:             "row",
		`"predict", {row: {色泽: {}}}`:       "色泽",
		`"export", {format: "powerpoint"}`: "powerpoint",
	} {
		if got := eval[string](f.host.tab, "call(0, "+arguments+").then(r => String(r.error))"); !strings.Contains(got, want) {
			t.Errorf("call(%s) answered %q, want %q in it", arguments, got, want)
		}
	}
	if after := call[apiState](f, "state", nil); !reflect.DeepEqual(after, before) {
		t.Errorf("failed calls changed the state to %+v", after)
	}
}

func TestAPIPredictsInEitherLanguage(t *testing.T) {
	f := embedAt(t, "embed=1&lang=zh")
	chinese := callArgs{"色泽": "乌黑", "根蒂": "稍蜷", "敲声": "沉闷", "纹理": "稍糊", "脐部": nil, "触感": "软粘", "好瓜": "?"}
	english := callArgs{"Colour": "dark", "stem": "Slightly curled", "Knock": "dull", "纹理": "slightly blurred", "Navel": "", "Touch": "soft, sticky"}
	want := call[any](f, "predict", callArgs{"row": chinese})
	if got := call[any](f, "predict", callArgs{"row": english}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	delete(chinese, "根蒂")
	if _, problem := f.tryCall("predict", callArgs{"row": chinese}); !strings.Contains(problem, "根蒂") {
		t.Errorf("a row without an input gave %q", problem)
	}
}

func TestAPINeverAnswersNaN(t *testing.T) {
	f := embedAt(t, "embed=1&data=cars&optimizer=sgd&activation=relu&rate=1000")
	if state := call[apiState](f, "train", nil); state.Stopped != "diverged" || state.Accuracy != nil {
		t.Errorf("it stopped as %q", state.Stopped)
	}
	call[apiState](f, "open", callArgs{"link": "data=digits&hidden=512,512,512&batch=all"})
	f.host.run(`Promise.all([call(0, "train"), call(0, "state"), call(0, "pause")])`)
	const finite = `(function finite(v) { return typeof v === "number" ? isFinite(v) : !v || typeof v !== "object" || Object.values(v).every(finite) })(heard)`
	if !eval[bool](f.host.tab, finite) {
		t.Error("a reply holds a number that is not finite")
	}
}

func TestAPILinksTrainOnAlikeElsewhere(t *testing.T) {
	c := openCourse(t, []iframe{{fragment: "embed=1&data=spiral&batch=7&epochs=1000000"}, {fragment: "embed=1"}})
	here, there := c.frame(0), c.frame(1)
	call[apiState](here, "state", nil)
	c.run(`window.training = call(0, "train"); 0`)
	here.fill("#rate", "0.001")
	here.click("#train") // Pause, which answers the call
	paused := eval[apiState](c.tab, "training.then(reply => reply.result)")
	opened := call[apiState](there, "open", callArgs{"link": call[string](here, "link", nil)})
	if paused.Stopped != "paused" || paused.Updates == 0 || opened.Updates != paused.Updates || !reflect.DeepEqual(opened.Layers, paused.Layers) {
		t.Fatalf("stopped as %q after %d updates, and opened at %d", paused.Stopped, paused.Updates, opened.Updates)
	}
	var ends []apiState
	for _, f := range []*embedded{here, there} {
		f.fill("#epochs", fmt.Sprint(paused.Epochs+300))
		ends = append(ends, call[apiState](f, "train", nil))
	}
	if ends[0].Epochs != paused.Epochs+300 || !reflect.DeepEqual(ends[0].Layers, ends[1].Layers) {
		t.Errorf("they part ways: losses %v and %v after %d epochs", *ends[0].Loss, *ends[1].Loss, ends[0].Epochs)
	}
}

func TestAPIRefusesACheckpointThatDoesNotFit(t *testing.T) {
	e, _, err := experiment.Open("optimizer=adam", nil)
	if err != nil {
		t.Fatal(err)
	}
	e.Progress = &experiment.Progress{State: nn.State{Params: make([]float64, 33), Updates: 5}, Changes: []experiment.Change{{}}}
	f := embedAt(t, "embed=1")
	link, err := e.Link()
	f.must(err)
	before := call[apiState](f, "train", nil)
	if _, problem := f.tryCall("open", callArgs{"link": link}); !strings.Contains(problem, "does not fit") {
		t.Errorf("it answered %q", problem)
	}
	if after := call[apiState](f, "state", nil); !reflect.DeepEqual(after, before) {
		t.Errorf("the state became %+v", after)
	}
}
