package export

import (
	"fmt"
	"strings"

	"melonlab/nn"
	"melonlab/nn/dataset"
)

// Levenberg–Marquardt works on all the weights and biases as one row, w.

func (p *program) isLM() bool { return p.settings.Optimizer == nn.LM }

// marquardtVariables writes what the updates carry, and what they share.
func (p *program) marquardtVariables() {
	p.freshDamping()
	if !p.replays {
		p.do("calm = 0")
	}
	p.paragraph("program.lm-penalised")
	p.do("penalised = %s", p.flattened(func(first, count int, _ string) string {
		fill := "zeros"
		if p.settings.Penalises(p.sizes, first) {
			fill = "ones"
		}
		return fmt.Sprintf(p.pick("np.%s(%d)", "%s(1, %d)"), fill, count)
	}))
	p.paragraph("program.lm-by-row")
	p.function("by_row", "x, d", p.pick("np.repeat(x, d.shape[1], axis=1) * np.tile(d, x.shape[1])", "repelem(x, 1, size(d, 2)) .* repmat(d, 1, size(x, 2))"))
}

func (p *program) freshDamping() { p.do("damping = %v", nn.LMFirstDamping) }

// eachPart calls do with each of the weights' variables, and its place in w.
func (p *program) eachPart(do func(first, count int, name string)) {
	first := 0
	for i, name := range p.weights() {
		count := p.sizes[i/2+1]
		if i%2 == 0 {
			count *= p.sizes[i/2]
		}
		do(first, count, name)
		first += count
	}
}

// flattened writes something for each of the weights' variables, side by side.
func (p *program) flattened(part func(first, count int, name string) string) string {
	var parts []string
	p.eachPart(func(first, count int, name string) { parts = append(parts, part(first, count, name)) })
	return fmt.Sprintf(p.pick("np.hstack([%s])", "[%s]"), strings.Join(parts, ", "))
}

// unflatten writes the weights' variables from a row.
func (p *program) unflatten(row string) {
	p.eachPart(func(first, count int, name string) {
		layer, _, _ := nn.LocateParam(p.sizes, first)
		units := p.sizes[layer+1]
		p.either(fmt.Sprintf("%s = %s[%d:%d].reshape(%d, %d)", name, row, first, first+count, count/units, units),
			fmt.Sprintf("%s = reshape(%s(%d:%d), %d, %d)'", name, row, first+1, first+count, units, count/units))
	})
}

// marquardt writes the rest of an update, after the backward pass.
func (p *program) marquardt(inputs []string) {
	gradients := p.flattened(func(first, _ int, name string) string {
		layer, _, _ := nn.LocateParam(p.sizes, first)
		switch delta := numbered("d", layer+1); {
		case name[0] == 'W':
			return fmt.Sprintf("by_row(%s, %s)", inputs[layer], delta)
		case p.settings.FixedBiases:
			return "0 * " + delta
		default:
			return delta
		}
	})
	p.do("g = np.mean(%s, axis=0)", gradients)
	p.do("w = %s", p.flattened(func(_, _ int, name string) string {
		return fmt.Sprintf(p.pick("%s.ravel()", "reshape(%s', 1, [])"), name)
	}))
	p.do("old_loss = %s", p.loss(""))
	p.curvature(gradients)
	if p.settings.AutoL2 {
		p.evidence()
	}
	p.search()
	if !p.replays {
		p.countCalm()
	}
}

func (p *program) curvature(gradients string) {
	top, outputs := p.layers(), p.sizes[p.layers()]
	p.paragraph("program.lm-curvature")
	p.do("H = 0")
	p.block(fmt.Sprintf(p.pick("for k in range(%d)", "for k = 1:%d"), outputs), func() {
		p.do("e = 0 * Y")
		p.do("%s = 1", p.at("e", ":", "k"))
		seed := activateBack(p.settings.Output, "e", top)
		if p.settings.Loss == nn.CrossEntropy {
			seed = p.crossEntropySeed(numbered("a", top))
		}
		p.do("d%d = %s", top, strings.ReplaceAll(seed, "(e)", "e"))
		for l := top - 1; l > 0; l-- {
			p.do("d%d = %s", l, p.errorTerm(l, "Y"))
		}
		p.do("J = %s", gradients)
		p.do("H = H + J' @ J / len(X)")
	})
	p.do("H = H + np.diag(%v * np.diag(H))", nn.LMRidge)
}

func (p *program) crossEntropySeed(a string) string {
	if p.settings.Output == nn.Sigmoid {
		return fmt.Sprintf("e .* np.sqrt(%s .* (1 - %[1]s))", a)
	}
	share := p.at(a, ":", p.pick("[k]", "k"))
	if p.run.Table.Task() != dataset.Multiclass { // The targets need not total 1.
		share += " .* np.maximum(np.sum(Y, axis=1, keepdims=True), 0)"
	}
	return fmt.Sprintf("(e - %s) .* np.sqrt(%s)", a, share)
}

func (p *program) evidence() {
	p.paragraph("program.lm-evidence")
	p.do("inverse = %s(H + np.diag(l2 * penalised + %v))", p.pick("np.linalg.inv", "inv"), nn.LMLeastDamping)
	p.do("effective = max(np.sum(penalised .* (1 - l2 * np.diag(inverse)%s)), 0)", p.pick("", "'"))
	if p.settings.Loss == nn.Squared {
		p.do("free = max((len(X) - 1) * %d - effective, %v)", p.sizes[p.layers()], nn.AutoL2Least)
		if p.layers() > 1 {
			p.do("free = max(free - 2 * effective, free / 4)")
		}
		p.do("noise = 2 * old_loss / free")
	} else {
		p.do("noise = 1 / len(X)")
	}
	p.do("pace = 1 + %v * (%d / max(updates, %[2]d)) ** 2", nn.AutoL2Pace, nn.AutoL2Settles)
	p.do("old_l2 = l2")
	p.do("squares = np.sum(penalised .* w .^ 2)")
	p.block("if squares > 0", func() {
		p.do("l2 = min([max([effective * noise / squares, l2 / pace, %v]), l2 * pace, %v])", nn.AutoL2Least, nn.AutoL2Most)
	})
}

func (p *program) search() {
	penalty := func(row string) string { return fmt.Sprintf("l2 * np.sum(penalised .* %s .^ 2) / 2", row) }
	p.paragraph("program.lm-search")
	p.do("g = g + l2 * penalised .* w")
	p.do("objective = old_loss + %s", penalty("w"))
	p.do("old_damping = damping")
	p.do("damping = max(damping / %v, %v)", nn.LMDampingFall, nn.LMLeastDamping)
	p.block(p.pick("while True", "while true"), func() {
		p.do(p.pick("step = np.linalg.solve(%s, g)", "step = g / (%s)"), "H + np.diag(l2 * penalised + damping)")
		p.block(fmt.Sprintf("if np.sum(g .* step) <= %v * objective", nn.LMNegligible), func() {
			p.unflatten("w")
			p.do("gain = 0")
			p.line("break")
		})
		p.do("tried = w - step")
		p.unflatten("tried")
		p.do("gain = objective - (%s + %s)", p.loss(""), penalty("tried"))
		p.breakIf("gain > 0")
		p.do("damping = damping * %v", nn.LMDampingRise)
	})
}

func (p *program) countCalm() {
	or := p.pick(" or ", " || ")
	moves := fmt.Sprintf("gain > %v * objective + %v", nn.LMTolerance, nn.LMLeastGain(p.run.Train.Data))
	if p.settings.AutoL2 {
		moves += fmt.Sprintf("%sabs(l2 - old_l2) > %v * l2", or, nn.AutoL2Steady)
	}
	p.paragraph("program.lm-calm")
	p.block("if "+moves, func() {
		p.do("calm = 0")
		p.otherwise()
		p.do("calm = calm + (gain == 0%sdamping >= old_damping)", or)
	})
}
