package network

import (
	"maps"
	"math"
	"testing"

	"melonlab/app/ui/canvas"
	"melonlab/app/worker"
	"melonlab/nn"
)

var shapes = [][]int{{2, 1}, {2, 3, 2}, {6, 4, 1}, {64, 64, 10}, {6, 30, 4, 1}}

func TestThePointerReachesEveryWeight(t *testing.T) {
	for _, sizes := range shapes {
		l := newLayout(sizes, box{50, 4, 550, 230})
		for index := range nn.CountParams(sizes) {
			p := l.place(index)
			at := l.along(p, 0.3137)
			if l.isHeatMap(p.layer) {
				at = l.cell(p).centre()
			} else if l.isBias(p) {
				at = l.columns[p.layer+1].at(p.unit)
			}
			if got := l.find(at); got != index {
				t.Fatalf("%v: weight %d is drawn at %v, where the pointer finds %d", sizes, index, at, got)
			}
		}
		if got := l.find(point{5, 100}); got != -1 {
			t.Errorf("%v: the margin has weight %d", sizes, got)
		}
	}
}

func TestUnitsHaveASizeWhereThereIsNoRoom(t *testing.T) {
	for _, sizes := range shapes {
		for _, c := range newLayout(sizes, box{50, 4, 20, -9}).columns {
			if c.radius <= 0 {
				t.Errorf("%v: a column has the radius %v", sizes, c.radius)
			}
		}
	}
}

func TestNamesNeverOverlap(t *testing.T) {
	for _, c := range []struct {
		wanted []float64
		want   map[int]float64
	}{
		{[]float64{5, 20, 35}, map[int]float64{0: 5, 1: 20, 2: 35}},
		{[]float64{2, 30, 36}, map[int]float64{0: 5, 1: 25, 2: 35}},
		{[]float64{4, 12, 20, 28, 36}, map[int]float64{0: 5, 2: 20, 4: 35}},
	} {
		if got := maps.Collect(spread(c.wanted, 10, 0, 40)); !maps.Equal(got, c.want) {
			t.Errorf("%v went to %v, want %v", c.wanted, got, c.want)
		}
	}
}

func TestTheArrowKeysReachEveryWeight(t *testing.T) {
	for _, sizes := range shapes {
		seen := map[int]bool{0: true}
		for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
			for _, key := range []string{"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"} {
				if next, _ := move(sizes, queue[0], key); !seen[next] {
					seen[next], queue = true, append(queue, next)
				}
			}
		}
		if len(seen) != nn.CountParams(sizes) {
			t.Errorf("%v: reached %d of %d", sizes, len(seen), nn.CountParams(sizes))
		}
	}
}

func TestTheScaleEndsAtARoundNumber(t *testing.T) {
	for want, values := range map[float64][]float64{1: {0, 0}, 5: {1, -3.2}, 2: {2, math.Inf(1), math.NaN()}, 1e-3: {8e-4}} {
		if got := limitOf([]worker.Sheet{{Values: values}}); got != want {
			t.Errorf("%v gave %v, want %v", values, got, want)
		}
	}
	p := palette{canvas.ParseColor("#ff0000"), canvas.ParseColor("#000000"), canvas.ParseColor("#0000ff")}
	if got := p.at(-1).String() + p.at(0.25).String() + p.at(share(math.NaN(), 1)).String(); got != "#ff0000#000080#000000" {
		t.Errorf("the colours are %s", got)
	}
}
