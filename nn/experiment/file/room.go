package file

import (
	"melonlab/nn/experiment"
	"melonlab/nn/problem"
)

// room is what a file may still hold. Writing and reading use it up alike, so
// that whatever is written can be read.
type room struct {
	bytes   int
	numbers int // in lists of floats
	items   int // of other lists, and fields
	objects int
}

const million = 1_000_000

// limits bounds the memory that a file can take. Only an experiment that keeps
// runs on several of the largest tables comes near them.
var limits = room{bytes: experiment.MaxFile, numbers: 64 * million, items: 16 * million, objects: million}

var errTooMany = problem.New("experiment-file-too-many", limits.numbers, limits.items, limits.objects)

func (r *room) isSpent() bool { return min(r.numbers, r.items, r.objects) < 0 }

// check returns the limit that a file of the given size has passed, if any.
func (r *room) check(size int) error {
	switch {
	case size > r.bytes:
		return experiment.ErrFileTooLarge
	case r.isSpent():
		return errTooMany
	}
	return nil
}
