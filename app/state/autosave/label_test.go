package autosave

import (
	"testing"

	"melonlab/nn/wire"
)

func TestAStoredLabelStaysReadable(t *testing.T) {
	got, err := wire.Unmarshal[Label]([]byte("\x08\x02id\x03v=1\x02\x04\x06\x08\x03old\x0a"))
	want := Label{ID: "id", Query: "v=1", Time: 1, Columns: 2, Rows: 3, Updates: 4, CopyOf: "old", CopiedAt: 5}
	if err != nil || got != want {
		t.Errorf("read %+v, %v; want %+v", got, err, want)
	}
}
