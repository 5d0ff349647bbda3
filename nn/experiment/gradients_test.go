package experiment_test

import (
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"melonlab/nn"
)

// layerNorms returns the Euclidean length of each layer's part of a gradient.
func layerNorms(sizes []int, gradient []float64) []float64 {
	norms := make([]float64, len(sizes)-1)
	for l := range norms {
		norms[l] = floats.Norm(gradient[nn.CountParams(sizes[:l+1]):nn.CountParams(sizes[:l+2])], 2)
	}
	return norms
}

func TestGradientHistoryIsTheMeanOfTheFirstUpdates(t *testing.T) {
	for _, link := range []string{"hidden=3,5", "data=blobs&hidden=5,3&activation=sigmoid&l2=0.1", "preset=walkthrough"} {
		e := open(link)
		gauged, plain := newRun(t, e), newRun(t, e)
		plain.Trainer.OnGradient = nil
		var want []float64
		for epoch := range 3 {
			updates := min(plain.Trainer.UpdatesPerEpoch(), nn.GaugedUpdates)
			mean := make([]float64, len(e.Sizes())-1)
			for i := range updates {
				plain.Trainer.Run(epoch*plain.Trainer.UpdatesPerEpoch()+i, nil)
				floats.AddScaled(mean, 1/float64(updates), layerNorms(e.Sizes(), plain.Trainer.Gradient(nil)))
			}
			want = append(want, mean...)
		}
		plain.Trainer.Run(plain.EndOfEpoch(), nil)
		gauged.Trainer.Run(plain.Trainer.Updates(), nil)
		if got := gauged.Gradients; !slices.Equal(got.Epochs, []int{0, 1, 2}) || !floats.EqualApprox(got.Lengths, want, 1e-13) {
			t.Errorf("%s: the history is %v, want %v", link, got, want)
		}
		if !slices.Equal(gauged.Network.Params(), plain.Network.Params()) {
			t.Errorf("%s: gauging changed the weights", link)
		}
	}
}

func TestGradientHistoryStaysSmall(t *testing.T) {
	run := newRun(t, open("data=and&target=0&epochs=131072"))
	run.Trainer.Train()
	if samples := len(run.Gradients.Epochs); samples != 64+11*32 {
		t.Errorf("%d samples", samples)
	}
}

func TestGradientHistoryOutlastsACheckpoint(t *testing.T) {
	e := open("data=circle&epochs=100")
	whole := newRun(t, e)
	whole.Trainer.Run(3*whole.Trainer.UpdatesPerEpoch()+2, nil)
	e.Progress = whole.Progress()
	resumed := newRun(t, e)
	whole.Trainer.Train()
	resumed.Trainer.Train()
	if !reflect.DeepEqual(whole.Gradients, resumed.Gradients) {
		t.Error("the resumed run has another history")
	}
}

func TestALinkHasTheGradientsOnlyIfItShowsThem(t *testing.T) {
	for chart, want := range map[string]bool{"loss": false, "gradient": true} {
		e := open("chart=" + chart)
		run := newRun(t, e)
		run.Trainer.Train()
		e.Progress = run.Progress()
		link, err := e.Link()
		if got := open(link).Progress.Gradients.Epochs; err != nil || len(got) > 20 != want {
			t.Errorf("chart=%s keeps the epochs %v, %v", chart, got, err)
		}
	}
}

func TestADamagedGradientHistoryIsRefused(t *testing.T) {
	e := open("")
	run := newRun(t, e)
	run.Trainer.Run(5, nil)
	e.Progress = run.Progress()
	e.Progress.Gradients.Lengths = e.Progress.Gradients.Lengths[1:]
	if _, err := e.Stored().Open(nil); err == nil {
		t.Error("a history that lacks a length opened")
	}
}

func BenchmarkGauging(b *testing.B) {
	for _, link := range []string{"preset=melon", "data=spiral"} {
		for _, name := range []string{"on", "off"} {
			b.Run(link+"/"+name, func(b *testing.B) {
				e := open(link)
				for b.Loop() {
					run := newRun(b, e)
					if name == "off" {
						run.Trainer.OnGradient = nil
					}
					run.Trainer.Train()
				}
			})
		}
	}
}
