package experiment

import (
	"cmp"
	"slices"
	"strconv"

	"melonlab/nn"
	"melonlab/nn/dataset"
)

// A Method is a network and a way to train it, for a table of any length.
type Method struct {
	Hidden     []int
	Activation nn.Activation
	// Init is Xavier if it is empty.
	Init nn.Init
	// Rate is Adam's. Without one the optimiser is Levenberg–Marquardt.
	Rate float64
	// Penalty is l2 times the training rows, since a prior weighs less as rows are added.
	// Without one, Levenberg–Marquardt takes it from the evidence.
	Penalty float64
	// Sparsity is l1 times the training rows, for Adam. It silences inputs that say nothing.
	Sparsity float64
	Epochs   int
}

// Work is counted in multiplications of Levenberg–Marquardt's large product, of which
// a browser makes about ten billion a second. Counts, unlike times, are the same on any machine.
const (
	// defaultWork is what a new table of up to defaultRows may take.
	defaultWork, defaultRows = 12e9, 1600
	lmEpochs, linearEpochs   = 100, 50
	// rowsPerInput is the fewest for which a wide table of numbers gets a hidden layer.
	rowsPerInput = 3
)

// Values returns the method's keys, for so many training rows.
func (m Method) Values(rows int) []Value {
	keys := "hidden=" + JoinSizes(m.Hidden, ",") + "&activation=" + string(m.Activation) +
		"&init=" + string(cmp.Or(m.Init, nn.Xavier)) + "&epochs=" + strconv.Itoa(m.Epochs)
	perRow := func(x float64) string { return strconv.FormatFloat(x/float64(max(rows, 1)), 'g', 2, 64) }
	l2 := perRow(m.Penalty)
	switch {
	case m.Rate > 0:
		keys += "&optimizer=adam&rate=" + dataset.FormatNumber(m.Rate) + "&l2=" + l2 + "&l1=" + perRow(m.Sparsity)
	case m.Penalty > 0:
		keys += "&optimizer=lm&l2=" + l2
	default:
		keys += "&optimizer=lm&l2=auto"
	}
	return mustParse(keys)
}

// Work estimates that of training on so many rows of a table.
func (m Method) Work(table *dataset.Table, rows int) float64 {
	sizes := Setup{Table: table, Settings: Settings{Hidden: m.Hidden}}.Sizes()
	return float64(m.Epochs) * epochWork(sizes, m.Rate == 0, rows)
}

func epochWork(sizes []int, lm bool, rows int) float64 {
	const rowOverhead = 1000
	weights, n := float64(nn.CountParams(sizes)), float64(rows)
	if !lm {
		return n * (4*weights + rowOverhead)
	}
	// JᵀJ has a row of J for each output of each row, and is then inverted.
	return n*float64(sizes[len(sizes)-1])*(weights*weights+2*rowOverhead) + weights*weights*weights
}

// DefaultMethod returns the one that a new table gets; docs/learning.md has the rules. Of the cells it reads
// only the training rows' inputs. Links spell its keys out, so unlike [tableDefaults] it may change.
func (s Setup) DefaultMethod() Method {
	table := s.Table
	if table.Lags > 0 {
		return seriesMethod(table)
	}
	rows, inputs := trainingRows(table), len(table.InputUnits())
	budget := defaultWork * max(1, float64(rows)/defaultRows)
	// With so few rows to an input, as in spectra, hidden units learn only the noise.
	if linear := (Method{Activation: nn.Tanh, Epochs: linearEpochs}); table.Task() == dataset.Regression &&
		table.Rows() >= evidenceRows && inputs > smallInputs && rows < rowsPerInput*inputs && linear.Work(table, rows) <= budget {
		return linear
	}
	// Levenberg–Marquardt is much the best on smooth functions. Many noisy inputs to a class are another matter.
	smooth := table.Task() == dataset.Regression || inputs <= 2 && table.Rows() >= minHoldoutRows
	if smooth && table.Rows() >= evidenceRows && table.Rows() < longRows {
		if m, found := s.smoothMethod(budget); found {
			return m
		}
	}
	return descentMethod(table, budget)
}

// smoothMethod trains by Levenberg–Marquardt, on as many units as a budget of work allows.
func (s Setup) smoothMethod(budget float64) (m Method, found bool) {
	table, numbers := s.Table, s.Table.Task() == dataset.Regression
	m, sizes := Method{Activation: nn.Tanh, Epochs: lmEpochs}, []int{12, 8, 6, 4}
	if numbers {
		// Units that all start near a straight line may stay there, and the evidence then takes a wave for noise.
		m.Init, sizes = nn.NguyenWidrow, []int{16, 12, 8, 6, 4}
	}
	for _, units := range sizes {
		m.Hidden = []int{units}
		// A short table gains little from more than 8 units, and a search trains it ten times over.
		work := m.Work(table, trainingRows(table))
		if fits := work <= budget && (units <= 8 || table.Rows() >= smallRows || numbers && work <= budget/6); !fits {
			continue
		}
		// A few SiLU units make a product or a square, and carry a trend on. Having no bound, they answer a far outlier wildly.
		if numbers && !s.hasOutlier() {
			m.Activation = nn.SiLU
		}
		return m, true
	}
	return Method{}, false
}

// hasOutlier reports whether a training row has an input far from the others'.
func (s Setup) hasOutlier() bool {
	const deviations = 8
	return slices.ContainsFunc(dataset.Fit(s.Table, s.Parts().Train, dataset.Standard).In, func(c dataset.Coding) bool {
		return max(c.Max-c.Offset, c.Offset-c.Min) > deviations*c.Spread
	})
}

// descentMethod trains by Adam, for fewer epochs if they would pass a budget of work.
func descentMethod(table *dataset.Table, budget float64) Method {
	const leastEpochs = 30
	inputs, outputs := len(table.InputUnits()), len(table.OutputUnits())
	m := Method{Hidden: []int{32}, Activation: nn.ReLU, Rate: 0.003, Penalty: 2, Epochs: 200}
	switch small := table.Rows() < smallRows && inputs <= smallInputs; {
	case outputs > 16:
		m.Hidden[0] = 128
	case small && table.Rows() < penaltyRows && outputs <= 4:
		m.Hidden[0], m.Rate = 8, 0.01
	case small: // Few enough units to be drawn one by one.
		m.Hidden[0], m.Rate = 16, 0.01
	case table.Rows() >= longRows:
		m.Hidden[0], m.Epochs = 64, leastEpochs
	}
	if inputs >= wideInputs {
		m.Rate = 0.001
	}
	if table.Rows() < penaltyRows {
		m.Activation, m.Penalty, m.Epochs = nn.Tanh, 0, 300
	}
	m.Hidden[0] = affordableUnits(m.Hidden[0], inputs, outputs)
	if work := m.Work(table, trainingRows(table)); work > budget {
		m.Epochs = max(int(float64(m.Epochs)*budget/work)/10*10, leastEpochs)
	}
	return m
}

// trainingRows returns about how many a new table has.
func trainingRows(table *dataset.Table) int {
	if table.Rows() < minHoldoutRows {
		return table.Rows()
	}
	return table.Rows() * 4 / 5
}

// takeDefaultMethod follows adopt, for a table that the user has chosen.
func (e *Experiment) takeDefaultMethod() {
	if generatedDefaults(e.Data) == "" && builtinDefaults[e.Data] == "" && !likeTheBooks(e.Table) {
		e.mustSetValues(e.DefaultMethod().Values(trainingRows(e.Table)))
	}
	// From so many cells, single precision is a fifth faster or more, and fits as well.
	const singleCells = 100_000
	if e.Settings.Optimizer == nn.Adam && e.Table.Rows()*len(e.Table.InputUnits()) >= singleCells {
		e.Settings.Precision = nn.Single
	}
}

// WithBuiltin returns the experiment on a built-in table, with the settings that it would get as
// one's own. The data key alone gives those that links have always had.
func (e Experiment) WithBuiltin(name string, fetch dataset.Fetch) (Experiment, error) {
	if name == e.Data {
		return e, nil
	}
	table, err := namedTable(name, fetch)
	if err != nil {
		return Experiment{}, err
	}
	e.adopt(name, table)
	e.takeDefaultMethod()
	return e.checked()
}

// WithMethod returns the experiment, restarted, with a method for so many training rows. The other training
// keys go back to what suits the table, except for the seed, a scaling and those that split it.
func (e Experiment) WithMethod(m Method, rows int) (Experiment, error) {
	const plain = "shuffle=1&schedule=constant&l1=0&target=0&patience=0&validation=0&biases=learn&order=textbook"
	values := mustParse(plain + "&" + outputDefaults(e.Table) + "&rate=0.01&batch=" + batchFor(rows))
	if e.Settings.Scale == dataset.None {
		e.Settings.Scale = dataset.Standard
	}
	e.Start = nil
	return e.Restarted().WithValues(append(values, m.Values(rows)...))
}

func batchFor(rows int) string {
	if rows >= longRows*4/5 {
		return "128"
	}
	return "32"
}
