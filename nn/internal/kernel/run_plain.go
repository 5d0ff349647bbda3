//go:build !(go1.27 && wasm) || nosimd

package kernel

// SIMD reports whether programs run on WebAssembly's vector instructions.
const SIMD = false

func run(ops []op, first, rows int) float64 { return runPlain(ops, first, rows) }
