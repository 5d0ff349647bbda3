package main

import "fmt"

// A tile is a part of a product that is summed in registers.
type tile struct{ rows, vectors int }

// An x86 processor has 16 vector registers. The first hold sums, and the rest factors.
const (
	maxSums    = 8
	firstRight = maxSums
	left       = registers - 1
)

func (t tile) sum(row, vector int) int { return row*t.vectors + vector }

func (t tile) each(do func(row, vector int)) {
	for row := range t.rows {
		for vector := range t.vectors {
			do(row, vector)
		}
	}
}

// loop moves a pointer to its end, and has body add so many steps to the sums.
// A full tile makes two to a pass, or decoding the addresses would hold it back.
func (t tile) loop(f *function, pointer, step, end string, body func(steps int)) {
	pass := func(steps int) func() {
		return func() {
			body(steps)
			f.set(pointer, nth(pointer, step, steps))
		}
	}
	if t.rows*t.vectors < maxSums {
		f.doWhile(pointer+" < "+end, pass(1))
		return
	}
	f.while(nth(pointer, step, 1)+" < "+end, pass(2))
	f.while(pointer+" < "+end, pass(1))
}

// nth returns the address of the n-th row from base.
func nth(base, step string, n int) string {
	if n == 0 {
		return base
	}
	return fmt.Sprintf("%s + %s*%d", base, step, n)
}

// bandBytes is how much of b a product works through before it moves on, chosen
// so that this band of columns stays in the first-level cache.
const bandBytes = 24 << 10

// product writes c = start + a·b, or start + aᵀ·b, for the operands c, a, b and
// start. Every element is summed in the same order whatever its tile, so a row's
// bits do not depend on its neighbours.
func product(name string, transposed bool) *function {
	f := newFunction(name)
	height, depth := f.rows, func(name string) { f.operand(name, 1, "Cols") }
	if transposed {
		height, depth = depth, height
	}
	f.rowStep("cStep", 0)
	f.rowStep("aStep", 1)
	f.rowStep("bStep", 2)
	f.rowStep("startStep", 3)
	depth("depth")
	f.set("bandStart", "0")
	f.doWhile("bandStart < j", func() {
		f.operand("bandEnd", 0, "Cols")
		f.set("bandEnd", "(bandEnd + 1) & -2 << 3")
		f.when(fmt.Sprint("(bandEnd - bandStart) * depth > ", bandBytes), func() {
			f.set("j", fmt.Sprintf("bandStart + (%d/depth + 127) & -128", bandBytes))
			f.when("j < bandEnd", func() { f.set("bandEnd", "j") })
		})
		f.operand("c", 0, "Data")
		f.operand("a", 1, "Data")
		f.operand("start", 3, "Data")
		height("height")
		for _, rows := range []int{4, 2, 1} {
			loop := f.when
			if rows == 4 {
				loop = f.while
			}
			loop(fmt.Sprint("height >= ", rows), func() { productRows(f, rows, transposed) })
		}
		f.set("bandStart", "bandEnd")
		f.operand("j", 0, "Cols")
		f.set("j", "j << 3")
	})
	return f
}

// productRows computes so many rows of the band, in the widest tiles that fit.
// Wide beats tall, because each row costs a splat and each vector only a load.
func productRows(f *function, rows int, transposed bool) {
	f.set("j", "bandStart")
	loop := f.while // Only the widest can fit more than once.
	for vectors := maxSums / min(rows, 2); vectors > 0; vectors /= 2 {
		t := tile{min(rows, maxSums/vectors), vectors}
		next := fmt.Sprint("j + ", vectors*vectorSize)
		loop(next+" <= bandEnd", func() {
			for top := 0; top < rows; top += t.rows {
				productTile(f, t, top, transposed)
			}
			f.set("j", next)
		})
		loop = f.when
	}
	f.set("c", nth("c", "cStep", rows))
	f.set("start", nth("start", "startStep", rows))
	f.set("a", element("a", rows, 0, transposed))
	f.set("height", fmt.Sprint("height - ", rows))
}

// element returns the address of a's factor for a row of c and a step of the sum, both counted from base.
func element(base string, row, k int, transposed bool) string {
	if transposed {
		row, k = k, row
	}
	return nth(nth(base, "aStep", row), "8", k)
}

// productTile computes the tile whose first row is top and first column is at j.
func productTile(f *function, t tile, top int, transposed bool) {
	t.each(func(row, vector int) {
		f.loadVector(nth("start + j", "startStep", top+row), vector*vectorSize)
		f.emit("Set V%d", t.sum(row, vector))
	})
	f.operand("bk", 2, "Data")
	f.set("bk", "bk + j")
	f.set("bEnd", "bk + bStep*depth")
	f.set("ak", element("a", top, 0, transposed))
	t.loop(f, "bk", "bStep", "bEnd", func(steps int) {
		for k := range steps {
			productStep(f, t, k, transposed)
		}
		f.set("ak", element("ak", 0, steps, transposed))
	})
	t.each(func(row, vector int) {
		f.address(nth("c + j", "cStep", top+row))
		f.push("Get V%d", t.sum(row, vector))
		f.storeVector(vector * vectorSize)
	})
}

// productStep adds the k-th products from ak and bk to the tile.
func productStep(f *function, t tile, k int, transposed bool) {
	right := func(vector int) { f.loadVector(nth("bk", "bStep", k), vector*vectorSize) }
	if t.rows > 1 {
		for vector := range t.vectors {
			right(vector)
			f.emit("Set V%d", firstRight+vector)
		}
		right = func(vector int) { f.push("Get V%d", firstRight+vector) }
	}
	for row := range t.rows {
		f.loadSplat(element("ak", row, k, transposed))
		f.emit("Set V%d", left)
		for vector := range t.vectors {
			right(vector)
			multiplyAdd(f, t.sum(row, vector))
		}
	}
}

// multiplyAdd pops a vector, and adds its product with the left factor to a sum.
func multiplyAdd(f *function, sum int) {
	f.emit("Get V%d; F64x2Mul; Get V%d; F64x2Add; Set V%[2]d", left, sum)
}

// mulTransposed writes e = d·wᵀ for the operands e, d and w. Each element is the
// dot product of two rows, so w needs no transposing.
func mulTransposed() *function {
	f := newFunction("mulTransposed")
	f.rows("height")
	f.operand("e", 0, "Data")
	f.operand("d", 1, "Data")
	f.rowStep("eStep", 0)
	f.rowStep("dStep", 1)
	f.rowStep("wStep", 2)
	f.operand("width", 0, "Cols")
	f.operand("depth", 1, "Cols")
	f.set("width", "width << 3")
	f.set("depth", "depth << 3")
	for _, rows := range []int{4, 1} {
		f.while(fmt.Sprint("height >= ", rows), func() {
			f.operand("w", 2, "Data")
			f.set("j", "0")
			f.doWhile("j < width", func() {
				dotTile(f, tile{rows, 2})
				f.set("w", nth("w", "wStep", 2))
				f.set("j", "j + 16")
			})
			f.set("e", nth("e", "eStep", rows))
			f.set("d", nth("d", "dStep", rows))
			f.set("height", fmt.Sprint("height - ", rows))
		})
	}
	return f
}

// dotTile multiplies some rows of d by two rows of w, each sum in two lanes.
func dotTile(f *function, t tile) {
	t.each(func(row, col int) { f.emit("V128Const $0, $0; Set V%d", t.sum(row, col)) })
	f.set("dk", "d")
	f.set("wk", "w")
	t.loop(f, "dk", "16", "d + depth", func(steps int) {
		for k := range steps {
			for col := range t.vectors {
				f.loadVector(nth("wk", "wStep", col), k*vectorSize)
				f.emit("Set V%d", firstRight+col)
			}
			for row := range t.rows {
				f.loadVector(nth("dk", "dStep", row), k*vectorSize)
				f.emit("Set V%d", left)
				for col := range t.vectors {
					f.push("Get V%d", firstRight+col)
					multiplyAdd(f, t.sum(row, col))
				}
			}
		}
		f.set("wk", nth("wk", "16", steps))
	})
	for row := range t.rows {
		// From (x₀, x₁) and (y₀, y₁), make (x₀, y₀) + (x₁, y₁).
		x, y := t.sum(row, 0), t.sum(row, 1)
		f.address(nth("e + j", "eStep", row))
		f.push("Get V%d", x)
		f.lane(y, 0)
		f.push("F64x2ReplaceLane %s; Get V%d", immediate(1), y)
		f.lane(x, 1)
		f.push("F64x2ReplaceLane %s; F64x2Add", immediate(0))
		f.storeVector(0)
	}
}
