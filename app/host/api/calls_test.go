package api

import (
	"reflect"
	"testing"
)

func opening(link string) Request {
	return Request{Call: "open", Text: map[string]string{"link": link}}
}

// A link holds no weights of the past, so the worker replays, for longer than it works between two snapshots.
func TestALinkThatLooksBackIsAnsweredAtItsMoment(t *testing.T) {
	const keys = "data=xor&batch=all&target=0&epochs="
	train, predict := Request{Call: "train"}, Request{Call: "predict", Row: map[string]string{"x1": "0", "x2": "1"}}
	r := newRig(t)
	must(r.ask(opening(keys + "100000")))
	state, prediction := must(r.ask(train)).(Object), must(r.ask(predict))
	must(r.ask(opening(keys + "100500")))
	must(r.ask(train))
	link := must(r.lab.Experiment.MustWith("at", "100000").Link())

	if got := must(r.ask(opening(link))).(Object); got["updates"] != 100_000 || !reflect.DeepEqual(got["layers"], state["layers"]) {
		t.Errorf("open gave the state after %v updates", got["updates"])
	}
	r.lab.Open(link, func(err error) { must(0, err) }) // as from the address
	if got := must(r.ask(predict)); !reflect.DeepEqual(got, prediction) {
		t.Errorf("predict gave %v, want %v", got, prediction)
	}
}

func TestAStateOutlivesTheWorker(t *testing.T) {
	r := newRig(t)
	want := must(r.ask(Request{Call: "train"})).(Object)
	r.deaths = 1
	if got := must(r.ask(Request{Call: "state"})).(Object); got["loss"] != want["loss"] || !reflect.DeepEqual(got["layers"], want["layers"]) {
		t.Errorf("after one death the state is %v", got)
	}
	r.deaths = 1000
	notices := must(r.ask(opening("preset=mazur"))).(Object)["notices"].([]any)
	if notices[0].(Object)["code"] != "worker-failed" || r.deaths < 998 {
		t.Errorf("after %d deaths the notices are %v", 1000-r.deaths, notices)
	}
}
