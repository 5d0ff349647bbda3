package explain

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"melonlab/nn"
)

// signedMiss is a − y, or the book's y − ŷ.
func (w *working) signedMiss(j int) *expr {
	if w.book() {
		return minus(w.target(j), w.output(j))
	}
	return w.miss(j)
}

// slope returns the factors of f′.
func (w *working) slope(unit ref) []*expr {
	a := w.get(unit.as(kindActivation))
	switch w.activations[unit.layer] {
	case nn.Sigmoid:
		return []*expr{a, minus(constant(1), a)}
	case nn.Tanh:
		return []*expr{minus(constant(1), square(a))}
	case nn.SiLU:
		z := w.argument(unit)
		return []*expr{timesSigmoid(sum(z, negative(a), constant(1)), z)}
	case nn.Sin:
		return []*expr{call("cos", w.argument(unit))}
	case nn.ReLU, nn.LeakyReLU, nn.Linear:
		return []*expr{quantity(call("f′", w.argument(unit)), w.Layers[unit.layer].Slope[unit.index])}
	}
	panic(unknown(w.activations[unit.layer]))
}

// carrier is the weight that an error comes back through.
func (w *working) carrier(layer, input, unit int) *expr {
	r := w.weightRef(layer, input, unit)
	switch w.settings.Order {
	case nn.Textbook:
		return w.get(r)
	case nn.InPlace:
		e := w.get(r.as(kindNewParam))
		e.value = w.Backward[w.param(r)]
		return e
	}
	panic(unknown(w.settings.Order))
}

func (w *working) delta(r ref) *expr {
	var pull *expr // ∂loss/∂a
	switch {
	case r.layer < w.top():
		pull = sum(series(w.Sizes[r.layer+2], func(k int) *expr {
			return product(w.carrier(r.layer+1, r.index, k), w.get(ref{kindDelta, r.layer + 1, k}))
		})...)
	case w.settings.Loss == nn.CrossEntropy:
		return w.crossEntropyDelta(r.index)
	case w.settings.Loss != nn.Squared:
		panic(unknown(w.settings.Loss))
	case w.activations[r.layer] == nn.Softmax:
		return product(w.output(r.index), minus(w.signedMiss(r.index), w.get(ref{kindSoftmaxMean, r.layer, 0})))
	default:
		pull = w.signedMiss(r.index)
	}
	if w.book() {
		return product(append(w.slope(r), pull)...)
	}
	return product(append([]*expr{pull}, w.slope(r)...)...)
}

// crossEntropyDelta is a − y, or a·Σy − y for softmax targets that do not total 1.
func (w *working) crossEntropyDelta(j int) *expr {
	if w.activations[w.top()] == nn.Sigmoid || math.Abs(floats.Sum(w.Targets)-1) < 1e-15 {
		return w.signedMiss(j)
	}
	scaled := product(w.output(j), sum(series(len(w.Targets), w.target)...))
	if w.book() {
		return minus(w.target(j), scaled)
	}
	return minus(scaled, w.target(j))
}

// gradientFactors are δ and the input, or δ alone for a bias.
func (w *working) gradientFactors(r ref) []*expr {
	input, unit := w.ends(r)
	delta := w.get(ref{kindDelta, r.layer, unit})
	if w.isBias(r) {
		return []*expr{delta}
	}
	return []*expr{delta, w.below(r.layer, input)}
}

func (w *working) rowGradient(r ref) *expr {
	gradient := product(w.gradientFactors(r)...)
	if w.book() && !w.isBias(r) {
		return negative(gradient)
	}
	return gradient
}

func (w *working) meanGradient(r ref) *expr {
	rows, each := len(w.Rows), w.contributions(r)
	total := longSum(rows, len(each), w.value(r)*float64(rows), func(i int) *expr {
		return quantity(partial(w.lossSymbol(w.Rows[i]), w.paramSymbol(r, "")), w.sign(r)*each[i])
	})
	return product(fraction(constant(1), constant(float64(rows))), total)
}
