package experiment_test

import (
	"fmt"
	"log"

	"melonlab/nn/experiment"
)

// A link's fragment is all that it takes to repeat a run outside the browser.
func Example() {
	e, _, err := experiment.Open("#v=1&preset=melon-blog", nil)
	if err != nil {
		log.Fatal(err)
	}
	run, err := experiment.NewRun(e.Setup)
	if err != nil {
		log.Fatal(err)
	}
	stop := run.Trainer.Train()
	scores, _ := run.Score(nil)
	fmt.Printf("%s after %d updates, %d of %d right\n", stop, scores.Updates, scores.Train.Right, scores.Train.Rows)
	// Output: target after 21556 updates, 16 of 17 right
}
