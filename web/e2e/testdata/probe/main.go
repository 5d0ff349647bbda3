//go:build js

// Probe stands in for the page and the workers in tests of the loader, and dies when told how.
package main

import (
	"os"
	"syscall/js"
	"time"
	"unsafe"
)

var hoard [][]byte

func main() {
	global := js.Global()
	if global.Get("document").Truthy() {
		global.Set("obey", js.FuncOf(func(_ js.Value, args []js.Value) any {
			obey(args[0].String())
			return nil
		}))
		global.Get("melonlab").Call("ready")
	} else {
		global.Set("onmessage", js.FuncOf(answer))
		post("hello")
	}
	select {}
}

// answer echoes a message, if it survives it.
func answer(_ js.Value, args []js.Value) any {
	data := args[0].Get("data")
	order := make([]byte, data.Length())
	js.CopyBytesToGo(order, data)
	obey(string(order))
	post(string(order))
	return nil
}

func post(text string) {
	js.Global().Call("postMessage", js.Global().Get("TextEncoder").New().Call("encode", text))
}

func obey(order string) {
	switch order {
	case "exit":
		os.Exit(0)
	case "panic":
		panic("as told")
	case "trap":
		*(*byte)(unsafe.Add(unsafe.Pointer(&hoard), 1<<31)) = 1 // Beyond the end of wasm memory.
	case "trap in a timer":
		time.AfterFunc(time.Millisecond, func() { obey("trap") })
	case "run out of memory":
		for {
			hoard = append(hoard, make([]byte, 3<<30))
		}
	}
}
