package nn_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"

	"melonlab/nn"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// near fails unless each value is within tolerance, relatively for those above 1.
func near(t *testing.T, what string, got, want []float64, tolerance float64) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%s: %d values, want %d", what, len(got), len(want))
	}
	for i := range got {
		if !(math.Abs(got[i]-want[i]) <= tolerance*max(1, math.Abs(want[i]))) {
			t.Fatalf("%s[%d] = %v, want %v", what, i, got[i], want[i])
		}
	}
}

func newNetwork(t testing.TB, sizes []int, hidden, output nn.Activation) *nn.Network {
	t.Helper()
	net, err := nn.NewNetwork(sizes, append(slices.Repeat([]nn.Activation{hidden}, len(sizes)-2), output))
	must(t, err)
	net.Initialize(nn.Xavier, 1)
	return net
}

// randomData returns normal inputs with one-hot targets that depend on them, or
// for one output, targets of 0 and 1.
func randomData(rows, inputs, outputs int, seed uint32) nn.Data {
	random := nn.Stream(seed, nn.StreamData, 0)
	data := nn.Data{X: mat.NewDense(rows, inputs, nil), Y: mat.NewDense(rows, outputs, nil)}
	for i := range rows {
		for j := range inputs {
			data.X.Set(i, j, random.NormFloat64())
		}
		if class := int(math.Abs(2*data.X.At(i, 0))) % max(outputs, 2); class < outputs {
			data.Y.Set(i, class, 1)
		}
	}
	return data
}

// A setup is a network's shape, a table's size and how to train.
type setup struct {
	sizes          []int
	hidden, output nn.Activation // sigmoid if empty
	rows, heldOut  int
	nn.Config      // without Stops, it never stops
}

type run struct {
	*nn.Trainer
	net            *nn.Network
	train, heldOut nn.Data
}

func (s setup) start(t testing.TB) run {
	t.Helper()
	inputs, outputs := s.sizes[0], s.sizes[len(s.sizes)-1]
	r := run{
		net:   newNetwork(t, s.sizes, cmp.Or(s.hidden, nn.Sigmoid), cmp.Or(s.output, nn.Sigmoid)),
		train: randomData(s.rows, inputs, outputs, 1),
	}
	if s.heldOut > 0 {
		r.heldOut = randomData(s.heldOut, inputs, outputs, 2)
	}
	if s.Rate == nil {
		s.Rate = []float64{0.05}
	}
	s.Stops.Epochs = cmp.Or(s.Stops.Epochs, nn.Forever)
	var err error
	r.Trainer, err = nn.NewTrainer(r.net, r.train, r.heldOut, s.Config)
	must(t, err)
	return r
}

func same(t *testing.T, what string, got, want any) {
	t.Helper()
	// Printing is exact for floats, and makes NaN equal itself and nil equal empty.
	if g, w := fmt.Sprintf("%+v", got), fmt.Sprintf("%+v", want); g != w {
		t.Fatalf("%s:\n got %s\nwant %s", what, g, w)
	}
}

type epoch struct {
	count          int
	train, heldOut float64
}

// logTo makes the run append each OnEpoch call to log.
func (r run) logTo(log *[]epoch) run {
	r.OnEpoch = func(count int, train, heldOut float64) { *log = append(*log, epoch{count, train, heldOut}) }
	return r
}

func always() bool { return true }
