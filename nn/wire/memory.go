//go:build 386 || amd64 || arm || arm64 || loong64 || ppc64le || riscv64 || wasm

package wire

import "unsafe"

// memoryOf returns the bytes of floats without copying. The build constraint
// lists the little-endian machines, on which they are already the wire form.
func memoryOf(floats []float64) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(floats))), 8*len(floats))
}
