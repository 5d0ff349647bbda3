package ownnetwork

import (
	"slices"

	"melonlab/nn"
	"melonlab/nn/dataset"
	"melonlab/nn/experiment"
	"melonlab/nn/experiment/key"
)

// maxListed is the most numbers of an experiment that are put in a Sheet.
const maxListed = 400

// SheetOf returns the sheet of a small experiment on numbers with given weights,
// and for any other an example to type over.
func SheetOf(e experiment.Experiment) Sheet {
	table, sizes := e.Table, e.Sizes()
	inputs, targets := cellsOf(table, dataset.Input), cellsOf(table, dataset.Target)
	if e.Start == nil || len(e.Start)+table.Rows()*len(table.Columns) > maxListed || table.Rows() == 0 ||
		len(inputs) != sizes[0] || len(targets) != sizes[len(sizes)-1] || slices.Min(sizes) == 0 {
		example := Sheet{Sizes: "2-2-1", Rate: "0.5", Inputs: "1 0.5", Targets: "1"}
		copy(example.Weights[:], []string{"0.2 -0.3\n0.4 0.1", "-0.3 0.2"})
		copy(example.Biases[:], []string{"-0.4 0.2", "0.1"})
		return example.asExample()
	}
	s := Sheet{
		Sizes: experiment.JoinSizes(sizes, "-"), Rate: e.Get(key.Rate), FixedBiases: e.Settings.FixedBiases,
		method: methodOf(e), Inputs: format(transposed(inputs)), Targets: format(transposed(targets)),
	}
	for layer := range len(sizes) - 1 {
		rows := slices.Collect(slices.Chunk(e.Start[nn.CountParams(sizes[:layer+1]):nn.CountParams(sizes[:layer+2])], sizes[layer+1]))
		s.Weights[layer], s.Biases[layer] = format(transposed(rows[:sizes[layer]])), format(rows[sizes[layer]:])
	}
	if e.HasPresetTable() {
		return s.asExample()
	}
	return s
}

// methodOf returns the settings that the user has chosen, and that a sheet has no field for.
func methodOf(e experiment.Experiment) (method []experiment.Value) {
	for _, k := range experiment.Keys {
		hasField := slices.Contains([]string{key.Hidden, key.Rate, key.Biases}, k.Name)
		ofExample := e.HasPresetTable() && e.Get(k.Name) == e.AsPreset().Get(k.Name)
		if k.Effect != experiment.Shows && !k.ChangesTable() && !hasField && !ofExample {
			method = append(method, experiment.Value{Key: k.Name, Text: e.Get(k.Name)})
		}
	}
	return method
}

func (s *Sheet) asExample() Sheet {
	s.example = map[string]string{}
	s.exampleSizes, _ = s.sizes()
	for field, text := range s.fields() {
		if field != sizesField && field != rateField && *text != "" {
			s.example[field] = *text
		}
	}
	return *s
}

func (s *Sheet) fields() map[string]*string {
	fields := map[string]*string{sizesField: &s.Sizes, rateField: &s.Rate, inputsField: &s.Inputs, targetsField: &s.Targets}
	for layer := range s.Weights {
		fields[weightsField(layer)], fields[biasesField(layer)] = &s.Weights[layer], &s.Biases[layer]
	}
	return fields
}

// enter takes what is typed in a field, and returns the other fields that this changes.
// Under other sizes the example's numbers go: one that still fitted, such as a
// single bias, would slip into the user's network.
func (s *Sheet) enter(field, text string) (changed map[string]string) {
	fields := s.fields()
	*fields[field] = text
	delete(s.example, field)
	sizes, err := s.sizes()
	if err != nil {
		return nil
	}
	changed = map[string]string{}
	for other, numbers := range s.example {
		if !slices.Equal(sizes, s.exampleSizes) {
			numbers = ""
		}
		if *fields[other] != numbers {
			*fields[other], changed[other] = numbers, numbers
		}
	}
	return changed
}

// cellsOf returns the cells of the number columns that have a role.
func cellsOf(table *dataset.Table, role dataset.Role) (cells [][]float64) {
	for _, column := range table.Columns {
		if column.Role == role && column.Kind == dataset.Number {
			cells = append(cells, column.Cells)
		}
	}
	return cells
}
