package kernel

// Each activation a = f(z) is followed by its way back, δ = e·f′(z), where e is
// ∂loss/∂a. All of those take the operands δ, e, a and z.

// LeakySlope is the slope of the leaky ReLU below zero.
const LeakySlope = 0.01

func sigmoid(v operands, _ *Constants) lanes {
	a, z := v[0], v[1]
	for i := range a {
		a[i] = logistic(z[i])
	}
	return lanes{}
}

func sigmoidBack(v operands, _ *Constants) lanes {
	delta, e, a := v[0], v[1], v[2]
	for i := range delta {
		delta[i] = e[i] * (a[i] * (1 - a[i]))
	}
	return lanes{}
}

func tanh(v operands, _ *Constants) lanes {
	a, z := v[0], v[1]
	for i := range a {
		a[i] = hyperbolicTangent(z[i])
	}
	return lanes{}
}

func tanhBack(v operands, _ *Constants) lanes {
	delta, e, a := v[0], v[1], v[2]
	for i := range delta {
		delta[i] = e[i] * (1 - float64(a[i]*a[i]))
	}
	return lanes{}
}

func relu(v operands, _ *Constants) lanes {
	a, z := v[0], v[1]
	for i := range a {
		a[i] = max(z[i], 0)
	}
	return lanes{}
}

func reluBack(v operands, _ *Constants) lanes {
	delta, e, a := v[0], v[1], v[2]
	for i := range delta {
		delta[i] = pick(a[i] > 0, e[i], 0)
	}
	return lanes{}
}

func leakyReLU(v operands, _ *Constants) lanes {
	a, z := v[0], v[1]
	for i := range a {
		a[i] = max(z[i], LeakySlope*z[i])
	}
	return lanes{}
}

func leakyReLUBack(v operands, _ *Constants) lanes {
	delta, e, a := v[0], v[1], v[2]
	for i := range delta {
		delta[i] = pick(a[i] > 0, e[i], LeakySlope*e[i])
	}
	return lanes{}
}

func silu(v operands, _ *Constants) lanes {
	a, z := v[0], v[1]
	for i := range a {
		a[i] = z[i] * logistic(z[i])
	}
	return lanes{}
}

func siluBack(v operands, _ *Constants) lanes {
	delta, e, a, z := v[0], v[1], v[2], v[3]
	for i := range delta {
		delta[i] = e[i] * ((z[i] - a[i] + 1) * logistic(z[i]))
	}
	return lanes{}
}

func sin(v operands, _ *Constants) lanes {
	a, z := v[0], v[1]
	for i := range a {
		a[i] = sine(z[i], 0)
	}
	return lanes{}
}

func sinBack(v operands, _ *Constants) lanes {
	delta, e, z := v[0], v[1], v[3]
	for i := range delta {
		delta[i] = e[i] * sine(z[i], 0.5) // cos z
	}
	return lanes{}
}

// StepTie is how far below zero the step rises.
const StepTie = 1e-12

// unitStep has no way back. Adding 0·z makes an overflow show, as NaN.
func unitStep(v operands, _ *Constants) lanes {
	a, z := v[0], v[1]
	for i := range a {
		a[i] = pick(z[i] > -StepTie, 1, 0) + float64(0*z[i])
	}
	return lanes{}
}

// identity is the linear activation, and also its way back.
func identity(v operands, _ *Constants) lanes {
	dst, src := v[0], v[1]
	for i := range dst {
		dst[i] = src[i]
	}
	return lanes{}
}

// shiftedExp is the numerator of softmax. Taking off the row's largest z
// prevents overflow; min does the same for the padding.
func shiftedExp(v operands, _ *Constants) lanes {
	power, z, largest := v[0], v[1], v[2]
	for i := range power {
		power[i] = exp(min(z[i]-largest[i], 0))
	}
	return lanes{}
}

func divide(v operands, _ *Constants) lanes {
	quotient, x, y := v[0], v[1], v[2]
	for i := range quotient {
		quotient[i] = x[i] / y[i]
	}
	return lanes{}
}

func multiply(v operands, _ *Constants) lanes {
	product, x, y := v[0], v[1], v[2]
	for i := range product {
		product[i] = x[i] * y[i]
	}
	return lanes{}
}

// softmaxBack takes the row's Σ e·a as mean.
func softmaxBack(v operands, _ *Constants) lanes {
	delta, e, a, mean, mask := v[0], v[1], v[2], v[3], v[4]
	for i := range delta {
		delta[i] = mask[i] * a[i] * (e[i] - mean[i])
	}
	return lanes{}
}
