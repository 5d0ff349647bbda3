// Package problem holds the errors and notices that a user sees. They are codes
// with arguments, so that the page can word them in the user's language.
package problem

import (
	"errors"
	"fmt"
	"strings"
)

// A Problem names what is wrong. Args are plain text, in the order that the
// code's message refers to them.
type Problem struct {
	Code string
	Args []string
	// Key is the setting that the problem is about, if it is about one.
	Key string
}

// New returns the problem with the given code. Arguments are formatted as by
// [fmt.Sprint].
func New(code string, args ...any) *Problem {
	p := &Problem{Code: code}
	for _, arg := range args {
		p.Args = append(p.Args, fmt.Sprint(arg))
	}
	return p
}

// From returns the Problem in err's chain. Any other error becomes the code
// "unexpected", and nil stays nil.
func From(err error) *Problem {
	if err == nil {
		return nil
	}
	if p, ok := errors.AsType[*Problem](err); ok {
		return p
	}
	return New("unexpected", err)
}

// About returns the same problem, said of the setting key.
func (p *Problem) About(key string) *Problem {
	return &Problem{Code: p.Code, Args: p.Args, Key: key}
}

func (p *Problem) Error() string {
	text := p.Code
	if p.Key != "" {
		text = p.Key + ": " + text
	}
	if len(p.Args) > 0 {
		text += ": " + strings.Join(p.Args, ", ")
	}
	return text
}

// Excerpt shortens a user's text to so many characters, to be quoted in a message.
func Excerpt(text string, most int) string {
	count := 0
	for offset := range text {
		if count++; count > most {
			return text[:offset] + "…"
		}
	}
	return text
}
