package kernel

// A Formula is a loop over the elements of equally shaped matrices. Each is
// written once, as a Go function that names its operands and then loops; the
// generator translates that same source into vector instructions.
//
// A product that is then added stands in float64(…). That forbids a fused
// multiply-add, which rounds differently and which only some processors have.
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
	SiLU
	SiLUBack
	Sin
	SinBack
	Step
	Copy
	ShiftedExp
	Divide
	Multiply
	SoftmaxBack
	Squared
	SigmoidCrossEntropy
	SoftmaxCrossEntropy
	SoftmaxCrossEntropyBack
	SumOfSquares
	Penalty
	SGD
	Momentum
	Nesterov
	Adagrad
	RMSProp
	Adam
)

const maxOperands = 5

type operands = *[maxOperands][]float64

// lanes is a sum in the order of a vector's two lanes, which take the terms in turn.
type lanes struct{ next, other float64 }

func (s lanes) plus(term float64) lanes { return lanes{s.other, s.next + float64(term)} }

func (s lanes) total() float64 { return s.next + s.other }

var formulas = [...]func(operands, *Constants) lanes{
	Sigmoid:                 sigmoid,
	SigmoidBack:             sigmoidBack,
	Tanh:                    tanh,
	TanhBack:                tanhBack,
	ReLU:                    relu,
	ReLUBack:                reluBack,
	LeakyReLU:               leakyReLU,
	LeakyReLUBack:           leakyReLUBack,
	SiLU:                    silu,
	SiLUBack:                siluBack,
	Sin:                     sin,
	SinBack:                 sinBack,
	Step:                    unitStep,
	Copy:                    identity,
	ShiftedExp:              shiftedExp,
	Divide:                  divide,
	Multiply:                multiply,
	SoftmaxBack:             softmaxBack,
	Squared:                 squared,
	SigmoidCrossEntropy:     sigmoidCrossEntropy,
	SoftmaxCrossEntropy:     softmaxCrossEntropy,
	SoftmaxCrossEntropyBack: softmaxCrossEntropyBack,
	SumOfSquares:            sumOfSquares,
	Penalty:                 penalty,
	SGD:                     sgd,
	Momentum:                momentum,
	Nesterov:                nesterov,
	Adagrad:                 adagrad,
	RMSProp:                 rmsProp,
	Adam:                    adam,
}
