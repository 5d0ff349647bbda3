//go:build wasm && !nosimd

package kernel

import "testing"

// Without this, an older toolchain would compare the plain kernels with themselves.
func TestWasmUsesSIMD(t *testing.T) {
	if !SIMD {
		t.Error("this wasm build has no SIMD kernels; they need Go 1.27")
	}
}
