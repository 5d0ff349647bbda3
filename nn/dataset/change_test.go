package dataset

import (
	"slices"
	"testing"
)

func TestCategoriesAreRenamedAndRemoved(t *testing.T) {
	melons, _ := Builtin("melon-2.0", nil)
	renamed, err := melons.WithCategoryName(0, 1, " black ")
	if err != nil || renamed.Columns[0].Categories[1] != "black" || melons.Columns[0].Categories[1] != "乌黑" {
		t.Fatalf("renaming: %v", err)
	}
	for category, name := range []string{"浅白", " ", "青绿"} {
		if _, err := melons.WithCategoryName(0, category, name); err == nil {
			t.Errorf("category %d was renamed %q", category, name)
		}
	}
	fewer, err := melons.WithoutCategory(0, 1)
	if err != nil || !slices.Equal(fewer.Columns[0].Codes, []float64{1, -1}) {
		t.Fatalf("removing: %v", err)
	}
	for row, cell := range melons.Columns[0].Cells {
		was, now := melons.Columns[0].Text(cell), fewer.Columns[0].Text(fewer.Columns[0].Cells[row])
		if was == "乌黑" && now != "" || was != "乌黑" && now != was {
			t.Errorf("row %d went from %q to %q", row, was, now)
		}
	}
}

func TestSharedCellsAreCheckedAgainstFewerCategories(t *testing.T) {
	melons, _ := Builtin("melon-2.0", nil)
	column := melons.Columns[0]
	column.Categories, column.Codes = column.Categories[:2], nil
	if _, err := melons.WithColumn(0, column); err == nil {
		t.Error("cells outlasted their category")
	}
}
