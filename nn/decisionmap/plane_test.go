package decisionmap_test

import (
	"math"
	"slices"
	"testing"

	"melonlab/nn/dataset"
	"melonlab/nn/decisionmap"
	"melonlab/nn/experiment"
	"melonlab/nn/experiment/experimenttest"
)

const ample = 1 << 30

func never() bool { return false }

var open = experimenttest.Open

// start returns a run, and the plane through its first row.
func start(t testing.TB, e experiment.Experiment) (*experiment.Run, decisionmap.Plane) {
	t.Helper()
	run, err := experiment.NewRun(e.Setup)
	p, ok := decisionmap.New(e.Table, -1, -1, -1)
	if err != nil || !ok {
		t.Fatal(err, ok)
	}
	return run, p.Through(e.Table.Row(0))
}

func TestMapAgreesWithPredict(t *testing.T) {
	for _, link := range []string{"data=spiral", "data=blobs", "data=surface&inputs=sines", "data=penguins", "data=cars", "preset=melon", "preset=mazur"} {
		run, p := start(t, open(link))
		run.Trainer.Run(300, nil)
		m, _ := p.Paint(run, 3_000_000, never)
		for i, class := range m.Classes {
			cells := slices.Clone(p.Cells)
			cells[p.X.Column] = p.X.Cell(float64(i%m.Width) / float64(m.Width-1))
			cells[p.Y.Column] = p.Y.Cell(1 - float64(i/m.Width)/float64(m.Height-1))
			cells[p.Target.Column] = run.Predict(cells).Cells[0]
			want := p.PointOf(0, cells)
			if class != want.Class || p.Target.Categories == 0 && m.Shades[i] != want.Shade {
				t.Fatalf("%s: sample %d has class %d and shade %d, want %+v", link, i, class, m.Shades[i], want)
			}
		}
	}
}

// The only hidden unit is tanh(x1 + 2·x2 − 1), and the output follows it steeply.
func slope(t *testing.T) (*experiment.Run, decisionmap.Plane) {
	t.Helper()
	e, err := open("data=circle&hidden=1").WithStart([]float64{1, 2, -1, 20, 0})
	if err != nil {
		t.Fatal(err)
	}
	return start(t, e)
}

func TestUnitMapsAreTheSameWayUpAsTheMap(t *testing.T) {
	run, p := slope(t)
	tile, _ := p.PaintUnits(run, []decisionmap.Unit{{}}, ample, never)
	m, _ := p.Paint(run, ample, never)
	for _, image := range []decisionmap.Image{tile, m.Image} {
		w, last := image.Width, len(image.Classes)-1
		// Top left, top right, bottom left, bottom right: no flip or turn keeps these.
		if got := []byte{image.Classes[0], image.Classes[w-1], image.Classes[last-w+1], image.Classes[last]}; !slices.Equal(got, []byte{1, 1, 0, 0}) {
			t.Errorf("the corners of the image %d wide are %v", w, got)
		}
		if middle := image.Height / 2 * w; image.Classes[middle] != 0 || image.Classes[middle+w-1] != 1 {
			t.Errorf("the image %d wide is mirrored", w)
		}
	}
}

func TestBoundaryLiesBetweenSamplesEvenOnACoarseMap(t *testing.T) {
	run, p := slope(t)
	m, _ := p.Paint(run, 1_000_000, never)
	if len(m.Boundary) < 4*m.Width {
		t.Fatalf("%d lines on a map %d wide", len(m.Boundary)/4, m.Width)
	}
	for end := range slices.Chunk(m.Boundary, 2) {
		if z := p.X.Cell(end[0]) + 2*p.Y.Cell(end[1]) - 1; math.Abs(z) > 0.01 {
			t.Fatalf("the boundary passes %v, where the unit's sum is %g", end, z)
		}
	}
}

func TestCurveFollowsTheSine(t *testing.T) {
	run, p := start(t, open("data=sine"))
	run.Trainer.Train()
	m, _ := p.Paint(run, ample, never)
	if len(m.Curve) < 100 {
		t.Fatalf("the curve has %d samples", len(m.Curve))
	}
	for i, height := range m.Curve {
		if x, y := p.X.Cell(float64(i)/float64(len(m.Curve)-1)), p.Y.Cell(height); math.Abs(x) < 1.8 && math.Abs(y-math.Sin(2.5*x)) > 0.25 {
			t.Fatalf("the curve is %g at %g", y, x)
		}
	}
}

func TestResolutionFollowsCostAndWorkCanBeCutShort(t *testing.T) {
	small, p := start(t, open("data=circle"))
	large, _ := start(t, open("data=circle&hidden=512,512"))
	fine, _ := p.Paint(small, 1e8, never)
	coarse, _ := p.Paint(large, 1e8, never)
	if fine.Width < 150 || coarse.Width > 20 {
		t.Errorf("the maps are %d and %d wide", fine.Width, coarse.Width)
	}
	if _, done := p.Paint(large, 1e8, func() bool { return true }); done {
		t.Error("a long map did not yield")
	}
}

func TestAxes(t *testing.T) {
	iris := open("data=iris").Table
	for _, c := range []struct{ x, y, wantX, wantY int }{
		{-1, -1, 2, 3}, // the petals
		{0, 1, 0, 1}, {-1, 2, 3, 2}, {2, 2, 2, 3}, {4, 99, 2, 3},
	} {
		if p, _ := decisionmap.New(iris, c.x, c.y, -1); p.X.Column != c.wantX || p.Y.Column != c.wantY {
			t.Errorf("%+v gives %d and %d", c, p.X.Column, p.Y.Column)
		}
	}
	if _, ok := decisionmap.New(&dataset.Table{Columns: iris.Columns[:4]}, -1, -1, -1); ok {
		t.Error("a table without a target has a plane")
	}
}

func TestOddColumnsStayOnThePlane(t *testing.T) {
	for _, cells := range [][]float64{{5, 5}, {0, 0}, {-1e300, 1e300}, {1e-320, 2e-320}, {dataset.Missing(), 3}} {
		table := &dataset.Table{Columns: []dataset.Column{
			{Name: "x", Kind: dataset.Number, Role: dataset.Input, Cells: cells},
			{Name: "y", Kind: dataset.Number, Role: dataset.Target, Cells: cells},
		}}
		p, _ := decisionmap.New(table, -1, -1, -1)
		points := p.Points(table)
		if len(points) == 0 || slices.ContainsFunc(points, func(q decisionmap.Point) bool { return !(min(q.X, q.Y) > 0 && max(q.X, q.Y) < 1) }) {
			t.Errorf("%v gives %v", cells, points)
		}
	}
}

func TestALargeTableShowsEveryClass(t *testing.T) {
	e := open("data=circle&size=100000")
	p, _ := decisionmap.New(e.Table, -1, -1, -1)
	points, inner := p.Points(e.Table), 0
	for _, point := range points {
		inner += int(point.Class)
	}
	if len(points) != decisionmap.MaxPoints || inner < 900 || inner > 1100 {
		t.Errorf("%d of %d points are of the inner class", inner, len(points))
	}
}

func BenchmarkPaint(b *testing.B) {
	for _, link := range []string{"data=spiral", "data=digits", "data=circle&hidden=512,512,512,512,512,512,512,512"} {
		run, p := start(b, open(link))
		for _, c := range []struct {
			name string
			work int
		}{{"training", 5e6}, {"rest", 250e6}} {
			b.Run(link[5:11]+"/"+c.name, func(b *testing.B) {
				for b.Loop() {
					m, _ := p.Paint(run, c.work, never)
					b.ReportMetric(float64(m.Width), "side")
				}
			})
		}
	}
}
