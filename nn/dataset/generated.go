package dataset

import (
	"math"
	"math/rand/v2"
	"slices"
)

// A shape makes the rows of a generated table. Its inputs lie within about ±2,
// and a number target within ±1, so that neither needs scaling. Links rely on
// each shape, and on the order in which it draws.
type shape struct {
	name    string
	inputs  int
	classes []string // nil for a number target
	// truth holds the targets of a truth table, which has no row function.
	truth []float64
	// row returns a row without its noise. Classes take turns, and u and v are
	// uniform from 0 to 1.
	row func(turn int, u, v float64) (x1, x2, y float64)
}

var shapes = []shape{
	{name: "xor", inputs: 2, classes: []string{"0", "1"}, truth: []float64{0, 1, 1, 0}},
	{name: "and", inputs: 2, classes: []string{"0", "1"}, truth: []float64{0, 0, 0, 1}},
	{name: "xor-cloud", inputs: 2, classes: []string{"A", "B"}, row: func(turn int, u, v float64) (x1, x2, y float64) {
		a, b := turn%2, turn/2%2
		return float64(2*a-1) * (0.2 + 1.7*u), float64(2*b-1) * (0.2 + 1.7*v), float64(a ^ b)
	}},
	{name: "circle", inputs: 2, classes: []string{"A", "B"}, row: func(turn int, u, v float64) (x1, x2, y float64) {
		if turn%2 == 0 {
			return polar(1.4+0.5*u, v, 0)
		}
		return polar(0.9*math.Sqrt(u), v, 1)
	}},
	{name: "blobs", inputs: 2, classes: []string{"A", "B", "C"}, row: func(turn int, u, v float64) (x1, x2, y float64) {
		x1, x2, y = polar(1.15, 0.25+float64(turn%3)/3, turn%3)
		dx1, dx2, _ := polar(0.3*math.Sqrt(-2*math.Log(1-u)), v, 0) // Box–Muller
		return x1 + dx1, x2 + dx2 - 0.25, y
	}},
	{name: "moons", inputs: 2, classes: []string{"A", "B"}, row: func(turn int, u, v float64) (x1, x2, y float64) {
		x1, x2, y = polar(1.1+0.2*v, u/2, turn%2)
		side := 1 - 2*y
		return side * (x1 - 0.6), side * (x2 - 0.25), y
	}},
	{name: "spiral", inputs: 2, classes: []string{"A", "B"}, row: func(turn int, u, _ float64) (x1, x2, y float64) {
		along := math.Sqrt(0.02 + 0.98*u) // spreads the points evenly along the arm
		return polar(2*along, 1.5*along+float64(turn%2)/2, turn%2)
	}},
	{name: "sine", inputs: 1, row: func(_ int, u, _ float64) (x1, x2, y float64) {
		return 4*u - 2, 0, math.Sin(2.5 * (4*u - 2))
	}},
	{name: "surface", inputs: 2, row: func(_ int, u, v float64) (x1, x2, y float64) {
		x1, x2 = 4*u-2, 4*v-2
		return x1, x2, math.Sin(1.5*x1) * math.Cos(1.5*x2)
	}},
}

func polar(radius, turns float64, class int) (x1, x2, y float64) {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return radius * cos, radius * sin, float64(class)
}

// Generated returns the names of the tables that [Generate] makes.
func Generated() []string {
	names := make([]string, len(shapes))
	for i := range shapes {
		names[i] = shapes[i].name
	}
	return names
}

// IsRandom reports whether the named table is generated at random, and so has a
// size and noise.
func IsRandom(name string) bool {
	i := slices.Index(Generated(), name)
	return i >= 0 && shapes[i].row != nil
}

// Generate returns one of the [Generated] tables. Noise is the standard deviation
// added to a number target, or else to the inputs. More rows keep the first ones,
// and more noise moves the same points further.
func Generate(name string, rows int, noise float64, random *rand.Rand) *Table {
	s := &shapes[slices.Index(Generated(), name)]
	x1, x2 := Column{Name: "x1", Kind: Number, Role: Input}, Column{Name: "x2", Kind: Number, Role: Input}
	y := Column{Name: "y", Kind: Category, Role: Target, Categories: s.classes}
	if s.row == nil {
		x1.Cells, x2.Cells, y.Cells, rows = []float64{0, 0, 1, 1}, []float64{0, 1, 0, 1}, s.truth, 0
	}
	for turn := range rows {
		a, b, target := s.row(turn, random.Float64(), random.Float64())
		if s.classes == nil {
			target += noise * random.NormFloat64()
		} else {
			a, b = a+noise*random.NormFloat64(), b+noise*random.NormFloat64()
		}
		x1.Cells, x2.Cells, y.Cells = append(x1.Cells, thousandths(a)), append(x2.Cells, thousandths(b)), append(y.Cells, thousandths(target))
	}
	if s.classes == nil {
		y.Kind = Number
	}
	return &Table{Source: name, Columns: append([]Column{x1, x2}[:s.inputs], y)}
}

// thousandths keeps cells readable, and hides a processor's last-bit differences.
func thousandths(x float64) float64 { return math.Round(1000*x)/1000 + 0 } // + 0 turns −0 into 0
