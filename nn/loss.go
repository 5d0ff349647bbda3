package nn

import (
	"gonum.org/v1/gonum/mat"

	"melonlab/nn/internal/kernel"
)

// A Loss measures how far one row's outputs a are from its targets y. The loss
// of a table is the mean over its rows.
type Loss string

// The losses.
const (
	// Squared is ½Σ(a − y)².
	Squared Loss = "squared"
	// CrossEntropy is −Σ y ln a after [Softmax], and −Σ [y ln a + (1 − y) ln(1 − a)]
	// after [Sigmoid]. It goes with no other output.
	CrossEntropy Loss = "cross-entropy"
)

// Losses lists them all.
var Losses = []Loss{Squared, CrossEntropy}

// compare adds the loss to p, and the output layer's δ = ∂loss/∂z.
func (b *block) compare(p *kernel.Program, loss Loss, targets *mat.Dense, order []int32) {
	out := &b.layers[len(b.layers)-1]
	p.Gather(b.y, view(targets), order)
	switch {
	case loss == Squared:
		p.Apply(kernel.Squared, nil, out.e, out.a, b.y, out.mask) // e = a − y
		out.activateBack(p)
	case loss == CrossEntropy && out.f == Sigmoid:
		// f′ cancels against the logarithm's derivative, which leaves δ = a − y.
		p.Apply(kernel.SigmoidCrossEntropy, nil, out.delta, out.a, b.y, out.z, out.mask)
	case loss == CrossEntropy:
		p.Apply(kernel.SoftmaxCrossEntropy, nil, b.y, out.z, out.largest, out.total)
		p.RowSum(out.total, b.y)
		p.Apply(kernel.SoftmaxCrossEntropyBack, nil, out.delta, out.a, b.y, out.total, out.mask)
	default:
		panic("nn: no formula for the loss " + string(loss))
	}
}
