package decisionmap

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"melonlab/nn"
	"melonlab/nn/experiment"
)

// A Unit is a hidden unit. Both numbers count from 0.
type Unit struct{ Layer, Index int }

// maxTile is the most samples along a side of a unit's map, among others.
const maxTile = 32

// PaintUnits returns a square map of each unit's output, one below the other.
// That of a curve is the area under the output. A unit with no bounds of its own
// is scaled to its largest output. work and yield are as in [Plane.Paint].
func (p Plane) PaintUnits(run *experiment.Run, units []Unit, work int, yield func() bool) (_ Image, done bool) {
	const perTile = 150
	most := maxTile
	if len(units) == 1 {
		most = maxSide / 2
	}
	side := min(max(int(math.Sqrt(float64(work/(sampleWork(run)+perTile*len(units))))), minSide), most)
	height := side
	if p.IsCurve() {
		side, height = most, 1
	}
	samples := side * height
	outputs := make([]float64, len(units)*samples)
	done = p.sample(run, side, height, yield, func(at int, inputs *mat.Dense) {
		layers := run.Network.Activations(inputs)
		for u, unit := range units {
			layer := layers[unit.Layer].RawMatrix()
			for i := range layer.Rows {
				outputs[u*samples+at+i] = layer.Data[i*layer.Stride+unit.Index]
			}
		}
	})
	image := newImage(side, side*len(units))
	for u, unit := range units {
		values, scale := outputs[u*samples:][:samples], 1.0
		if f := run.Network.Layers[unit.Layer].Activation; f == nn.ReLU || f == nn.LeakyReLU || f == nn.SiLU || f == nn.Linear {
			scale = 1 / floats.Norm(values, math.Inf(1))
		}
		for i := range side * side {
			value := scale * values[i%samples]
			if height == 1 {
				value = area(value, i/side, side)
			}
			image.Classes[u*side*side+i], image.Shades[u*side*side+i] = inkOf(value)
		}
	}
	return image, done
}

// area returns how much of a row of a tile lies between 0, at its middle, and
// value. It has value's sign.
func area(value float64, row, side int) float64 {
	const fill = 0.7 // of the tile's height, which leaves a margin
	half := float64(side) / 2
	top := half - float64(row)
	clamp := func(y float64) float64 { return min(max(y, top-1), top) }
	return clamp(fill*half*value) - clamp(0)
}
