//go:build js

package storage

import (
	"bytes"
	"cmp"
	"errors"
	"math"
	"syscall/js"

	"melonlab/app/host/browser"
	"melonlab/app/state/autosave"
)

// The object stores. Labels are under their ID, and parts under [ID, number].
const labelStore, partStore = "labels", "parts"

// A database is an [autosave.Store] in IndexedDB. It moves one part in each task.
type database struct {
	post       func(func())
	persisting bool
}

// A transaction ends once no request of it is under way.
type transaction struct {
	value         js.Value
	labels, parts js.Value
	failure       error
}

// transact connects anew each time, since Safari drops idle connections.
func (d *database) transact(mode string, begin func(*transaction), done func(error)) {
	finish := func(err error) { d.post(func() { done(err) }) }
	var request js.Value
	// Reading the property can throw too, and only a call turns that into a panic.
	err := browser.Try(func() {
		if factory := js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB"); factory.Truthy() {
			request = factory.Call("open", "melonlab", 1)
		}
	})
	if !request.Truthy() {
		finish(cmp.Or(err, errors.New("IndexedDB")))
		return
	}
	stop := browser.Listen(request, "upgradeneeded", func(js.Value) {
		request.Get("result").Call("createObjectStore", labelStore)
		request.Get("result").Call("createObjectStore", partStore)
	})
	settle(request, "success", "error", func(err error) {
		if stop(); err != nil {
			finish(err)
			return
		}
		connection, t := request.Get("result"), &transaction{}
		defer connection.Call("close") // once the transaction is over
		if err := browser.Try(func() { t.value = connection.Call("transaction", []any{labelStore, partStore}, mode) }); err != nil {
			finish(err)
			return
		}
		t.labels, t.parts = t.value.Call("objectStore", labelStore), t.value.Call("objectStore", partStore)
		// WebKit freezes a page that is left with its transaction open, and every later one waits for it.
		stop := browser.Listen(js.Global(), "pagehide", func(js.Value) { t.abort() })
		settle(t.value, "complete", "abort", func(err error) {
			stop()
			finish(cmp.Or(t.failure, err))
		})
		t.try(func() { begin(t) })
	})
}

// settle calls done at the first of two events.
func settle(target js.Value, good, bad string, done func(error)) {
	var stopGood, stopBad func()
	end := func(err error) {
		stopGood()
		stopBad()
		done(err)
	}
	stopGood = browser.Listen(target, good, func(js.Value) { end(nil) })
	stopBad = browser.Listen(target, bad, func(js.Value) {
		reason := target.Get("error")
		if reason.Truthy() {
			reason = reason.Get("name")
		}
		end(browser.Reason(reason))
	})
}

func (t *transaction) try(f func()) {
	if t.failure = browser.Try(f); t.failure != nil {
		t.abort()
	}
}

func (t *transaction) abort() {
	_ = browser.Try(func() { t.value.Call("abort") }) // It may be over already.
}

// then goes on after a request. One that fails aborts the transaction.
func (t *transaction) then(request js.Value, next func(result js.Value)) {
	settle(request, "success", "error", func(err error) {
		if err == nil {
			t.try(func() { next(request.Get("result")) })
		}
	})
}

func (t *transaction) deleteParts(id string, from int) {
	t.parts.Call("delete", js.Global().Get("IDBKeyRange").Call("bound", []any{id, from}, []any{id, math.Inf(1)}))
}

func (d *database) Labels(done func([][]byte)) {
	var labels [][]byte
	d.transact("readonly", func(t *transaction) {
		t.then(t.labels.Call("getAll"), func(all js.Value) {
			for i := range all.Length() {
				labels = append(labels, browser.Bytes(all.Index(i)))
			}
		})
	}, func(error) { done(labels) })
}

func (d *database) Read(id string, each func([]byte), done func(error)) {
	d.transact("readonly", func(t *transaction) {
		var take func(js.Value)
		number := -1
		take = func(part js.Value) {
			if part.Truthy() {
				each(browser.Bytes(part))
				number++
				t.then(t.parts.Call("get", []any{id, number}), take)
			}
		}
		t.then(t.labels.Call("get", id), take)
	}, done)
}

func (d *database) Write(w autosave.Write, done func(error)) {
	d.persist()
	var changed error
	d.transact("readwrite", func(t *transaction) {
		var put func(from int)
		put = func(from int) {
			for number := from; number < len(w.Parts); number++ {
				if part := w.Parts[number]; part != nil {
					t.then(t.parts.Call("put", browser.Array(part()...), []any{w.ID, number}), func(js.Value) { put(number + 1) })
					return
				}
			}
		}
		t.then(t.labels.Call("get", w.ID), func(old js.Value) {
			if w.Replaces != nil && (!old.Truthy() || !bytes.Equal(browser.Bytes(old), w.Replaces)) {
				changed = autosave.ErrChanged
				return
			}
			t.deleteParts(w.ID, len(w.Parts))
			t.labels.Call("put", browser.Array(w.Label), w.ID)
			put(0)
		})
	}, func(err error) { done(cmp.Or(changed, err)) })
}

// persist asks the browser not to clear the storage when it runs short of room. Plain http cannot ask.
func (d *database) persist() {
	if manager := js.Global().Get("navigator").Get("storage"); manager.Truthy() && !d.persisting {
		d.persisting = true
		browser.Then(manager.Call("persist"), func(js.Value, error) {})
	}
}

func (d *database) Delete(id string) {
	d.transact("readwrite", func(t *transaction) {
		t.labels.Call("delete", id)
		t.deleteParts(id, 0)
	}, func(error) {})
}
