package compose

import (
	"fmt"
	"slices"

	"melonlab/app/i18n"
	"melonlab/nn"
)

// The formulas are those of docs/mathematics.md.

var activations = map[nn.Activation]string{
	nn.Sigmoid:   `\text{sigmoid}(z) = \frac{1}{1 + e^{−z}}`,
	nn.Tanh:      `\text{tanh}(z) = \frac{e^z − e^{−z}}{e^z + e^{−z}}`,
	nn.ReLU:      `\text{ReLU}(z) = \text{max}(z, 0)`,
	nn.LeakyReLU: fmt.Sprintf(`\text{Leaky ReLU}(z) = \text{max}(z, %v z)`, nn.LeakySlope),
	nn.SiLU:      `\text{SiLU}(z) = \frac{z}{1 + e^{−z}}`,
	nn.Sin:       `\text{sine}(z) = \text{sin}(z)`,
	nn.Linear:    `\text{linear}(z) = z`,
	nn.Softmax:   `\text{softmax}(z)_j = \frac{e^{z_j}}{\sum{k}{e^{z_k}}}`,
}

var updates = map[nn.Optimizer][]string{
	nn.SGD:      {`w ← w − ηg`},
	nn.Momentum: {`v ← 0.9v + g`, `w ← w − ηv`},
	nn.Nesterov: {`v ← 0.9v + g`, `w ← w − η(g + 0.9v)`},
	nn.Adagrad:  {`s ← s + g^2`, `w ← w − \frac{ηg}{\sqrt{s} + 10^{−10}}`},
	nn.RMSProp:  {`s ← 0.99s + 0.01g^2`, `w ← w − \frac{ηg}{\sqrt{s} + 10^{−8}}`},
	nn.Adam: {
		`v ← 0.9v + 0.1g \text{,   } s ← 0.999s + 0.001g^2`, `\hat{v} = \frac{v}{1 − 0.9^t} \text{,   } \hat{s} = \frac{s}{1 − 0.999^t}`,
		`w ← w − \frac{η\hat{v}}{\sqrt{\hat{s}} + 10^{−8}}`,
	},
}

func choice[T ~string](value T) string { return i18n.T("choice." + string(value)) }

func (w *writer) optimizerName() string {
	if w.run.Settings.IsPerceptron() {
		return say("report.by.perceptron")
	}
	return say("report.by." + string(w.run.Settings.Optimizer))
}

func (w *writer) method() {
	w.section(say("report.method"))
	w.subsection(say("report.network"))
	w.network()
	if w.run.Settings.IsPerceptron() {
		w.perceptron()
		return
	}
	w.subsection(say("report.loss"))
	w.loss()
	if !w.trained() {
		return
	}
	w.subsection(say("report.backward"))
	w.backward()
	w.subsection(say("report.update"))
	if w.run.Settings.Optimizer == nn.LM {
		w.marquardt()
	} else {
		w.descent()
	}
}

func (w *writer) network() {
	sizes, used := w.facts.Setup.Sizes(), w.run.Settings.Activations()
	w.text(say("report.shape", sizes[0], len(sizes)-2, sizes[len(sizes)-1], nn.CountParams(sizes)))
	w.figure(w.facts.Network)
	rows := [][]string{
		{say("report.layer"), say("report.units"), i18n.T("key.activation"), say("report.weights")},
		{say("report.layer.input"), i18n.Count(sizes[0]), i18n.NoValue, i18n.NoValue},
	}
	for i, f := range used {
		name := say("report.layer.hidden", i+1)
		if i == len(used)-1 {
			name = say("report.layer.output")
		}
		rows = append(rows, []string{name, i18n.Count(sizes[i+1]), choice(f), i18n.Count(nn.CountParams(sizes[i : i+2]))})
	}
	w.table(say("report.layers"), rows)
	w.Prose(say("report.forward"))
	w.Equation(`z_j = b_j + \sum{i}{x_i w_{ij}} \text{,   } a_j = f(z_j)`)
	for i, f := range used {
		if formula := activations[f]; formula != "" && slices.Index(used, f) == i {
			w.Equation(formula)
		}
	}
}

func (w *writer) perceptron() {
	s := w.run.Settings
	w.Prose(say("report.step"))
	if !w.trained() {
		return
	}
	w.subsection(say("report.update"))
	w.Prose(i18n.Sentences(say("report.perceptron"), when(s.Shuffle, say("report.shuffled")), when(s.FixedBiases, say("report.fixed-biases"))))
	w.Equation(`w_{ij} ← w_{ij} + η(y_j − a_j) x_i` + when(!s.FixedBiases, ` \text{,   } b_j ← b_j + η(y_j − a_j)`))
}

func (w *writer) loss() {
	s := w.run.Settings
	w.Prose(say("report.loss." + string(s.Loss)))
	switch {
	case s.Loss == nn.Squared:
		w.Equation(`L = \frac{1}{2} \sum{k}{(a_k − y_k)^2}`)
	case s.Output == nn.Softmax:
		w.Equation(`L = −\sum{k}{y_k \text{ln}(a_k)}`)
	default:
		w.Equation(`L = −\sum{k}{(y_k \text{ln}(a_k) + (1 − y_k) \text{ln}(1 − a_k))}`)
	}
	penalty := when(s.L2 > 0 || s.AutoL2, ` + \frac{λ}{2} \sum{w}{w^2}`) + when(s.L1 > 0 && s.Optimizer != nn.LM, ` + λ_1 \sum{w}{\abs{w}}`)
	w.Prose(i18n.Sentences(say("report.objective"), when(penalty != "", say("report.penalty"))))
	w.Equation(`E = \frac{1}{N} \sum{n}{L_n}` + penalty)
}

func (w *writer) backward() {
	s := w.run.Settings
	w.Prose(say("report.output-delta"))
	switch {
	case s.Loss == nn.CrossEntropy || s.Output == nn.Linear:
		w.Equation(`δ_k = a_k − y_k`)
	case s.Output == nn.Softmax:
		w.Equation(`δ_k = a_k (a_k − y_k − \sum{m}{a_m (a_m − y_m)})`)
	default:
		w.Equation(`δ_k = (a_k − y_k) f′(z_k)`)
	}
	if len(s.Hidden) > 0 {
		w.Prose(say("report.hidden-delta"))
		w.Equation(`δ_j = f′(z_j) \sum{k}{w_{jk} δ_k}`)
	}
	w.Prose(say("report.gradient"))
	w.Equation(`\frac{∂L}{∂w_{ij}} = x_i δ_j \text{,   } \frac{∂L}{∂b_j} = δ_j`)
	w.text(when(s.FixedBiases, say("report.fixed-biases")), when(s.Order == nn.InPlace && s.Optimizer != nn.LM && len(s.Hidden) > 0, say("report.in-place")),
		when(s.Precision == nn.Single, say("report.single")))
}

func (w *writer) descent() {
	s := w.run.Settings
	batch := say("report.whole-batch")
	if w.run.Trainer.UpdatesPerEpoch() > 1 {
		batch = i18n.Sentences(say("report.batches", s.Batch), when(s.Shuffle, say("report.shuffled")))
	}
	w.Prose(i18n.Sentences(batch, say("report.descent", w.optimizerName()), when(s.Optimizer != nn.SGD, say("report.memory")), when(s.Optimizer == nn.Adam, say("report.count"))))
	for _, formula := range updates[s.Optimizer] {
		w.Equation(formula)
	}
	switch s.Schedule {
	case nn.Decay:
		w.text(say("report.decay", nn.DecayEpochs))
	case nn.BoldDriver:
		w.text(say("report.bold-driver", nn.BoldGrowth, nn.BoldCut))
	case nn.Constant:
	}
}

func (w *writer) marquardt() {
	s := w.run.Settings
	penalised := s.L2 > 0 || s.AutoL2
	w.Prose(i18n.Sentences(say("report.marquardt"), when(s.Loss == nn.CrossEntropy, say("report.weighted-jacobian")), when(penalised, say("report.diagonal"))))
	w.Equation(`(\frac{1}{N} J^{\text{T}} J ` + when(penalised, `+ λD `) + `+ μI) \text{Δ}w = −g \text{,   } w ← w + \text{Δ}w`)
	w.Prose(say("report.damping"))
	if s.AutoL2 {
		w.Prose(say("report.evidence"))
	}
}
