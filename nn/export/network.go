package export

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"melonlab/nn"
)

// Layers count from 1 here, as their variables do: W1, b1, a1, d1.

func (p *program) layers() int { return len(p.activations) }

func numbered(name string, layer int) string { return name + strconv.Itoa(layer) }

// weights names the weights and biases, in the order of [nn.Network.Params].
func (p *program) weights() []string {
	var names []string
	for l := 1; l <= p.layers(); l++ {
		names = append(names, numbered("W", l), numbered("b", l))
	}
	return names
}

// weight names one value of [nn.Network.Params].
func (p *program) weight(index int) string {
	layer, input, unit := nn.LocateParam(p.sizes, index)
	name := "W"
	if input == p.sizes[layer] {
		name, input = "b", 0
	}
	return p.at(numbered(name, layer+1), p.index(input), p.index(unit))
}

func (p *program) setWeights(params []float64) {
	rest := params
	for i, name := range p.weights() {
		rows, units := p.sizes[i/2], p.sizes[i/2+1]
		if i%2 == 1 {
			rows = 1
		}
		if slices.ContainsFunc(rest[:rows*units], func(x float64) bool { return x != 0 }) {
			p.matrix(name, rows, units, false, func(row, unit int) string { return number(rest[row*units+unit]) })
		} else {
			p.do(p.pick("%s = np.zeros((%d, %d))", "%s = zeros(%d, %d)"), name, rows, units)
		}
		rest = rest[rows*units:]
	}
}

// activate writes f(z).
func activate(f nn.Activation, z string) string {
	switch f {
	case nn.Linear:
		return z
	case nn.Step:
		return "unit_step(" + z + ")"
	case nn.Tanh, nn.Sin:
		return "np." + string(f) + "(" + z + ")"
	case nn.Sigmoid, nn.ReLU, nn.LeakyReLU, nn.SiLU, nn.Softmax: // The program defines these.
		return strings.ReplaceAll(string(f), "-", "_") + "(" + z + ")"
	}
	panic(unknown(f))
}

// activateBack writes δ = e·f′(z) for a layer.
func activateBack(f nn.Activation, e string, layer int) string {
	a := numbered("a", layer)
	switch f {
	case nn.Sigmoid:
		return fmt.Sprintf("(%s) .* %s .* (1 - %[2]s)", e, a)
	case nn.Tanh:
		return fmt.Sprintf("(%s) .* (1 - %s .^ 2)", e, a)
	case nn.ReLU:
		return fmt.Sprintf("(%s) .* (%s > 0)", e, a)
	case nn.LeakyReLU:
		return fmt.Sprintf("(%s) .* (%v + %v * (%s > 0))", e, nn.LeakySlope, 1-nn.LeakySlope, a)
	case nn.SiLU:
		return fmt.Sprintf("(%s) .* (z%d - %s + 1) ./ (1 + np.exp(-z%[2]d))", e, layer, a)
	case nn.Sin:
		return fmt.Sprintf("(%s) .* np.cos(z%d)", e, layer)
	case nn.Softmax:
		return fmt.Sprintf("%[2]s .* (%[1]s - np.sum((%[1]s) .* %[2]s, axis=1, keepdims=True))", e, a)
	case nn.Linear:
		return "(" + e + ")"
	}
	panic(unknown(f))
}

func (p *program) functions() {
	p.paragraph("program.network")
	uses := func(f nn.Activation) bool { return slices.Contains(p.activations, f) }
	if uses(nn.Sigmoid) {
		p.function("sigmoid", "z", "1 ./ (1 + np.exp(-z))")
	}
	if uses(nn.ReLU) {
		p.function("relu", "z", "np.maximum(z, 0)")
	}
	if uses(nn.LeakyReLU) {
		p.function("leaky_relu", "z", "np.maximum(z, "+number(nn.LeakySlope)+" * z)")
	}
	if uses(nn.SiLU) {
		p.function("silu", "z", "z ./ (1 + np.exp(-z))")
	}
	if uses(nn.Step) {
		p.comment("program.step")
		p.function("unit_step", "z", "1.0 * (z > "+number(-nn.StepTie)+")")
	}
	if uses(nn.Softmax) {
		p.function("shifted", "z", "z - np.max(z, axis=1, keepdims=True)")
		p.function("total", "z", "np.sum(np.exp(shifted(z)), axis=1, keepdims=True)")
		p.function("softmax", "z", "np.exp(shifted(z)) ./ total(z)")
	}

	formula := "X"
	for i, f := range p.activations {
		if i > 0 && p.activations[i-1] == nn.Linear {
			formula = "(" + formula + ")"
		}
		formula = fmt.Sprintf("%s @ W%d + b%[2]d", formula, i+1)
		if i+1 < p.layers() || p.settings.Loss == nn.Squared {
			formula = activate(f, formula)
		}
	}
	switch p.settings.Loss {
	case nn.Squared:
		p.function("predict", p.arguments("X"), formula)
		p.function("loss", "a, Y", "np.mean(np.sum((a - Y) .^ 2, axis=1)) / 2")
	case nn.CrossEntropy:
		p.crossEntropy(formula)
	default:
		panic(unknown(p.settings.Loss))
	}
}

func (p *program) crossEntropy(logits string) {
	p.comment("program.cross-entropy")
	p.function("logits", p.arguments("X"), logits)
	if p.settings.Output == nn.Softmax {
		p.function("loss", "z, Y", "np.mean(np.sum(Y .* (np.log(total(z)) - shifted(z)), axis=1))")
	} else {
		p.function("loss", "z, Y", "np.mean(np.sum(np.maximum(z, 0) - Y .* z + np.log1p(np.exp(-abs(z))), axis=1))")
	}
}

// arguments adds the weights for MATLAB, whose functions would keep the first ones.
func (p *program) arguments(inputs string) string {
	return inputs + p.pick("", ", "+strings.Join(p.weights(), ", "))
}

// loss writes the loss of X and Y, each with a suffix.
func (p *program) loss(suffix string) string {
	network := "logits"
	if p.settings.Loss == nn.Squared {
		network = "predict"
	}
	return fmt.Sprintf("loss(%s(%s), Y%s)", network, p.arguments("X"+suffix), suffix)
}
