package nn

// MaxContributions is how many of a batch's rows have their gradients noted one by one.
const MaxContributions = 128

// A Record holds the numbers of one update. Vectors over the weights and biases
// are in the order of [Network.Params].
type Record struct {
	Update int   // how many updates came before this one
	Rows   []int // the batch: indices into the training data, in the order taken

	// One row's way through the network. It need not be in the batch.
	Row             int
	Inputs, Targets []float64
	Layers          []LayerRecord
	RowLoss         float64
	RowGradient     []float64

	Loss     float64   // the mean over the batch
	Gradient []float64 // the mean over the batch; fixed biases have one too
	Penalty  []float64 // λ₂w + λ₁ sign w, which the optimiser adds to Gradient; empty without penalties
	// Contributions holds, for each of [RecordOptions.Params], the own gradient of
	// each of Rows, up to [MaxContributions]. Their mean is that weight's Gradient.
	Contributions [][]float64

	Rate                      []float64 // for each layer, after the schedule
	MemoryBefore, MemoryAfter Memory

	Before []float64
	// Backward are the weights that carried the errors back: Before, or in the
	// InPlace order the updated ones. The first layer's carry none.
	Backward []float64
	// Stepped is what the optimiser made of Before, and need not be finite.
	Stepped []float64
	// After is what [Trainer.Run] leaves. It is Stepped, unless divergence, the
	// bold driver or patience then goes back to earlier weights.
	After []float64
}

// A LayerRecord holds one row's values in one layer, by unit.
type LayerRecord struct {
	Z []float64 // the weighted sum, with the bias
	A []float64 // f(z)
	// Slope is f′(z). For softmax it is ∂aⱼ/∂zⱼ = aⱼ(1 − aⱼ), and δ has other terms too.
	Slope []float64
	// Error is ∂loss/∂a: a − y at the output, and Σ w·δ over the layer above
	// elsewhere. It is empty for a cross-entropy output, whose δ is found directly.
	Error []float64
	Delta []float64 // δ = ∂loss/∂z
}
