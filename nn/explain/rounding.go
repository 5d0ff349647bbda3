package explain

import (
	"math"
	"strconv"
	"strings"
)

// A precision is how finely a student rounds, judged by one answer.
type precision struct{ decimals, significant int }

func precisionOf(text string) precision {
	mantissa, power, _ := strings.Cut(strings.ToLower(text), "e")
	exponent, _ := strconv.Atoi(power)
	whole, decimals, _ := strings.Cut(mantissa, ".")
	return precision{len(decimals) - exponent, len(strings.TrimLeft(whole+decimals, "+-0"))}
}

// atLeast takes 0.4 for 0.40, and 0 for 0.0000, or nearly anything would pass.
func (p precision) atLeast(answer float64) precision {
	const decimals, decimalsOfZero, significant, huge = 2, 4, 3, 1e6
	switch {
	case answer == 0:
		p.decimals = max(p.decimals, decimalsOfZero)
	case math.Abs(answer) < huge:
		p.decimals = max(p.decimals, decimals)
	}
	p.significant = max(p.significant, significant)
	return p
}

func (p precision) unit() float64 { return math.Pow10(-p.decimals) }

// round returns how far x may be off once the student has rounded it, to decimals
// or to significant digits, if it was off by so much before.
func (p precision) round(x, off float64) float64 {
	unit := p.unit()
	if x != 0 {
		unit = max(unit, math.Pow10(int(math.Floor(math.Log10(math.Abs(x))))+1-p.significant))
	}
	if off == 0 {
		return math.Abs(math.Remainder(x, unit))
	}
	return off + unit/2
}

// A rounding carries a student's possible errors through the formulas.
type rounding struct {
	*working
	precision
	digits int             // to which the givens are printed
	known  map[ref]float64 // how far off the answers accepted so far are
	memo   map[ref]float64
}

// margin returns how far off an answer for r may be: by a unit in its last digit,
// and by what rounding on the way to it can have done.
func (w *working) margin(r ref, p precision, digits int, known map[ref]float64) float64 {
	const floatNoise = 1e-12
	c := rounding{w, p, digits, known, map[ref]float64{}}
	carried := c.carried(r)
	if math.IsNaN(carried) || math.IsInf(carried, 0) { // a formula that rounding can take out of its domain
		carried = 0
	}
	return carried + 0.99*p.unit() + floatNoise*math.Abs(w.value(r))
}

// carried returns the error that r's formula inherits from its numbers.
func (c rounding) carried(r ref) float64 {
	if r.kind == kindMeanGradient { // The other rows are taken to fare as this one does.
		_, unit := c.ends(r)
		return max(c.carried(r.as(kindRowGradient)), c.carried(ref{kindDelta, r.layer, unit})) + c.unit()/2
	}
	_, off := c.bound(c.formula(r))
	return off
}

// bound returns a formula's value, and how far off the student's may be.
func (c rounding) bound(e *expr) (value, off float64) {
	switch e.op {
	case opConstant:
		return e.value, 0
	case opQuantity:
		return e.value, c.ofQuantity(e)
	}
	values, offs := make([]float64, len(e.args)), make([]float64, len(e.args))
	for i, arg := range e.args {
		if values[i], offs[i] = c.bound(arg); e.op == opSum && arg.op >= opProduct {
			offs[i] = c.round(values[i], offs[i]) // Terms are written down before they are added.
		}
	}
	value = e.apply(values)
	for i, x := range values {
		if e.op == opSum {
			off += offs[i]
			continue
		}
		worst := 0.0
		for _, values[i] = range []float64{x - offs[i], x + offs[i]} {
			if change := math.Abs(e.apply(values) - value); change > worst {
				worst = change
			}
		}
		values[i], off = x, off+worst
	}
	return value, off
}

func (c rounding) ofQuantity(e *expr) float64 {
	if off, ok := c.known[e.ref]; ok {
		return off
	}
	if off, ok := c.memo[e.ref]; ok {
		return off
	}
	if e.ref.kind == 0 || c.isGiven(e.ref) {
		printed, _ := strconv.ParseFloat(Format(e.value, c.digits), 64)
		return math.Abs(printed - e.value)
	}
	c.memo[e.ref] = c.round(e.value, c.carried(e.ref))
	return c.memo[e.ref]
}
