package reader

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"melonlab/nn/dataset/reading"
)

// wide returns CSV with 20 columns: a row number, 16 numbers, two categories and a class.
func wide(rows int) string {
	random := rand.New(rand.NewPCG(1, 2))
	header := "id," + strings.ReplaceAll(lines(16, func(i int) string { return fmt.Sprint("x", i) }), "\n", ",") + "色泽,shop,class\n"
	return header + lines(rows, func(i int) string {
		line := fmt.Sprint(i)
		for range 16 {
			line += fmt.Sprintf(",%.4f", random.NormFloat64()*20)
		}
		return fmt.Sprintf("%s,%s,shop %d,%d", line, []string{"青绿", "乌黑", "浅白"}[random.IntN(3)], random.IntN(20), random.IntN(3))
	})
}

func BenchmarkRead(b *testing.B) {
	forms := []struct {
		name string
		save func(csv string) string
	}{
		{"csv", func(csv string) string { return csv }},
		{"decimal-commas", strings.NewReplacer(",", ";", ".", ",", "\n", "\r\n").Replace},
		{"xlsx", func(csv string) string { return book(b, "", sheetOf(csv)) }},
	}
	for _, form := range forms {
		for _, rows := range []int{10_000, 100_000} {
			b.Run(fmt.Sprint(form.name, "/", rows), func(b *testing.B) {
				data := []byte(form.save(wide(rows)))
				b.ReportAllocs()
				for b.Loop() {
					if p := New(data).Read(reading.Options{}); p.Rows != rows || p.Problem != nil {
						b.Fatal(p.Rows, p.Problem)
					}
				}
				b.ReportMetric(float64(len(data))/1e6, "MB")
			})
		}
	}
}
