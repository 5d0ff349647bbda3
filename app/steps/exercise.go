//go:build js

package steps

import (
	"math/rand/v2"
	"strconv"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/browser"
	"melonlab/app/i18n"
	"melonlab/app/ui"
	"melonlab/nn/dataset"
	"melonlab/nn/explain"
)

// exercise is the part of a View that takes a student's answers.
type exercise struct {
	id         string // the [explain.Verdict.Exercise] on screen
	stored     string // its answers in storage
	unreported bool   // the course page has not heard of the last answer
	seed       string // of the last new numbers
	cleared    explain.Answers
}

// storageKey names one exercise's answers, so that a frame reads no other work.
func (x *exercise) storageKey() string { return "melonlab-answers-" + x.id }

// answers returns the link's answers if they are to this exercise, or else those in storage.
func (v *View) answers() explain.Answers {
	answers := explain.ParseAnswers(v.Lab.Experiment.Get("answers"))
	if answers.Exercise != v.id && v.id != "" {
		answers = explain.ParseAnswers(v.stored)
		answers.Exercise = v.id
	}
	return answers
}

// noteVerdict takes up the stored answers to a new exercise, and reports new marks.
func (v *View) noteVerdict() {
	if v.id != v.Verdict.Exercise {
		v.id, v.stored = v.Verdict.Exercise, ""
		if stored := js.Global().Get("localStorage").Call("getItem", v.storageKey()); stored.Truthy() {
			v.stored = stored.String()
		}
	}
	if text := v.answers().String(); text != v.Lab.Experiment.Get("answers") && text != "" {
		ui.Post(v.ctx, func() { v.Lab.Report(v.Lab.Set("answers", text)) })
	} else if v.unreported {
		v.unreported = false
		v.Announce("checked", checked(v.Verdict))
	}
}

func checked(v *explain.Verdict) map[string]any {
	answers := make([]any, len(v.Marks))
	for i, m := range v.Marks {
		value, _ := dataset.AsNumber(m.Text)
		answers[i] = map[string]any{"id": m.ID, "name": m.Name, "text": m.Text, "value": value, "mark": string(m.Mark)}
	}
	event := map[string]any{"exercise": v.Exercise, "right": v.Right, "total": v.Total, "answers": answers, "firstWrong": nil, "slip": nil}
	if wrong := v.FirstWrong(); wrong != nil {
		event["firstWrong"] = wrong.ID
	}
	if v.Slip != "" {
		event["slip"] = v.Slip
	}
	return event
}

func (v *View) keep(answers explain.Answers) error {
	text, before := answers.String(), v.stored
	v.stored = text
	if err := v.Lab.Set("answers", text); err != nil {
		v.stored = before
		return err
	}
	v.unreported = true
	storage := js.Global().Get("localStorage")
	// Where storage is full, the address still has them.
	_ = browser.Try(func() {
		if storage.Call("removeItem", v.storageKey()); text != "" {
			storage.Call("setItem", v.storageKey(), text)
		}
	})
	return nil
}

func (v *View) answerField(line explain.Line) app.UI {
	text := v.answers().Text(line.ID)
	mark, remark := "", ""
	if m := v.mark(line.ID); m != nil && m.Text == text {
		if mark, remark = string(m.Mark), i18n.T("mark."+string(m.Mark)); m.Mark == explain.Wrong {
			remark = sentence([]string{i18n.T("check.this-one"), v.slip()})
		}
	}
	return app.Div().Class("answer").DataSet("mark", mark).On("keydown", v.nextAnswer).Body(
		formula("", equals),
		&ui.Field{ID: "answer-" + line.ID, Label: line.Name, Bare: true, Value: text, Placeholder: "?", Commit: func(text string) error {
			answers, err := v.answers().With(line.ID, text)
			if err != nil {
				return err
			}
			return v.keep(answers)
		}},
		app.Span().Class("remark").Role("status").Text(remark),
	)
}

// nextAnswer makes Enter go on, as it does in a spreadsheet.
func (v *View) nextAnswer(_ app.Context, event app.Event) {
	if event.Get("key").String() != "Enter" || event.Get("isComposing").Bool() {
		return
	}
	fields := v.JSValue().Call("querySelectorAll", ".answer input")
	for i := range fields.Length() - 1 {
		if fields.Index(i).Equal(event.Get("target")) {
			fields.Index(i + 1).Call("focus")
		}
	}
}

func (v *View) verdictBar() app.UI {
	if v.Verdict == nil {
		return ui.When(false, nil)
	}
	state, wrong := "open", v.Verdict.FirstWrong()
	if wrong != nil {
		state = "wrong"
	} else if v.Verdict.Right == v.Verdict.Total {
		state = "done"
	}
	return app.P().Attr("id", "check-verdict").DataSet("state", state).DataSet("slip", v.Verdict.Slip).Body(
		app.Span().Text(v.verdict()+" "),
		ui.When(wrong != nil && wrong.Step != v.At, &ui.Button{ID: "go-to-wrong", Class: "link", Label: i18n.T("check.go"),
			OnClick: func() { v.goTo(wrong.Step, wrong.Item) }}),
	)
}

func (v *View) handInBox() app.UI {
	if v.Verdict == nil {
		return ui.When(false, nil)
	}
	e, none := v.Lab.Experiment, len(v.Verdict.Marks) == 0
	clearer := &ui.Button{ID: "clear-answers", Class: "quiet", Icon: ui.Trash, Label: i18n.T("check.clear"), Disabled: none, OnClick: v.clear}
	if none && v.cleared.Exercise == v.id {
		clearer.Icon, clearer.Label, clearer.Disabled = ui.Undo, i18n.T("check.restore"), false
		clearer.OnClick = func() { v.Lab.Report(v.keep(v.cleared)) }
	}
	return app.Div().Class("hand-in").Body(
		&ui.CopyButton{ID: "copy-answers", Label: i18n.T("check.copy-text"), Disabled: none, Text: func() string { return v.handIn() }},
		&ui.CopyButton{ID: "copy-answers-link", Label: i18n.T("check.copy-link"), Disabled: none, Text: v.link},
		clearer,
		ui.When(!e.Locks("numbers"), app.Div().Class("new-numbers").Body(
			&ui.Button{ID: "new-numbers", Icon: ui.Dice, Label: i18n.T("check.new-numbers"), OnClick: func() {
				const seeds = 9999
				v.Lab.Report(v.draw(strconv.Itoa(1 + rand.IntN(seeds))))
			}},
			&ui.Field{ID: "numbers", Label: i18n.T("key.numbers"), Bare: true, Placeholder: i18n.T("check.seed"), Value: v.seed, Commit: v.draw},
		)),
	)
}

func (v *View) clear() {
	v.cleared = v.answers()
	v.Lab.Report(v.keep(explain.Answers{}))
}

func (v *View) draw(seed string) error {
	next, err := v.Lab.Experiment.WithNumbers(seed)
	if err == nil {
		next, err = next.With("step", "")
	}
	if err == nil {
		v.seed = seed
		v.Lab.Replace(next)
	}
	return err
}

func (v *View) link() string {
	fragment, err := v.Lab.Shared().Link()
	if v.Lab.Report(err); err != nil {
		return v.handIn()
	}
	return v.Address + "#" + fragment
}
