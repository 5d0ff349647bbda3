// Package experimenttest helps the tests of packages that work on experiments.
package experimenttest

import (
	"fmt"

	"melonlab/nn/dataset/builtin"
	"melonlab/nn/experiment"
)

// Open returns the experiment of a link. It panics on an error or a notice, so
// that a misspelt key cannot pass for a test of that key.
func Open(link string) experiment.Experiment {
	e, notices, err := experiment.Open(link, builtin.Fetch)
	if err != nil || len(notices) > 0 {
		panic(fmt.Sprintf("%.200s: error %v, notices %v", link, err, notices))
	}
	return e
}
