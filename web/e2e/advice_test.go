//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestAdviceNamesTheConflictBeforeTraining(t *testing.T) {
	p := open(t, "preset=melon-blog&target=0.014&pace=max")
	p.waitText(`#advice [data-code="conflicting-rows"]`, "Rows 7 and 15 have")
	p.waitText("#advice", "cannot fall below 0.014706")
	p.screenshot("advice-conflict")
	p.click("#remedy-remove-row")
	p.waitFor(`#status[data-stopped="target"]`)
	p.waitGone("#advice .notice")
	p.click("#undo")
	p.waitFor("#remedy-remove-row")

	phone := open(t, "preset=melon-blog&target=0.014&lang=zh&lock=data", size(390, 844), touch, dark)
	phone.waitText("#advice", "第 7 行和第 15 行的输入相同")
	if phone.count("#remedy-remove-row") != 0 || phone.count("#remedy-target") != 1 {
		t.Error("the remedies do not follow lock=data")
	}
	phone.screenshot("advice-phone")
}

func TestAdviceWaitsWhileTraining(t *testing.T) {
	p := open(t, "preset=local-minimum&epochs=1000000000&pace=10000")
	p.waitFor("#bench")
	const top = `document.querySelector("#bench").getBoundingClientRect().top`
	before := eval[float64](p, top)
	p.click("#train")
	p.waitFor("#why-stuck")
	if after := eval[float64](p, top); after != before {
		t.Errorf("the page moved from %g to %g", before, after)
	}
	p.screenshot("advice-waiting")
	p.click("#why-stuck")
	p.waitFor(`#advice [data-code="plateau"]`)
	p.screenshot("advice-plateau")
	p.click("#remedy-seed")
	p.waitFor(`#status[data-stopped="target"]`)
	p.waitGone("#advice .notice")
}

func TestAdviceIsInEmbedsAndTheAPI(t *testing.T) {
	f := embedAt(t, "embed=1&show=chart")
	codes := func(state apiState) string {
		var all []string
		for _, notice := range state.Notices {
			all = append(all, notice.Code)
		}
		return strings.Join(all, " ")
	}
	for _, step := range []struct {
		call      string
		arguments callArgs
		want      string
	}{
		{"train", nil, ""},
		{"open", callArgs{"link": "preset=melon-blog&target=0.014"}, "conflicting-rows target-below-floor"},
		{"set", callArgs{"settings": "target=0.015"}, ""},
		{"set", callArgs{"settings": "data=sine&optimizer=sgd&rate=3"}, ""},
		{"train", nil, "diverged"},
		{"set", callArgs{"settings": "data=melon-2.0&init=zero"}, "identical-units"},
		{"set", callArgs{"settings": "data=xor&hidden="}, ""},
		{"train", nil, "linear-network"},
	} {
		if got := codes(call[apiState](f, step.call, step.arguments)); got != step.want {
			t.Errorf("%s %v gives the notices %q, want %q", step.call, step.arguments, got, step.want)
		}
	}
	f.waitText("#advice", "straight lines")
	f.click("#remedy-add-layer")
	f.waitFor(`#status[data-stopped="target"]`)
}

func TestLessonsOpenFromTheGallery(t *testing.T) {
	p := open(t, "pace=max")
	p.click("#lessons")
	p.waitFor(`#lesson-melon[aria-current="true"]`)
	p.screenshot("lessons")
	if p.count("#gallery .lesson svg:empty") > 0 {
		t.Error("a lesson has no picture")
	}
	p.run(`document.querySelector("#lesson-one-unit").focus()`)
	p.press(kb.Enter)
	p.waitGone("#gallery")
	p.waitFor(`#tab-map[aria-pressed="true"]`)
	p.click("#variant-one-unit-xor")
	p.waitFor(`#advice [data-code="linear-network"]`)
	p.click("#variant-hidden-layer")
	p.waitFor(`#status[data-stopped="target"]`)

	for _, lesson := range [][2]string{{"digits", "results"}, {"exercise-5.5", "compare"}, {"vanishing-gradients", "map"}, {"overfitting", "map"}} {
		p.click("#lessons")
		p.click(`[id="lesson-` + lesson[0] + `"]`)
		p.waitUntil(`document.querySelector("#preset").value == ` + quote(lesson[0]))
		p.waitFor(`#tab-` + lesson[1] + `[aria-pressed="true"]`)
		p.click("#train")
		p.waitFor(`#status:is([data-stopped="epochs"], [data-stopped="target"])`)
		p.screenshot("lesson-" + lesson[0])
	}
	p.click("#remedy-patience")
	p.waitFor(`#status[data-stopped="patience"]`)

	phone := open(t, "lang=zh", size(390, 844), touch, dark)
	phone.click("#lessons")
	phone.waitText("#gallery", "西瓜书第 5 章习题")
	phone.screenshot("lessons-phone")
	if eval[bool](phone, `document.querySelector("#gallery").scrollWidth > document.querySelector("#gallery").clientWidth`) {
		t.Error("the gallery is wider than a phone")
	}
}
