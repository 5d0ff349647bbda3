package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// A catalogue is every message, in every language.
type catalogue struct {
	languages []string                     // English first
	wordings  map[string]map[string]string // by key, and then by language
}

// read returns the messages of a folder. Its languages are those of language.name.
func read(folder fs.FS) (catalogue, error) {
	c := catalogue{wordings: map[string]map[string]string{}}
	names, _ := fs.Glob(folder, "*.json")
	for _, name := range names {
		data, err := fs.ReadFile(folder, name)
		if err == nil {
			err = c.add(data)
		}
		if err != nil {
			return c, fmt.Errorf("%s: %w", name, err)
		}
	}
	c.languages = []string{"en"}
	for _, language := range slices.Sorted(maps.Keys(c.wordings["language.name"])) {
		if language != "en" {
			c.languages = append(c.languages, language)
		}
	}
	return c, c.check()
}

// add takes a file key by key, since decoding it whole would hide a repeated one.
func (c catalogue) add(data []byte) error {
	if err := json.Unmarshal(data, new(map[string]map[string]string)); err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	_, err := decoder.Token() // the opening brace
	for err == nil && decoder.More() {
		token, _ := decoder.Token()
		key := fmt.Sprint(token)
		if c.wordings[key] != nil {
			return fmt.Errorf("%s is worded twice", key)
		}
		wordings := map[string]string{}
		err = decoder.Decode(&wordings)
		c.wordings[key] = wordings
	}
	return err
}

// languageName is a BCP 47 tag in lower case, such as zh or pt-br.
var languageName = regexp.MustCompile(`^[a-z]{2,3}(-[a-z0-9]+)*$`)

func (c catalogue) check() error {
	var faults []error
	for _, language := range c.languages {
		if !languageName.MatchString(language) {
			faults = append(faults, fmt.Errorf("the language %q is not a tag in lower case", language))
		}
	}
	for _, key := range c.keys() {
		for _, language := range c.languages {
			switch wording := c.wordings[key][language]; {
			case wording == "":
				faults = append(faults, fmt.Errorf("%s has no wording in %s", key, language))
			case strings.Contains(key+wording, separator):
				faults = append(faults, fmt.Errorf("%s has a tab in %s", key, language))
			}
		}
		for language := range c.wordings[key] {
			if !slices.Contains(c.languages, language) {
				faults = append(faults, fmt.Errorf("%s is in %s, which language.name lacks", key, language))
			}
		}
	}
	return errors.Join(faults...)
}

func (c catalogue) keys() []string { return slices.Sorted(maps.Keys(c.wordings)) }
