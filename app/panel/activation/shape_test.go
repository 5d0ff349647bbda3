package activation

import (
	"math"
	"testing"

	"melonlab/nn/experiment"
	"melonlab/nn/experiment/experimenttest"
)

func TestPointAndTangentLieOnTheCurve(t *testing.T) {
	for _, f := range []string{"sigmoid", "tanh", "relu", "leaky-relu", "silu", "sin", "linear"} {
		run, _ := experiment.NewRun(experimenttest.Open("data=iris&hidden=3&activation=" + f).Setup)
		pass, _ := run.Pass(run.HeldOut.Rows[0] + 1)
		for layer, f := range run.Settings.Activations() { // The last is softmax.
			s := shapeOf(f, pass.Layers[layer], 1)
			step := 2 * s.reach / (samples - 1)
			at := (s.z + s.reach) / step
			i := int(at)
			rise := s.outputs[i+1] - s.outputs[i]
			if a := s.outputs[i] + (at-float64(i))*rise; math.Abs(a-s.a) > 1e-3 || math.Abs(rise/step-s.slope) > 0.03 {
				t.Errorf("%s: the curve has %v with a slope of %v, and the unit %v with %v", f, a, rise/step, s.a, s.slope)
			}
		}
	}
}

func TestAStepHasNoSlope(t *testing.T) {
	run, _ := experiment.NewRun(experimenttest.Open("data=and&hidden=&output=step").Setup)
	pass, err := run.Pass(1)
	if err != nil {
		t.Fatal(err)
	}
	if s := shapeOf(run.Settings.Output, pass.Layers[0], 0); s.slope != 0 || s.outputs[0] != 0 || s.outputs[samples-1] != 1 {
		t.Errorf("from %v to %v, with a slope of %v", s.outputs[0], s.outputs[samples-1], s.slope)
	}
}
