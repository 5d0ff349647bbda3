package data

import (
	"slices"
	"testing"

	"melonlab/nn/dataset"
	"melonlab/nn/dataset/builtin"
)

func builtIn(t *testing.T, name string) *dataset.Table {
	t.Helper()
	table, err := dataset.Builtin(name, builtin.Fetch)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestTheLastTargetIsPinned(t *testing.T) {
	iris := builtIn(t, "iris")
	two, _ := iris.WithColumnRole(1, dataset.Target)
	first, _ := two.WithColumnRole(4, dataset.Ignore)
	if paged, pinned := arrange(first); !slices.Equal(paged, []int{0, 2, 3, 4}) || !slices.Equal(pinned, []int{1}) {
		t.Errorf("the grid pages %v and pins %v", paged, pinned)
	}
	if got := []string{saidWidth(iris), saidWidth(two), saidWidth(first)}; !slices.Equal(got, []string{"long", "several", "short"}) {
		t.Errorf("the predictions are %v", got)
	}
}

func TestOnlyAnEditOfTheHeadingsRedrawsEveryCell(t *testing.T) {
	melons := builtIn(t, "melon-2.0")
	more, _ := melons.WithCategory(0, "yellow")
	if !sameHeadings(melons, melons.WithCell(0, 0, 1)) || sameHeadings(melons, more) || sameHeadings(more, melons) {
		t.Error("a cell counts as a heading, or a category does not")
	}
}

func TestTheMelonsMenusAreNotCrowded(t *testing.T) {
	if crowded(builtIn(t, "melon-2.0"), []int{0, 1, 2, 3, 4, 5, 6}) || !crowded(builtIn(t, "cars"), []int{0}) {
		t.Error("the melons are crowded, or the cars' names are not")
	}
}

func TestANewColumnGetsAFreeNameBeforeTheTarget(t *testing.T) {
	iris, _ := builtIn(t, "iris").WithColumnName(0, "Column 6")
	table, index, err := withNewColumn(iris)
	if err != nil || index != 4 || table.Columns[4].Name != "Column 7" || table.Columns[4].CountMissing() != 150 {
		t.Errorf("the new column is at %d: %v", index, err)
	}
}
