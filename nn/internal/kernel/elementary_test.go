package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// samples returns numbers of both signs and every magnitude up to limit.
func samples(limit float64) []float64 {
	random := rand.New(rand.NewPCG(3, 4))
	values := []float64{0, limit, -limit, 1e-300}
	for range 10000 {
		x := limit * math.Pow(1e-8/limit, random.Float64())
		values = append(values, x, -x)
	}
	return values
}

func TestElementaryFunctionsAgainstMath(t *testing.T) {
	for _, test := range []struct {
		name      string
		got, want func(float64) float64
		limit     float64
		floor     float64 // errors are relative to the result, or to this if it is larger
	}{
		{"exp", exp, math.Exp, 690, 0},
		{"logistic", logistic, func(z float64) float64 { return 1 / (1 + math.Exp(-z)) }, 690, 0},
		{"tanh", hyperbolicTangent, math.Tanh, 1e300, 0},
		{"log1p", func(x float64) float64 { return log1p(math.Abs(x)) }, func(x float64) float64 { return math.Log1p(math.Abs(x)) }, 1e6, 0},
		{"small sin", func(x float64) float64 { return sine(x, 0) }, math.Sin, 1.5, 0},
		{"sin", func(x float64) float64 { return sine(x, 0) }, math.Sin, 1e8, 1},
		{"cos", func(x float64) float64 { return sine(x, 0.5) }, math.Cos, 1e8, 1},
	} {
		for _, x := range samples(test.limit) {
			if got, want := test.got(x), test.want(x); !(math.Abs(got-want) <= 1e-15*max(math.Abs(want), test.floor)) {
				t.Fatalf("%s(%v) = %v, want %v", test.name, x, got, want)
			}
		}
	}
}

func activate(f Formula, z []float64) []float64 {
	a := make([]float64, len(z))
	p := NewProgram(1)
	p.Apply(f, nil, Vector(a), Vector(z))
	p.Run(0, 1)
	return a
}

// The page predicts without SIMD what the worker trained with it.
func TestActivationsMatchTheirTwinsExactly(t *testing.T) {
	z := samples(math.MaxFloat64 / 4)
	z = append(z, samples(30)...)
	for _, f := range []Formula{Sigmoid, Tanh, ReLU, LeakyReLU, SiLU, Sin} {
		want := make([]float64, len(z))
		formulas[f](&[maxOperands][]float64{want, z}, nil)
		for i, got := range activate(f, z) {
			if got != want[i] || math.Abs(got) > max(1, math.Abs(z[i])) {
				t.Fatalf("formula %d of %v = %v, plain twin's = %v", f, z[i], got, want[i])
			}
		}
		if a := activate(f, []float64{math.NaN(), 0}); !math.IsNaN(a[0]) {
			t.Errorf("formula %d hides a NaN as %v", f, a[0])
		}
	}
}

func TestSaturationIsExact(t *testing.T) {
	z := []float64{-710, math.Inf(-1), 710, math.Inf(1)}
	if a := activate(Sigmoid, z); !slices.Equal(a, []float64{0, 0, 1, 1}) {
		t.Errorf("sigmoid = %v", a)
	}
	if a := activate(Tanh, z); !slices.Equal(a, []float64{-1, -1, 1, 1}) {
		t.Errorf("tanh = %v", a)
	}
}

func TestIdleMemoryNeverTurnsSubnormal(t *testing.T) {
	velocity, squares := []float64{1e-250, -1e-250}, []float64{1e-306, 1e-306}
	p := NewProgram(1)
	p.Apply(Adam, new(Constants), NewMatrix(1, 2), NewMatrix(1, 2), NewMatrix(1, 2), Vector(velocity), Vector(squares))
	for range 10000 {
		p.Run(0, 1)
	}
	for _, v := range append(velocity, squares...) {
		if v != 0 && math.Abs(v) < 0x1p-1022 {
			t.Errorf("%v is subnormal", v)
		}
	}
}
