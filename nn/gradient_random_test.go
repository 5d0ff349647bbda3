package nn_test

import (
	"fmt"
	"testing"

	"melonlab/nn"
)

// Each network has its own depth, widths, rows and mix of activations.
func TestGradientsOfRandomNetworks(t *testing.T) {
	for seed := range uint32(150) {
		random := nn.Stream(seed, 0, 0)
		sizes := []int{1 + random.IntN(9), 1 + random.IntN(9)}
		activations := []nn.Activation{[]nn.Activation{nn.Sigmoid, nn.Softmax, nn.Tanh, nn.Linear}[random.IntN(4)]}
		config := nn.Config{Rate: []float64{1}, Loss: nn.Squared}
		if output := activations[0]; (output == nn.Sigmoid || output == nn.Softmax) && random.IntN(2) == 0 {
			config.Loss = nn.CrossEntropy
		}
		for range random.IntN(5) {
			sizes = append(sizes, 1+random.IntN(9))
			activations = append([]nn.Activation{hiddenActivations[random.IntN(len(hiddenActivations))]}, activations...)
		}
		t.Run(fmt.Sprint(seed, sizes, activations, config.Loss), func(t *testing.T) {
			net, err := nn.NewNetwork(sizes, activations)
			must(t, err)
			params := net.Params()
			for i := range params {
				params[i] = 0.5 * random.NormFloat64()
			}
			must(t, net.SetParams(params))
			data := randomData(1+random.IntN(90), sizes[0], sizes[len(sizes)-1], seed)
			trainer, err := nn.NewTrainer(net, data, nn.Data{}, config)
			must(t, err)
			want := centralDifferences(t, net, func(net *nn.Network) float64 { return definedLoss(net, data, config.Loss) })
			near(t, "gradient", trainer.Gradient(nil), want, 1e-7)
		})
	}
}
