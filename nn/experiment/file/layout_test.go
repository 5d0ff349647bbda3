package file_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"melonlab/nn/experiment"
)

// layouts lists the stored types. Links and browser storage know a field by its
// place, and files by its name, so a line may only ever grow at its end.
var layouts = map[string]string{
	"experiment.Stored":     "Keys string, Table *dataset.Table, OwnStart bool, Start []float64, Progress *experiment.Progress, Kept []experiment.StoredRun",
	"experiment.StoredRun":  "Keys string, Table *dataset.Table, OwnStart bool, Start []float64, Shares int, Course experiment.Course",
	"experiment.Course":     "Updates int, Stop nn.Stop, Changes []experiment.Change",
	"experiment.Progress":   "State nn.State, Changes []experiment.Change, Curve experiment.Curve, Gradients experiment.Gradients",
	"experiment.Change":     "Updates int, Rate []float64, Stops nn.Stops, Weights []experiment.WeightEdit, Diverged bool",
	"experiment.WeightEdit": "Index int, Value float64",
	"experiment.Point":      "Epoch int, Train float64, HeldOut float64",
	"experiment.Gradients":  "Epochs []int, Lengths []float64",
	"dataset.Table":         "Source string, Columns []dataset.Column, Derived []dataset.Derivation",
	"dataset.Column":        "Name string, Kind dataset.Kind, Role dataset.Role, Categories []string, Codes []float64, Cells []float64",
	"nn.Stops":              "Epochs int, Target float64, Patience int",
	"nn.State": "Params []float64, Updates int, Rate []float64, Stop nn.Stop, Reported int, Checked bool, " +
		"Loss float64, HeldOutLoss float64, EpochLoss float64, Memory []float64, Boost float64, Start []float64, " +
		"Best []float64, BestEpoch int, BestLoss float64, BestHeldOutLoss float64, Previous []float64, PreviousEpochLoss float64",
}

func TestStoredFieldsKeepTheirPlacesAndNames(t *testing.T) {
	found := map[string]string{}
	var visit func(reflect.Type)
	visit = func(typ reflect.Type) {
		switch typ.Kind() {
		case reflect.Pointer, reflect.Slice:
			visit(typ.Elem())
		case reflect.Struct:
			var fields []string
			for field := range typ.Fields() {
				if field.IsExported() {
					fields = append(fields, field.Name+" "+field.Type.String())
					visit(field.Type)
				}
			}
			found[typ.String()] = strings.Join(fields, ", ")
		}
	}
	visit(reflect.TypeFor[experiment.Stored]())
	if diff := cmp.Diff(layouts, found); diff != "" {
		t.Errorf("a stored type has changed. List a new last field in layouts; any other change breaks saved work:\n%s", diff)
	}
}
