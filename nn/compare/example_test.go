package compare_test

import (
	"fmt"
	"log"

	"melonlab/nn/compare"
	"melonlab/nn/experiment"
)

// Standard BP needs fewer epochs than accumulated BP, and more updates.
func Example() {
	e, _, err := experiment.Open("compare=batch:1|all&seeds=5", nil)
	if err != nil {
		log.Fatal(err)
	}
	summaries, err := compare.Run(e)
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range summaries {
		fmt.Printf("batch %s: %.0f epochs, %.0f updates, %.0f of %d right\n",
			s.Experiment.Get("batch"), s.Epochs.Median, s.Updates.Median, s.Train.Right.Median, s.Train.Rows)
	}
	// Output:
	// batch 1: 165 epochs, 2805 updates, 17 of 17 right
	// batch all: 2024 epochs, 2024 updates, 17 of 17 right
}
