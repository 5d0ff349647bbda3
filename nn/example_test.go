package nn_test

import (
	"fmt"
	"log"

	"gonum.org/v1/gonum/mat"

	"melonlab/nn"
)

// A network with one hidden layer learns exclusive or.
func Example() {
	xor := nn.Data{
		X: mat.NewDense(4, 2, []float64{0, 0, 0, 1, 1, 0, 1, 1}),
		Y: mat.NewDense(4, 1, []float64{0, 1, 1, 0}),
	}
	net, err := nn.NewNetwork([]int{2, 4, 1}, []nn.Activation{nn.Tanh, nn.Sigmoid})
	if err != nil {
		log.Fatal(err)
	}
	net.Initialize(nn.Xavier, 1)
	trainer, err := nn.NewTrainer(net, xor, nn.Data{}, nn.Config{
		Loss:      nn.CrossEntropy,
		Optimizer: nn.Adam,
		Rate:      []float64{0.1},
		Stops:     nn.Stops{Epochs: 1000, Target: 0.01},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("stopped by", trainer.Train())
	fmt.Printf("%.1f\n", net.Predict(xor.X).RawMatrix().Data)
	// Output:
	// stopped by target
	// [0.0 1.0 1.0 0.0]
}

// mazur sets up Matt Mazur's "A Step by Step Backpropagation Example".
func mazur() *nn.Trainer {
	net, err := nn.NewNetwork([]int{2, 2, 2}, []nn.Activation{nn.Sigmoid, nn.Sigmoid})
	if err != nil {
		log.Fatal(err)
	}
	if err := net.SetParams([]float64{0.15, 0.25, 0.2, 0.3, 0.35, 0.35, 0.4, 0.5, 0.45, 0.55, 0.6, 0.6}); err != nil {
		log.Fatal(err)
	}
	data := nn.Data{X: mat.NewDense(1, 2, []float64{0.05, 0.1}), Y: mat.NewDense(1, 2, []float64{0.01, 0.99})}
	trainer, err := nn.NewTrainer(net, data, nn.Data{}, nn.Config{
		Rate: []float64{0.5}, FixedBiases: true, Stops: nn.Stops{Epochs: 10000},
	})
	if err != nil {
		log.Fatal(err)
	}
	return trainer
}

func ExampleTrainer_Record() {
	record := mazur().Record(0)
	fmt.Printf("loss %.9f\n", record.Loss)
	fmt.Printf("output δ %.9f\n", record.Layers[1].Delta)
	fmt.Printf("w1 %.2f → %.9f\n", record.Before[0], record.After[0])
	// Output:
	// loss 0.298371109
	// output δ [0.138498562 -0.038098237]
	// w1 0.15 → 0.149780716
}

// A run that is saved and restored ends where an unbroken one does.
func ExampleTrainer_Restore() {
	first, second := mazur(), mazur()
	first.Run(1234, nil)
	if err := second.Restore(first.State()); err != nil {
		log.Fatal(err)
	}
	first.Train()
	second.Train()
	a, _ := first.Loss()
	b, _ := second.Loss()
	fmt.Printf("%d updates, loss %.7f, equal: %v\n", second.Updates(), b, a == b)
	// Output: 10000 updates, loss 0.0000351, equal: true
}
