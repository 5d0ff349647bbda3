package experiment

import (
	"math"
	"slices"
	"strconv"

	"melonlab/nn"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment/key"
)

const (
	// minHoldoutRows is the smallest table whose held-out fifth says anything.
	minHoldoutRows = 50
	// Under evidenceRows the evidence takes exact rows for noise, and under penaltyRows
	// a fixed penalty outweighs them.
	evidenceRows, penaltyRows = 12, 33
	// A small table has fewer rows than smallRows, and at most smallInputs.
	smallRows, smallInputs = 500, 20
	// A table of longRows has updates to spare, and gains from steadier ones.
	longRows = 10_000
	// From wideInputs on, a step of 0.01 in each weight saturates a tanh unit.
	wideInputs = 100
)

// tableDefaults returns the keys in which a table's defaults differ from those
// of [Keys]. Links rely on them, so they never change within a link version.
func tableDefaults(table *dataset.Table) string {
	if !likeTheBooks(table) {
		return "activation=tanh&init=xavier&optimizer=adam&shuffle=1&scale=standard&target=0&" +
			sizeDefaults(table) + "&" + outputDefaults(table)
	}
	for _, i := range table.WithRole(dataset.Input) {
		if column := &table.Columns[i]; column.Kind == dataset.Number && !within(column.Cells, -1, 1) {
			return "scale=standard&" + outputDefaults(table)
		}
	}
	return outputDefaults(table)
}

// builtinDefaults holds what differs for some built-in tables. Standard scaling would blow up
// MNIST's seldom inked pixels, and the penalty clears the noise from the pictures of its weights.
var builtinDefaults = map[string]string{
	"mnist": "scale=minmax&activation=relu&hidden=48&rate=0.003&batch=64&l2=0.0005",
}

// likeTheBooks reports whether plain descent on sigmoid units suits a table: it
// is small and coded by hand, and its targets are codes from −1 to 1.
func likeTheBooks(table *dataset.Table) bool {
	coded := slices.ContainsFunc(table.Columns, func(c dataset.Column) bool { return c.Role != dataset.Ignore && c.Codes != nil })
	return coded && table.Rows() < minHoldoutRows && table.Task() == dataset.Binary && within(targetCodes(table), -1, 1)
}

// sizeDefaults returns the keys that depend on how long and how wide a table is.
func sizeDefaults(table *dataset.Table) string {
	rows, inputs, outputs := table.Rows(), len(table.InputUnits()), len(table.OutputUnits())
	units := 32
	if outputs > units/2 {
		units = 128
	}
	units = affordableUnits(units, inputs, outputs)

	rate := "0.01"
	if inputs >= wideInputs {
		rate = "0.001"
	}
	keys := "hidden=" + strconv.Itoa(units) + "&rate=" + rate
	switch {
	case rows < minHoldoutRows:
		return keys + "&batch=32&epochs=300"
	case rows < longRows:
		return keys + "&batch=32&epochs=100&holdout=0.2"
	}
	return keys + "&batch=128&epochs=30&holdout=0.2"
}

// affordableUnits cuts a layer down to the limit on weights.
func affordableUnits(units, inputs, outputs int) int {
	return max(min(units, (MaxWeights-outputs)/(inputs+1+outputs)), 1)
}

// seriesMethod suits a forecast, which has much noise and as a rule few rows.
func seriesMethod(table *dataset.Table) Method {
	const mostWork = 2 * defaultWork
	m := Method{Hidden: []int{4}, Activation: nn.Tanh, Epochs: lmEpochs}
	if m.Work(table, table.Rows()) > mostWork {
		return descentMethod(table, mostWork)
	}
	return m
}

// outputDefaults returns an output that can reach a table's targets, and its loss.
func outputDefaults(table *dataset.Table) string {
	switch task, codes := table.Task(), targetCodes(table); {
	case task == dataset.Multiclass:
		return "output=softmax&loss=cross-entropy"
	case task != dataset.Binary || !within(codes, -1, 1):
		return "output=linear&loss=squared"
	case !within(codes, 0, 1):
		return "output=tanh&loss=squared"
	case likeTheBooks(table):
		return "output=sigmoid&loss=squared"
	}
	return "output=sigmoid&loss=cross-entropy"
}

func targetCodes(table *dataset.Table) (codes []float64) {
	for _, i := range table.WithRole(dataset.Target) {
		codes = append(codes, table.Columns[i].Codes...)
	}
	return codes
}

// within reports whether all values that are not missing lie from low to high.
func within(values []float64, low, high float64) bool {
	return !slices.ContainsFunc(values, func(x float64) bool { return !math.IsNaN(x) && (x < low || x > high) })
}

// newOn returns the settings that a table of one's own starts with.
func newOn(table *dataset.Table) (e Experiment) {
	e.adopt("", table)
	e.takeDefaultMethod()
	return e
}

// refit mends the settings after an edit of the table. Targets that need another
// output get it, and then each key that was at its default takes the new one.
// Other edits move only the scaling, so that two runs differ by the edit alone.
func (e *Experiment) refit(before *dataset.Table) {
	var was, now Experiment
	was.adopt("", before.WithoutLags())
	now.adopt("", e.Table.WithoutLags())
	retarget := was.Settings.Output != now.Settings.Output
	if retarget {
		// A link to a built-in table has the older defaults, and the two sets do not mix.
		if own := newOn(before); own.Get(key.Optimizer) == e.Get(key.Optimizer) && own.Get(key.L2) == e.Get(key.L2) {
			was, now = own, newOn(e.Table)
		}
	}
	for i := range settingKeys {
		k := &settingKeys[i]
		if moves := retarget && !k.ChangesTable() && !k.inTable || k.Name == key.Scale; moves && k.format(e) == k.format(&was) {
			e.mustSetKey(k, k.format(&now))
		}
	}
	if retarget {
		e.mustSet(outputDefaults(e.Table))
	}
}
