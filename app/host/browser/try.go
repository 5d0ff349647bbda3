//go:build js

package browser

import "syscall/js"

// Try calls f, and returns what JavaScript throws in it.
func Try(f func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = Reason(thrown.Value)
		default:
			panic(thrown)
		}
	}()
	f()
	return nil
}
