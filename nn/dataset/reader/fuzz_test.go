package reader

import (
	"testing"

	"melonlab/nn/dataset/reading"
)

// checkPreview holds any reading to its promise: a problem, or a valid table that matches the preview.
func checkPreview(t *testing.T, p *reading.Preview) {
	t.Helper()
	if p.Problem != nil {
		if p.Problem.Code == "unexpected" || p.Table != nil {
			t.Fatalf("the problem %v, with the table %v", p.Problem, p.Table)
		}
		return
	}
	if err := p.Table.Validate(); err != nil || p.Table.Rows() != p.Rows || len(p.Table.Columns) != len(p.Columns) {
		t.Fatalf("%v: the table\n%shas the preview %+v", err, show(p.Table), p)
	}
}

func FuzzText(f *testing.F) {
	for _, text := range []string{
		clean, words, "Title\n\n" + clean + "Total,1,2,\n\nx;y\n\"1.234,5\";€2\n(3);4%\n", "# a b\n1 \"x y\"\n```\n",
		arffHeader + "1,2,plain\n{0 1}\n", "\xff\xfea\x00,\x00b\x00", "sep=|\na|b\n--|---\n１|２\n",
	} {
		f.Add([]byte(text), uint16(0))
	}
	f.Fuzz(func(t *testing.T, data []byte, bits uint16) {
		options := reading.Options{
			Transpose: bits&1 != 0, SkipRagged: bits&2 != 0, From: int(bits >> 2 & 3), To: int(bits >> 4 & 3), Part: int(bits >> 6 & 3),
			Header:    []reading.Header{"", "", reading.WithHeader, reading.NoHeader}[bits>>8&3],
			Separator: append([]reading.Separator{"", ""}, reading.Separators...)[bits>>10&7],
			Expect:    []string{"a"}[:bits>>13&1],
		}
		checkPreview(t, New(data).Read(options))
	})
}

func FuzzSheet(f *testing.F) {
	f.Add("<si><r><t>a&amp;</t></r></si>", sheetOf(clean)+`<row><c t="s"><v>0</v></c><c s="1"><v><![CDATA[5]]></v></c></row>`)
	f.Fuzz(func(t *testing.T, shared, rows string) {
		checkPreview(t, New([]byte(book(t, shared, rows))).Read(reading.Options{}))
	})
}
