package explain

import (
	"math"
	"slices"

	"melonlab/nn"
)

func half() *expr { return fraction(constant(1), constant(2)) }

// weightedSum is Σ w·x + b. The book's leaves the threshold to the activation.
func (w *working) weightedSum(r ref) *expr {
	terms := series(w.Sizes[r.layer], func(i int) *expr {
		return product(w.get(w.weightRef(r.layer, i, r.index)), w.below(r.layer, i))
	})
	if !w.book() {
		terms = append(terms, w.bias(r))
	}
	return sum(terms...)
}

func (w *working) bias(unit ref) *expr {
	return w.get(w.weightRef(unit.layer, w.Sizes[unit.layer], unit.index))
}

// argument is what a unit's f is applied to.
func (w *working) argument(unit ref) *expr {
	z := w.get(unit.as(kindSum))
	if w.book() {
		return minus(z, w.bias(unit))
	}
	return z
}

func (w *working) activation(r ref) *expr {
	z := w.argument(r)
	switch w.activations[r.layer] {
	case nn.Sigmoid:
		return timesSigmoid(constant(1), z)
	case nn.Tanh:
		return call("tanh", z)
	case nn.ReLU:
		return call("max", z, constant(0))
	case nn.LeakyReLU:
		return call("max", z, product(constant(nn.LeakySlope), z))
	case nn.SiLU:
		return timesSigmoid(z, z)
	case nn.Sin:
		return call("sin", z)
	case nn.Step:
		return call("step", z)
	case nn.Softmax:
		return fraction(w.softmaxPower(r.index), w.get(ref{kindSoftmaxTotal, r.layer, 0}))
	case nn.Linear:
		return z
	}
	panic(unknown(w.activations[r.layer]))
}

func timesSigmoid(factor, z *expr) *expr { return fraction(factor, sum(constant(1), exp(negative(z)))) }

func (w *working) softmaxPower(j int) *expr { return exp(w.softmaxExponent(j)) }

// softmaxExponent is z, less the largest z where e to that power is out of hand.
func (w *working) softmaxExponent(j int) *expr {
	const moderate = 20
	z, sums := w.argument(ref{kindSum, w.top(), j}), w.Layers[w.top()].Z
	if largest := slices.Max(sums); math.Abs(largest) > moderate {
		return minus(z, w.argument(ref{kindSum, w.top(), max(slices.Index(sums, largest), 0)}))
	}
	return z
}

func (w *working) miss(j int) *expr { return minus(w.output(j), w.target(j)) }

// lossParts is how many outputs get a line for their share of the loss.
func (w *working) lossParts() int {
	const few = 4
	if outputs := len(w.Targets); outputs > 1 && outputs <= few && w.settings.Loss == nn.Squared && !w.book() {
		return outputs
	}
	return 0
}

func (w *working) loss() *expr {
	switch w.settings.Loss {
	case nn.Squared:
		return w.squaredLoss()
	case nn.CrossEntropy:
		return w.crossEntropy()
	}
	panic(unknown(w.settings.Loss))
}

func (w *working) squaredLoss() *expr {
	if parts := w.lossParts(); parts > 0 {
		return sum(series(parts, func(j int) *expr { return w.get(ref{kindOutputLoss, w.top(), j}) })...)
	}
	return product(half(), sum(series(len(w.Targets), func(j int) *expr { return square(w.miss(j)) })...))
}

func (w *working) crossEntropy() *expr {
	var terms []*expr
	for j, y := range w.Targets {
		terms = append(terms, product(w.target(j), w.logOutput(j)))
		if w.activations[w.top()] == nn.Sigmoid {
			terms = append(terms, product(minus(constant(1), w.target(j)), w.logComplement(j)))
		} else if y == 0 && len(w.Targets) > briefTerms && slices.Max(w.Targets) > 0 {
			terms = terms[:len(terms)-1] // It would hide the one class that counts.
		}
	}
	return negative(sum(terms...))
}

// logOutput is ln a, from z once a has underflowed.
func (w *working) logOutput(j int) *expr {
	const tiny = 1e-300
	if w.Layers[w.top()].A[j] > tiny {
		return call("ln", w.output(j))
	}
	if w.activations[w.top()] == nn.Softmax {
		return minus(w.softmaxExponent(j), call("ln", w.get(ref{kindSoftmaxTotal, w.top(), 0})))
	}
	z := w.argument(ref{kindSum, w.top(), j})
	return minus(z, call("ln", sum(constant(1), exp(z))))
}

// logComplement is a sigmoid's ln(1 − a), from z once 1 − a has lost its digits.
func (w *working) logComplement(j int) *expr {
	const saturated = 12
	if w.Layers[w.top()].Z[j] < saturated {
		return call("ln", minus(constant(1), w.output(j)))
	}
	z := negative(w.argument(ref{kindSum, w.top(), j}))
	return minus(z, call("ln", sum(constant(1), exp(z))))
}
