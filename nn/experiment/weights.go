package experiment

import "melonlab/nn"

// Param returns one value of [nn.Network.Params], without copying the rest.
func (r *Run) Param(index int) float64 {
	layer, input, unit := nn.LocateParam(r.Network.Sizes(), index)
	return r.Weight(layer, input, unit)
}

// Weight returns the weight from an input of a layer to one of its units. The
// input after the last stands for the bias.
func (r *Run) Weight(layer, input, unit int) float64 {
	l := r.Network.Layers[layer]
	if input == l.Weights.RawMatrix().Rows {
		return l.Biases.AtVec(unit)
	}
	return l.Weights.At(input, unit)
}

// Gradient is [nn.Trainer.Gradient], except that a run that has not begun stays
// so, with no point on its curve and no stop rule tested.
func (r *Run) Gradient(yield func() bool) []float64 {
	if r.Trainer.Updates() == 0 && r.unbegun == nil {
		r.unbegun, _ = r.Replay(0) // Only saved progress can fail to replay.
	}
	if r.Trainer.Updates() > 0 || r.unbegun == nil {
		r.unbegun = nil
		return r.Trainer.Gradient(yield)
	}
	if !r.unbegun.Seek(0, yield) {
		return nil
	}
	return r.unbegun.Trainer.Gradient(yield)
}
