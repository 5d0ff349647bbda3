package main

// gather copies rows of the table, operand 1, into the block, operand 0.
func gather() *function {
	f := newFunction("gather")
	f.argument("position", "first+24")
	f.rows("rows")
	f.field("order", "op_order")
	f.operand("dst", 0, "Data")
	f.rowStep("dstStep", 0)
	f.operand("table", 1, "Data")
	f.rowStep("tableStep", 1)
	f.operand("width", 1, "Cols")
	f.set("width", "width << 3")
	f.doWhile("rows > 0", func() {
		f.set("row", "position")
		f.when("order != 0", func() { f.load("row", "I64Load32U", "order + position<<2", "0") })
		f.set("src", "table + row*tableStep")
		f.set("j", "0")
		f.while("j < width & -16", func() {
			f.address("dst + j")
			f.loadVector("src + j", 0)
			f.storeVector(0)
			f.set("j", "j + 16")
		})
		f.when("j < width", func() {
			f.address("dst + j")
			f.address("src + j")
			f.emit("F64Load $0; F64Store $0")
		})
		f.set("dst", "dst + dstStep")
		f.set("position", "position + 1")
		f.set("rows", "rows - 1")
	})
	return f
}

// spread reduces each row of operand 1 with an instruction, and fills that row
// of operand 0 with the result.
func spread(name, instruction string) *function {
	f := newFunction(name)
	f.rows("rows")
	f.operand("dst", 0, "Data")
	f.operand("src", 1, "Data")
	f.rowStep("step", 1)
	f.operand("cols", 1, "Cols")
	f.doWhile("rows > 0", func() {
		f.address("src")
		f.emit("F64Load $0; Set F16")
		f.set("j", "8")
		f.while("j < cols<<3", func() {
			f.push("Get F16")
			f.address("src + j")
			f.emit("F64Load $0; %s; Set F16", instruction)
			f.set("j", "j + 8")
		})
		f.emit("Get F16; F64x2Splat; Set V0")
		f.set("end", "dst + step")
		f.doWhile("dst < end", func() {
			f.address("dst")
			f.push("Get V0")
			f.storeVector(0)
			f.set("dst", "dst + 16")
		})
		f.set("src", "src + step")
		f.set("rows", "rows - 1")
	})
	return f
}
