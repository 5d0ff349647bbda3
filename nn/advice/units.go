package advice

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"melonlab/nn"
	"melonlab/nn/problem"
)

// A sample is a forward pass over some training rows, evenly spread.
type sample struct {
	x, y   *mat.Dense
	layers []*mat.Dense
}

const (
	sampleRows = 200
	// sampleWork bounds the multiplications of the pass, and those of the search for neighbours.
	sampleWork = 1_000_000
)

// sampledRows returns the places of the sample among the training rows.
func (p patient) sampledRows() []int {
	all, inputs := p.Train.X.Dims()
	rows := make([]int, min(all, sampleRows, max(sampleWork/len(p.Start), 4), max(int(math.Sqrt(sampleWork/float64(inputs))), 1)))
	for i := range rows {
		rows[i] = i * all / len(rows)
	}
	return rows
}

func (p patient) sample() sample {
	rows := p.sampledRows()
	s := sample{x: mat.NewDense(len(rows), p.Train.X.RawMatrix().Cols, nil), y: mat.NewDense(len(rows), p.Train.Y.RawMatrix().Cols, nil)}
	for i, row := range rows {
		copy(s.x.RawRowView(i), p.Train.X.RawRowView(row))
		copy(s.y.RawRowView(i), p.Train.Y.RawRowView(row))
	}
	s.layers = p.Network.Activations(s.x)
	return s
}

// leavesPattern reports whether rows err as their nearest neighbours do. Noise does not.
func (s sample) leavesPattern() bool {
	rows, _ := s.x.Dims()
	if rows < fewRows {
		return false
	}
	outputs, together, alone := s.layers[len(s.layers)-1], 0.0, 0.0
	for i := range rows {
		nearest, least := i, math.Inf(1)
		for k := range rows {
			if distance := floats.Distance(s.x.RawRowView(i), s.x.RawRowView(k), 1); k != i && distance < least {
				nearest, least = k, distance
			}
		}
		for j, y := range s.y.RawRowView(i) {
			miss := y - outputs.At(i, j)
			together, alone = together+miss*(s.y.At(nearest, j)-outputs.At(nearest, j)), alone+miss*miss
		}
	}
	return together > 0.35*alone
}

// idle reports whether a unit with this output passes back next to no gradient:
// its slope is under 4% of the steepest.
func idle(f nn.Activation, a float64) bool {
	return f == nn.ReLU && a == 0 || f == nn.Tanh && math.Abs(a) > 0.98 || (f == nn.Sigmoid || f == nn.Softmax) && math.Abs(a-0.5) > 0.49
}

// idleUnits finds a layer in which most units are idle on nearly every row.
func (p patient) idleUnits(s sample) *Advice {
	if p.unlearned < 0.5 {
		return nil // Units saturate as they learn, too.
	}
	for l, outputs := range s.layers {
		f, count := p.Network.Layers[l].Activation, 0
		rows, units := outputs.Dims()
		for unit := range units {
			awake := 0
			for row := range rows {
				if !idle(f, outputs.At(row, unit)) {
					awake++
				}
			}
			if awake == 0 || f != nn.ReLU && awake <= rows/10 {
				count++
			}
		}
		if 2*count <= units || l == len(p.Settings.Hidden) && p.Settings.Loss == nn.CrossEntropy { // which cancels the slope
			continue
		}
		notice, remedy := problem.New("saturated-units", count, units, l+1), p.newStart()
		if p.Settings.Init == nn.Uniform || p.Settings.Init == nn.Normal {
			remedy = Remedy{Name: "small-start", Keys: "init=xavier"}
		}
		if f == nn.ReLU {
			if notice = problem.New("dead-units", count, units, l+1); p.Settings.Init != nn.Zero {
				remedy = Remedy{Name: "leaky-relu", Keys: "activation=leaky-relu"}
			}
		}
		if p.leaps() {
			remedy = p.rateTimes(p.rateFactor())
		}
		return advise(notice, remedy)
	}
	return nil
}

// identicalUnits finds a hidden layer whose units have the same weights in and
// out. They get the same updates, so they stay one unit.
func (p patient) identicalUnits() *Advice {
	const enough = 64 // inputs that agree by no accident
	for l, units := range p.Settings.Hidden {
		in, out := p.Network.Layers[l].Weights, p.Network.Layers[l+1].Weights
		same := units > 1 && constant(p.Network.Layers[l].Biases.RawVector().Data[:units])
		for i := 0; same && i < min(in.RawMatrix().Rows, enough); i++ {
			same = constant(in.RawRowView(i))
		}
		for unit := 1; same && unit < units; unit++ {
			same = slices.Equal(out.RawRowView(unit), out.RawRowView(0))
		}
		if same {
			return advise(problem.New("identical-units", units, l+1), p.newStart())
		}
	}
	return nil
}

func constant(values []float64) bool { return slices.Equal(values[1:], values[:len(values)-1]) }
