package experiment

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"melonlab/nn/dataset"
)

const (
	maxTitle = 200
	maxNote  = 2000
	maxProbe = 30_000 // a number for each of 1,000 columns
	maxPace  = 1e9
	// maxMoment is more updates than any run makes.
	maxMoment = 1 << 50
)

// viewKeys change what the page shows and never the numbers.
func viewKeys() []Key {
	return []Key{
		viewKey("lang", "", choice("en", "zh")),
		viewKey("title", "", prose(maxTitle)),
		viewKey("note", "", prose(maxNote)),
		viewKey("embed", "0", toggle("0", "1")),
		viewKey("show", "", list(choice(Panels...), 0, len(Panels))),
		viewKey("lock", "", list(choice(lockable()...), 0, len(lockable()))),
		viewKey("probe", "", prose(maxProbe)),
		viewKey("autorun", "0", toggle("0", "1")),
		viewKey("pace", "auto", wordOr(positive(maxPace), "auto", "max")),
		viewKey("digits", "4", whole(1, 15)),
		viewKey("notation", "standard", choice("standard", "numbered", "book")),
		viewKey("numbering", "target", choice("target", "source")),
		viewKey("row", "next", wordOr(whole(1, dataset.MaxRows), "next")),
		viewKey("step", "", stepName()),
		viewKey("weight", "", list(whole(0, MaxWeights), 0, 3)),
		viewKey("textbook", "0", toggle("0", "1")),
		viewKey("check", "0", toggle("0", "1")),
		viewKey("answers", "", prose(maxAnswers)),
		viewKey("at", "", whole(0, maxMoment)),
		viewKey("from", "", whole(0, maxMoment)),
		viewKey("first", "1", choice("0", "1")),
		viewKey("diagram", "weights", choice("weights", "gradients")),
		viewKey("results-rows", "held-out", choice("held-out", "training")),
		viewKey("results-target", "1", whole(1, MaxUnits)),
		viewKey("axis", "log", choice("log", "linear")),
		viewKey("chart", "loss", choice("loss", "gradient")),
		viewKey("map-x", "auto", mapColumn()),
		viewKey("map-y", "auto", mapColumn()),
		viewKey("map-target", "auto", mapColumn()),
		viewKey("map-tool", "look", choice("look", "draw", "erase")),
		viewKey("tab", "", choice("data", "coding", "step", "iterations", "results", "map", "compare")),
	}
}

// mapColumn is the number of a column, from 1, that the map shows.
func mapColumn() kind[string] { return wordOr(whole(1, dataset.MaxColumns), "auto") }

func lockable() []string {
	names := []string{"preset", "data", "weights", "row", "notation", "digits", "check", "numbers", "compare"}
	for _, key := range settingKeys {
		names = append(names, key.Name)
	}
	return names
}

// viewKey keeps a value as text, in the form that its kind writes.
//
//go:noinline
func viewKey[T any](name, initial string, values kind[T]) Key {
	return Key{
		Name: name, Default: initial, Effect: Shows, Choices: values.choices,
		format: func(e *Experiment) string {
			if text, ok := e.view[name]; ok {
				return text
			}
			return initial
		},
		parse: func(e *Experiment, text string) error {
			if text != initial {
				value, err := values.parse(text)
				if err != nil {
					return err
				}
				text = values.format(value)
			}
			view := map[string]string{}
			maps.Copy(view, e.view)
			view[name], e.view = text, view
			return nil
		},
	}
}

// On reports whether a 0-or-1 key is 1.
func (e Experiment) On(name string) bool { return e.Get(name) == "1" }

// Lists reports whether a key's list holds the item.
func (e Experiment) Lists(name, item string) bool {
	return slices.Contains(strings.Split(e.Get(name), ","), item)
}

// Number returns a key's number, or 0 if its value is a word.
func (e Experiment) Number(name string) float64 {
	x, _ := strconv.ParseFloat(e.Get(name), 64)
	return x
}

// Shows reports whether one of the [Panels] is shown.
func (e Experiment) Shows(panel string) bool { return e.Get("show") == "" || e.Lists("show", panel) }

// Locks reports whether the page's control for a key is locked.
func (e Experiment) Locks(name string) bool { return e.Lists("lock", name) }

// LocksAny reports whether link keys, such as "hidden=8&rate=1", name one that is locked.
func (e Experiment) LocksAny(keys string) bool {
	pairs, _ := parsePairs(keys)
	return slices.ContainsFunc(pairs, func(p pair) bool { return e.Locks(p.name) })
}

// InPageOf returns e with the keys of other that describe the page around an
// experiment, and so outlast a new preset or an undo.
func (e Experiment) InPageOf(other Experiment) Experiment {
	for _, name := range []string{"lang", "embed", "show", "lock", "pace"} {
		if value, ok := other.view[name]; ok {
			e.mustSet(name + "=" + value)
		}
	}
	return e
}

// FramedAs returns e as an embed if other is one, and in the language of other
// unless it names its own.
func (e Experiment) FramedAs(other Experiment) Experiment {
	for _, name := range []string{"embed", "lang"} {
		if e.Get(name) == FindKey(name).Default {
			e = e.MustWith(name, other.Get(name))
		}
	}
	return e
}

// Tab returns the tab on show. Unless the tab key names one, a link that sets up
// the step view opens on it.
func (e Experiment) Tab() string {
	switch {
	case e.Get("tab") != "":
		return e.Get("tab")
	case e.On("check") || e.On("textbook") || e.Get("step") != "" || e.Get("weight") != "":
		return "step"
	}
	return "data"
}
