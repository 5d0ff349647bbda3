package advice_test

import (
	"fmt"
	"testing"

	"gonum.org/v1/gonum/floats"

	"melonlab/nn"
	"melonlab/nn/advice"
)

const (
	circle = "data=circle&optimizer="
	line   = "data=sine&hidden=&batch=all&scale=standard&optimizer=sgd&" // whose loss has a curvature of 1
)

func TestAPenaltyThatBlowsUpARunIsNamed(t *testing.T) {
	for link, diverges := range map[string]bool{
		circle + "sgd&l2=10&rate=0.3":                               true,
		circle + "momentum&l2=40&rate=0.1":                          true,
		circle + "nesterov&l2=15&rate=0.1":                          true,
		circle + "sgd&l2=10&rate=0.3,0.1":                           true,
		circle + "sgd&l2=10&rate=0.1,0.3":                           true,
		line + "rate=1&l2=1.5&init=normal":                          true, // Neither the penalty nor the rate would alone.
		"rate=3000&l2=0.001":                                        true, // Dropping the penalty is not enough.
		"data=cars&optimizer=sgd&activation=relu&rate=0.01&l1=1000": true,

		circle + "sgd&l2=6.7&rate=0.3":              false,
		circle + "sgd&l2=6.6&rate=0.3":              false,
		circle + "sgd&l2=7&rate=0.3&schedule=decay": false, // The rate becomes stable, too late.
		circle + "momentum&l1=10&rate=0.1":          false,
		circle + "sgd&l1=1000&rate=0.3":             false,
		"l2=1.5&epochs=200":                         false, // A sigmoid hides it from the loss.
	} {
		t.Run(link, func(t *testing.T) {
			before := trained(open(link))
			if stop := before.Trainer.Stopped(); !before.says("penalty-overshoots") || (stop == nn.StopDiverged) != diverges {
				t.Fatalf("stopped by %q with the advice %v", stop, before)
			}
			after := trained(must(before.advice[0].Remedies[0].Apply(open(link))))
			if was, is := before.scores.Train.Loss, after.scores.Train.Loss; !(is < was/2 && is < 0.9*after.Curve[0].Train) {
				t.Errorf("the remedy takes the loss from %g to %g, and leaves the advice %v", was, is, after)
			}
		})
	}
}

func TestAPenaltyIsNamedLongBeforeTheRunDiverges(t *testing.T) {
	x := start(open(circle + "sgd&l2=6.7&rate=0.3"))
	if !x.says() {
		t.Errorf("before training the advice is %v", x)
	}
	if !x.until(1).says("penalty-overshoots") {
		t.Errorf("after one update the advice is %v", x)
	}
}

func TestAPenaltyIsNotBlamedForAnotherDivergence(t *testing.T) {
	for link, codes := range map[string][]string{
		line + "rate=3&l2=0.001":                             nil,
		line + "rate=3&l2=1":                                 nil,
		line + "rate=2.1&l2=1":                               nil,
		line + "rate=3&l1=1":                                 nil,
		"data=cars&optimizer=sgd&rate=1000000&l2=0.001":      nil,
		"data=cars&optimizer=sgd&rate=0.5&l2=0.0001":         nil, // It starts well.
		"data=cars&scale=none&hidden=&optimizer=sgd&l2=1000": {"unscaled-inputs"},
	} {
		if x := trained(open(link)); x.Trainer.Stopped() != nn.StopDiverged || !x.says(codes...) {
			t.Errorf("%s is stopped by %q with the advice %v", link, x.Trainer.Stopped(), x)
		}
	}
}

func TestAStablePenaltyIsOnlyTooStrong(t *testing.T) {
	for _, keys := range []string{
		"sgd&l2=5&rate=0.3", "sgd&l1=1&rate=0.3", "momentum&l2=30&rate=0.1", "sgd&l2=10&rate=0.3&schedule=bold-driver",
		"adam&l2=100&rate=0.03", "rmsprop&l1=100&rate=0.03", "adagrad&l2=100&rate=0.3",
	} {
		if x := trained(open(circle + keys)); !x.says("penalty-too-strong") {
			t.Errorf("%s: the advice is %v", keys, x)
		}
	}
}

func TestThePenaltyIsJudgedAgainAtANewRate(t *testing.T) {
	x := start(open(line + "rate=3&l2=3"))
	if !x.until(5).says() {
		t.Fatalf("at a rate that is too high in itself, the advice is %v", x)
	}
	if err := x.Tune([]float64{1}, x.Settings.Stops); err != nil || !x.until(10).says("penalty-overshoots") {
		t.Errorf("at a lower rate the advice is %v: %v", x, err)
	}
}

// At so low a rate, the loss's own gradient hardly counts.
func TestTheStableLimitsAreTheEngines(t *testing.T) {
	const rate = 0.005
	for _, optimizer := range nn.Optimizers {
		e := open(fmt.Sprint("rate=", rate))
		e.Settings.Optimizer = optimizer
		grows := func(product float64) bool {
			e.Settings.L2 = product / rate
			return floats.Norm(start(e).until(1000).Network.Params(), 2) > 1000
		}
		switch limit, exists := advice.StableLimit(e.Settings); {
		case exists && (grows(0.99*limit) || !grows(1.01*limit)):
			t.Errorf("the limit of %s is not %g", optimizer, limit)
		case !exists && grows(100):
			t.Errorf("%s has a limit", optimizer)
		}
	}
}
