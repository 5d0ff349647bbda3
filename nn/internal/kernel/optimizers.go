package kernel

import "math"

// PyTorch's defaults, with momentum 0.9.
const (
	Mu             = 0.9
	RMSPropDecay   = 0.99
	AdamBeta1      = 0.9
	AdamBeta2      = 0.999
	Epsilon        = 1e-8
	AdagradEpsilon = 1e-10
)

// Constants are the numbers that an optimiser's formula reads each time it runs.
type Constants struct {
	Rate       float64
	PerRow     float64 // 1 / the rows in the batch
	L1, L2     float64 // λ × the rows in the batch
	Unbias     float64 // Adam's 1 / (1 − β₁ᵗ)
	UnbiasRoot float64 // Adam's 1 / √(1 − β₂ᵗ)
}

// flush rounds away what is below 10⁻²⁵⁸, and changes nothing above 10⁻²²⁴. A
// dead unit's memory would otherwise decay into subnormal numbers and stay
// there, and many processors take a hundred times longer over those.
func flush(x float64) float64 { return x + 0x1p-800 - 0x1p-800 }

func sumOfSquares(v operands, _ *Constants) (sum float64) {
	x := v[0]
	for i := range x {
		sum += x[i] * x[i]
	}
	return sum
}

// penalty adds λ₂w + λ₁ sign w to the total of a batch's gradients.
func penalty(v operands, c *Constants) float64 {
	total, w := v[0], v[1]
	for i := range total {
		total[i] += c.L2*w[i] + pick(w[i] > 0, c.L1, pick(0 > w[i], -c.L1, 0))
	}
	return 0
}

// An optimiser moves w against g, the mean of the batch's gradients. So that a
// step that overflows can be noticed and undone, it returns Σw² and keeps old.

func sgd(v operands, c *Constants) (sum float64) {
	w, old, total := v[0], v[1], v[2]
	for i := range w {
		old[i] = w[i]
		g := total[i] * c.PerRow
		w[i] -= c.Rate * g
		sum += w[i] * w[i]
	}
	return sum
}

func momentum(v operands, c *Constants) (sum float64) {
	w, old, total, velocity := v[0], v[1], v[2], v[3]
	for i := range w {
		old[i] = w[i]
		g := total[i] * c.PerRow
		velocity[i] = flush(Mu*velocity[i] + g)
		w[i] -= c.Rate * velocity[i]
		sum += w[i] * w[i]
	}
	return sum
}

func nesterov(v operands, c *Constants) (sum float64) {
	w, old, total, velocity := v[0], v[1], v[2], v[3]
	for i := range w {
		old[i] = w[i]
		g := total[i] * c.PerRow
		velocity[i] = flush(Mu*velocity[i] + g)
		w[i] -= c.Rate * (g + Mu*velocity[i])
		sum += w[i] * w[i]
	}
	return sum
}

func adagrad(v operands, c *Constants) (sum float64) {
	w, old, total, squares := v[0], v[1], v[2], v[3]
	for i := range w {
		old[i] = w[i]
		g := total[i] * c.PerRow
		squares[i] += g * g
		w[i] -= c.Rate * g / (math.Sqrt(squares[i]) + AdagradEpsilon)
		sum += w[i] * w[i]
	}
	return sum
}

func rmsProp(v operands, c *Constants) (sum float64) {
	w, old, total, squares := v[0], v[1], v[2], v[3]
	for i := range w {
		old[i] = w[i]
		g := total[i] * c.PerRow
		squares[i] = flush(RMSPropDecay*squares[i] + (1-RMSPropDecay)*g*g)
		w[i] -= c.Rate * g / (math.Sqrt(squares[i]) + Epsilon)
		sum += w[i] * w[i]
	}
	return sum
}

func adam(v operands, c *Constants) (sum float64) {
	w, old, total, velocity, squares := v[0], v[1], v[2], v[3], v[4]
	for i := range w {
		old[i] = w[i]
		g := total[i] * c.PerRow
		velocity[i] = flush(AdamBeta1*velocity[i] + (1-AdamBeta1)*g)
		squares[i] = flush(AdamBeta2*squares[i] + (1-AdamBeta2)*g*g)
		w[i] -= c.Rate * c.Unbias * velocity[i] / (math.Sqrt(squares[i])*c.UnbiasRoot + Epsilon)
		sum += w[i] * w[i]
	}
	return sum
}
