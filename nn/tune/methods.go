package tune

import (
	"reflect"
	"slices"

	"melonlab/nn"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
)

// methodsFor lists what is worth trying on so many rows of a table: its default, and then those that the budget can least spare.
func methodsFor(table *dataset.Table, rows int, first experiment.Method) []experiment.Method {
	lm := func(f nn.Activation, epochs int, hidden ...int) experiment.Method {
		return experiment.Method{Hidden: hidden, Activation: f, Epochs: epochs}
	}
	adam := func(penalty, sparsity float64, hidden ...int) experiment.Method {
		m := experiment.Method{Hidden: hidden, Activation: nn.ReLU, Rate: 0.003, Penalty: penalty, Sparsity: sparsity, Epochs: 150}
		if rows < 200 { // Its epochs have few updates.
			m.Rate, m.Epochs = 0.01, 200
		}
		return m
	}
	var others []experiment.Method
	switch linear := lm(nn.Tanh, 50); {
	case table.Lags > 0:
		others = []experiment.Method{linear, lm(nn.Tanh, 100, 2), lm(nn.Tanh, 100, 8)}
	case table.Task() == dataset.Regression:
		others = []experiment.Method{
			linear, adam(1, 0.4, 64), lm(nn.Sigmoid, 100, 6, 4), adam(0.1, 0.05, 32, 32), lm(nn.Tanh, 60, 2),
			lm(nn.Tanh, 100, 8, 6), lm(nn.Sin, 100, 8), lm(nn.Tanh, 60, 8), lm(nn.Sigmoid, 150, 16),
		}
		if len(table.InputUnits()) <= curveInputs { // A curve may have more bends than its default has units for.
			for _, f := range []nn.Activation{nn.Tanh, nn.Sin} {
				others = append(others, experiment.Method{Hidden: []int{32}, Activation: f, Init: nn.NguyenWidrow, Epochs: 100})
			}
		}
	default:
		linear.Penalty = 1
		others = []experiment.Method{
			linear, adam(6, 0, 32), adam(0.03, 0, 48, 48), adam(0.5, 2, 32), adam(1, 0.1, 48, 48), adam(0.3, 0, 64),
			lm(nn.Tanh, 60, 8), lm(nn.Tanh, 100, 16),
		}
	}
	if weights := len(table.InputUnits()) * len(table.OutputUnits()); weights > widestLinear {
		others[0] = adam(2, 0)
	}
	return slices.Insert(slices.DeleteFunc(others, func(m experiment.Method) bool { return reflect.DeepEqual(m, first) }), 0, first)
}

const (
	// widestLinear is the most weights for which a linear network is quicker by Levenberg–Marquardt.
	widestLinear = 300
	// curveInputs is the most that a few dozen units can cover with bends.
	curveInputs = 3
)
