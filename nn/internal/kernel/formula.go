package kernel

import "math"

// A Formula is a loop over the elements of equally shaped matrices. Each is
// written once, as a Go function that names its operands and then loops; the
// generator translates that same source into vector instructions.
type Formula int

// The formulas. Their functions say what the operands are.
const (
	Sigmoid Formula = iota
	SigmoidBack
	Tanh
	TanhBack
	ReLU
	ReLUBack
	LeakyReLU
	LeakyReLUBack
	Sin
	SinBack
	Copy
	ShiftedExp
	Divide
	Multiply
	SoftmaxBack
	Squared
	SigmoidCrossEntropy
	SoftmaxCrossEntropy
	SoftmaxCrossEntropyBack
	Penalty
	SGD
	Momentum
	Nesterov
	Adagrad
	RMSProp
	Adam
)

type operands [maxOperands][]float64

var formulas = [...]func(operands, *Constants) float64{
	Sigmoid:                 sigmoid,
	SigmoidBack:             sigmoidBack,
	Tanh:                    tanh,
	TanhBack:                tanhBack,
	ReLU:                    relu,
	ReLUBack:                reluBack,
	LeakyReLU:               leakyReLU,
	LeakyReLUBack:           leakyReLUBack,
	Sin:                     sin,
	SinBack:                 sinBack,
	Copy:                    identity,
	ShiftedExp:              shiftedExp,
	Divide:                  divide,
	Multiply:                multiply,
	SoftmaxBack:             softmaxBack,
	Squared:                 squared,
	SigmoidCrossEntropy:     sigmoidCrossEntropy,
	SoftmaxCrossEntropy:     softmaxCrossEntropy,
	SoftmaxCrossEntropyBack: softmaxCrossEntropyBack,
	Penalty:                 penalty,
	SGD:                     sgd,
	Momentum:                momentum,
	Nesterov:                nesterov,
	Adagrad:                 adagrad,
	RMSProp:                 rmsProp,
	Adam:                    adam,
}

// Besides these two, a formula may call min, max, and the functions of package
// math that the generator has a vector form of.

func logistic(z float64) float64 { return 1 / (1 + math.Exp(-z)) }

func pick(condition bool, yes, no float64) float64 {
	if condition {
		return yes
	}
	return no
}
