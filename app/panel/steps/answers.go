//go:build js

package steps

import (
	"melonlab/app/host/browser"
	"melonlab/app/ui"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment/key"
	"melonlab/nn/explain"
)

// exercise is the part of a View that keeps a student's answers.
type exercise struct {
	id         string // the [explain.Verdict.Exercise] on screen
	first      string // the one that the view opened on
	stored     string // the answers in storage
	unreported bool   // the course page has not heard of the last answer
	seed       string // of the last new numbers
	cleared    explain.Answers
}

// Each entry in storage is named for one exercise, so a frame reads no other work.
const answersEntry, seedEntry = "melonlab-answers-", "melonlab-numbers-"

// answers returns the link's answers if they are to this exercise, or else those in storage.
func (v *View) answers() explain.Answers {
	answers := explain.ParseAnswers(v.Lab.View.Get().Answers)
	if answers.Exercise != v.id && v.id != "" {
		answers = explain.ParseAnswers(v.stored)
		answers.Exercise = v.id
	}
	return answers
}

// noteVerdict takes up the stored answers to a new exercise, and reports new marks.
func (v *View) noteVerdict() {
	if v.id != v.Verdict.Exercise {
		v.id, v.stored = v.Verdict.Exercise, browser.Recall(answersEntry+v.Verdict.Exercise)
	}
	if v.first == "" {
		v.first = v.id
		// A reloaded frame opens on the lecturer's numbers, where the student may have drawn others.
		if seed := browser.Recall(seedEntry + v.id); seed != "" && v.e.View.Embed && v.e.View.Answers == "" && !v.e.View.Locks(key.Numbers) {
			ui.Post(v.ctx, func() { v.Lab.Notices.Report(v.draw(seed)) })
			return
		}
	}
	if text := v.answers().String(); text != v.Lab.View.Get().Answers && text != "" {
		ui.Post(v.ctx, func() { v.Lab.Notices.Report(v.Lab.Doc.Set(key.Answers, text)) })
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
	if err := v.Lab.Doc.Set(key.Answers, text); err != nil {
		v.stored = before
		return err
	}
	v.unreported = true
	browser.Remember(answersEntry+v.id, text)
	if v.id == v.first {
		v.seed = ""
	}
	if v.e.View.Embed {
		browser.Remember(seedEntry+v.first, v.seed)
	}
	return nil
}

func (v *View) clear() {
	v.cleared = v.answers()
	v.Lab.Notices.Report(v.keep(explain.Answers{}))
}

func (v *View) draw(seed string) error {
	err := v.Lab.Doc.DrawNumbers(seed)
	if err == nil {
		v.seed = seed
	}
	return err
}

func (v *View) link() string {
	fragment, err := v.Lab.Experiment().Link()
	if err != nil {
		v.Lab.Notices.Report(err)
		return v.handIn()
	}
	return v.Address + "#" + fragment
}
