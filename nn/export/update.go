package export

import (
	"fmt"
	"strings"

	"melonlab/nn"
	"melonlab/nn/dataset"
)

// update writes one update on the inputs x and the targets y.
func (p *program) update(x, y string) {
	inputs := []string{x}
	p.comment("program.forward")
	for i, f := range p.activations {
		z := fmt.Sprintf("%s @ W%d + b%[2]d", inputs[i], i+1)
		if f == nn.SiLU || f == nn.Sin { // Their derivatives alone need z.
			p.do("z%d = %s", i+1, z)
			z = numbered("z", i+1)
		}
		p.do("a%d = %s", i+1, activate(f, z))
		inputs = append(inputs, numbered("a", i+1))
	}

	if p.settings.IsPerceptron() {
		p.perceptronRule(x, y)
	} else {
		p.backPropagate(inputs, y)
	}
	p.either("updates += 1", "updates = updates + 1")
}

// backPropagate writes the rest of an update, given the names of each layer's inputs.
func (p *program) backPropagate(inputs []string, y string) {
	x := inputs[0]
	p.paragraph("program.backward")
	switch p.settings.Order {
	case nn.Textbook:
		for l := p.layers(); l > 0; l-- {
			p.do("d%d = %s", l, p.errorTerm(l, y))
		}
		if p.isLM() {
			p.marquardt(inputs)
			break
		}
		p.paragraph("program.update")
		p.countForAdam()
		for l := 1; l <= p.layers(); l++ {
			p.descend(l, inputs[l-1], x)
		}
	case nn.InPlace:
		p.comment("program.in-place")
		p.countForAdam()
		for l := p.layers(); l > 0; l-- {
			p.do("d%d = %s", l, p.errorTerm(l, y))
			p.descend(l, inputs[l-1], x)
		}
	default:
		panic(unknown(p.settings.Order))
	}
}

func (p *program) countForAdam() {
	if p.settings.Optimizer == nn.Adam {
		p.either("t += 1", "t = t + 1")
	}
}

func (p *program) errorTerm(l int, y string) string {
	f, miss := p.activations[l-1], fmt.Sprintf("a%d - %s", l, y)
	switch loss := p.settings.Loss; {
	case l < p.layers():
		return activateBack(f, fmt.Sprintf("d%d @ W%[1]d'", l+1), l)
	case loss == nn.Squared && f != nn.Linear:
		return activateBack(f, miss, l)
	case loss == nn.CrossEntropy && f == nn.Softmax && p.run.Table.Task() != dataset.Multiclass: // The targets need not total 1.
		return fmt.Sprintf("a%d .* np.sum(%s, axis=1, keepdims=True) - %[2]s", l, y)
	case loss == nn.Squared || loss == nn.CrossEntropy:
		return miss
	}
	panic(unknown(p.settings.Loss))
}

// descend writes the change of a layer's weights and biases.
func (p *program) descend(l int, input, batch string) {
	gradient := fmt.Sprintf("%s' @ d%d / len(%s)", input, l, batch)
	if p.settings.L2 > 0 {
		gradient += numbered(" + l2 * W", l)
	}
	if p.settings.L1 > 0 {
		gradient += fmt.Sprintf(" + l1 * np.sign(W%d)", l)
	}
	step := func(name, gradient string) {
		p.do("g = %s", gradient)
		for _, formula := range optimizer(p.settings.Optimizer) {
			p.do("%s", strings.NewReplacer("$", name, "η", p.rate(l)).Replace(formula))
		}
	}
	step(numbered("W", l), gradient)
	if !p.settings.FixedBiases {
		step(numbered("b", l), fmt.Sprintf("np.mean(d%d, axis=0)", l))
	}
}

// rate writes a layer's rate, after the schedule.
func (p *program) rate(l int) string {
	rate := "rate"
	if p.rateEach {
		rate = numbered(rate, l)
	}
	switch p.settings.Schedule {
	case nn.Constant:
		return rate
	case nn.Decay:
		return "decay * " + rate
	case nn.BoldDriver:
		return "boost * " + rate
	}
	panic(unknown(p.settings.Schedule))
}

// optimizer returns the formulas that change the variable $ at the rate η. They
// may keep a velocity v_$ and squares s_$.
func optimizer(o nn.Optimizer) []string {
	f := fmt.Sprintf
	velocity := f("v_$ = %v * v_$ + g", nn.MomentumMu)
	switch o {
	case nn.SGD:
		return []string{"$ = $ - η * g"}
	case nn.Momentum:
		return []string{velocity, "$ = $ - η * v_$"}
	case nn.Nesterov:
		return []string{velocity, f("$ = $ - η * (g + %v * v_$)", nn.MomentumMu)}
	case nn.Adagrad:
		return []string{"s_$ = s_$ + g .^ 2", f("$ = $ - η * g ./ (np.sqrt(s_$) + %v)", nn.AdagradEpsilon)}
	case nn.RMSProp:
		return []string{
			f("s_$ = %v * s_$ + %v * g .^ 2", nn.RMSPropDecay, 1-nn.RMSPropDecay),
			f("$ = $ - η * g ./ (np.sqrt(s_$) + %v)", nn.Epsilon),
		}
	case nn.Adam:
		return []string{
			f("v_$ = %v * v_$ + %v * g", nn.AdamBeta1, 1-nn.AdamBeta1),
			f("s_$ = %v * s_$ + %v * g .^ 2", nn.AdamBeta2, 1-nn.AdamBeta2),
			f("$ = $ - η * v_$ / (1 - %v ** t) ./ (np.sqrt(s_$ / (1 - %v ** t)) + %v)", nn.AdamBeta1, nn.AdamBeta2, nn.Epsilon),
		}
	}
	panic(unknown(o))
}

// memory names what the optimiser carries from one update to the next.
func (p *program) memory() []string {
	var names []string
	formulas := optimizer(p.settings.Optimizer)
	for _, formula := range formulas[:len(formulas)-1] {
		prefix, _, _ := strings.Cut(formula, "$")
		for _, name := range p.weights() {
			if name[0] == 'W' || !p.settings.FixedBiases {
				names = append(names, prefix+name)
			}
		}
	}
	if p.settings.Optimizer == nn.Adam {
		names = append(names, "t")
	}
	return names
}
