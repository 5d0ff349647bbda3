//go:build js

package share

import "melonlab/nn/experiment"

// choices are what a lecturer has set in the embed builder. They outlast the
// dialog, so that the experiment can be changed and shared again.
type choices struct {
	keys   map[string]string // only view keys, and only values that were accepted
	height string
}

func newChoices() *choices { return &choices{keys: map[string]string{}, height: "720"} }

func (c *choices) applyTo(e experiment.Experiment) experiment.Experiment {
	for name, value := range c.keys {
		e, _ = e.With(name, value) // It was accepted before, and no view key depends on the experiment.
	}
	return e
}
