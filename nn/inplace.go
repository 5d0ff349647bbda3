package nn

// inPlace finds the gradient of the [InPlace] order, in which errors go back
// through updated weights. A layer can only be updated once the whole batch has
// been seen, so the batch is swept again after a trial step. The first sweep
// gets the output layer right, and each further round one more layer.
type inPlace struct {
	trial *stepper
	sweep *sweep
	round int // rounds begun
}

func (t *Trainer) newInPlace() *inPlace {
	trial := newStepper(t.net.layout, t.net.layout.zeros(), t.total, &t.config)
	return &inPlace{trial: trial, sweep: t.gradientSweep(trial.params)}
}

// redoInPlace turns the textbook's gradient in t.total into the in-place one.
func (t *Trainer) redoInPlace(first, rows int) bool {
	p := t.inPlace
	for p.round == 0 || t.finish(p.sweep, first, rows) {
		if p.round == len(t.net.Layers)-1 {
			return true
		}
		p.trial.set(&t.stepper.point)
		for l := range p.trial.constants {
			p.trial.constants[l].Rate = t.rate(l)
		}
		p.trial.step(rows)
		p.sweep.reset()
		p.round++
	}
	return false
}
