package nn

import "melonlab/nn/internal/kernel"

// An Activation is the function f in a = f(z).
type Activation string

// The activations.
const (
	Sigmoid   Activation = "sigmoid"
	Tanh      Activation = "tanh"
	ReLU      Activation = "relu"
	LeakyReLU Activation = "leaky-relu"
	SiLU      Activation = "silu" // a smooth ReLU
	Sin       Activation = "sin"
	Linear    Activation = "linear"
	Softmax   Activation = "softmax" // for the output layer only
	Step      Activation = "step"    // for a network of one layer only: see [Config.ForPerceptron]
)

// Activations lists them all.
var Activations = []Activation{Sigmoid, Tanh, ReLU, LeakyReLU, SiLU, Sin, Linear, Softmax, Step}

// LeakySlope is the slope of [LeakyReLU] at and below zero.
const LeakySlope = kernel.LeakySlope

// elementwise pairs each f with the formula that multiplies by f′.
var elementwise = map[Activation]struct{ forward, back kernel.Formula }{
	Sigmoid:   {kernel.Sigmoid, kernel.SigmoidBack},     // 1/(1 + e⁻ᶻ);   a(1 − a)
	Tanh:      {kernel.Tanh, kernel.TanhBack},           // tanh z;        1 − a²
	ReLU:      {kernel.ReLU, kernel.ReLUBack},           // max(z, 0);     1 if z > 0, else 0
	LeakyReLU: {kernel.LeakyReLU, kernel.LeakyReLUBack}, // max(z, 0.01z); 1 if z > 0, else 0.01
	SiLU:      {kernel.SiLU, kernel.SiLUBack},           // z/(1 + e⁻ᶻ);   (z − a + 1)/(1 + e⁻ᶻ)
	Sin:       {kernel.Sin, kernel.SinBack},             // sin z;         cos z
	Linear:    {kernel.Copy, kernel.Copy},               // z;             1
	Step:      {kernel.Step, kernel.Copy},               // 1 if z ≥ 0, else 0; left out
}

// activate adds a = f(z) to p.
func (l *layerValues) activate(p *kernel.Program) {
	if l.f != Softmax {
		p.Apply(elementwise[l.f].forward, nil, l.a, l.z)
		return
	}
	// aⱼ = exp zⱼ / Σ exp z
	p.RowMax(l.largest, l.z)
	p.Apply(kernel.ShiftedExp, nil, l.a, l.z, l.largest)
	p.RowSum(l.total, l.a)
	p.Apply(kernel.Divide, nil, l.a, l.a, l.total)
}

// activateBack adds δ = e·f′(z) to p.
func (l *layerValues) activateBack(p *kernel.Program) {
	if l.noSlope {
		p.Apply(kernel.Copy, nil, l.delta, l.e)
		return
	}
	if l.f != Softmax {
		p.Apply(elementwise[l.f].back, nil, l.delta, l.e, l.a, l.z)
		return
	}
	// Every output depends on every z: δⱼ = aⱼ(eⱼ − Σ e·a).
	p.Apply(kernel.Multiply, nil, l.total, l.e, l.a)
	p.RowSum(l.total, l.total)
	p.Apply(kernel.SoftmaxBack, nil, l.delta, l.e, l.a, l.total, l.mask)
}
