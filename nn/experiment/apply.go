package experiment

import (
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"melonlab/nn/dataset"
	"melonlab/nn/problem"
)

// A pair is a key's name and its unescaped value.
type pair struct{ name, value string }

// maxPairs is far more keys than there are, and bounds the work on a bad link.
const maxPairs = 200

// Apply returns the experiment with link keys applied, such as
// "hidden=8,4&rate=0.5": a preset first, then a table and its defaults, then
// the rest. Training keeps its progress unless a key's [Effect] restarts it.
// Each unknown key gets a notice.
func (e Experiment) Apply(keys string, fetch dataset.Fetch) (_ Experiment, notices []*problem.Problem, _ error) {
	pairs, err := parsePairs(keys)
	if err != nil {
		return Experiment{}, nil, err
	}
	return e.apply(pairs, fetch)
}

// With returns the experiment with one of the [Keys] changed.
func (e Experiment) With(name, value string) (Experiment, error) {
	return e.WithValues([]Value{{name, value}})
}

// MustWith is [Experiment.With] for a value that cannot be wrong.
func (e Experiment) MustWith(name, value string) Experiment {
	if err := e.set(FindKey(name), value); err != nil {
		panic(err)
	}
	return e
}

func (e Experiment) apply(pairs []pair, fetch dataset.Fetch) (_ Experiment, notices []*problem.Problem, err error) {
	if version, ok := take(&pairs, "v"); ok {
		if err := checkVersion(version); err != nil {
			return Experiment{}, nil, err
		}
	}
	if name, ok := take(&pairs, "preset"); ok {
		if e, err = e.withPreset(name, fetch); err != nil {
			return Experiment{}, nil, err
		}
	}
	if name, ok := take(&pairs, "data"); ok && (name != e.Data || name == "") {
		table, err := namedTable(name, fetch)
		if err != nil {
			return Experiment{}, nil, err
		}
		e.adopt(name, table)
	}
	seed, draws := take(&pairs, "numbers")
	for _, p := range pairs {
		key := FindKey(p.name)
		if key == nil {
			notices = append(notices, problem.New("unknown-key", excerpt(p.name)))
		} else if err := e.set(key, p.value); err != nil {
			return Experiment{}, nil, err
		}
	}
	if e, err = e.checked(); err == nil && draws {
		e, err = e.WithNumbers(seed)
	}
	return e, notices, err
}

// set gives a key its value, and drops what a new value outdates.
func (e *Experiment) set(key *Key, value string) error {
	before := key.format(e)
	if err := key.parse(e, value); err != nil {
		return problem.From(err).About(key.Name)
	}
	if key.format(e) == before {
		return nil
	}
	if key.Effect == Redraws {
		e.Start = nil
	}
	if key.Effect <= Restarts {
		e.Progress = nil
	}
	return nil
}

// mustSet applies keys that this package wrote.
func (e *Experiment) mustSet(keys string) {
	pairs, err := parsePairs(keys)
	for i := 0; i < len(pairs) && err == nil; i++ {
		err = e.set(FindKey(pairs[i].name), pairs[i].value)
	}
	if err != nil {
		panic(err)
	}
}

// parsePairs splits a query string. Unlike url.ParseQuery it keeps the order,
// takes a semicolon as text and names the key whose value is broken.
func parsePairs(query string) ([]pair, error) {
	var pairs []pair
	for part := range strings.SplitSeq(query, "&") {
		if part == "" {
			continue
		}
		name, escaped, _ := strings.Cut(part, "=")
		value, err := url.QueryUnescape(escaped)
		switch {
		case err != nil || !utf8.ValidString(value):
			return nil, problem.New("link-bad-escape").About(excerpt(name))
		case slices.ContainsFunc(pairs, func(p pair) bool { return p.name == name }):
			return nil, problem.New("repeated-key").About(excerpt(name))
		case len(pairs) == maxPairs:
			return nil, problem.New("too-many-keys", maxPairs)
		}
		pairs = append(pairs, pair{name, value})
	}
	return pairs, nil
}

// take removes the named pair and returns its value.
func take(pairs *[]pair, name string) (value string, ok bool) {
	i := slices.IndexFunc(*pairs, func(p pair) bool { return p.name == name })
	if i < 0 {
		return "", false
	}
	value = (*pairs)[i].value
	*pairs = slices.Concat((*pairs)[:i], (*pairs)[i+1:])
	return value, true
}
