// Package call is the one way in which the page and a worker talk. The page makes a
// call, which is plain data, and the worker replies with a value of the type that
// the call names. Calls are numbered, and a reply to one that the page has cancelled
// is dropped, so nothing out of date gets through.
package call

import (
	"reflect"

	"melonlab/nn/problem"
	"melonlab/nn/wire"
)

// A Call is a struct that embeds [Returns].
type Call[A any] interface{ returns(A) }

// Returns gives the type of a call's reply.
type Returns[A any] struct{}

func (Returns[A]) returns(A) {}

// Nothing is the reply that only says that a call is done.
type Nothing struct{}

// A Request is a call on its way to the worker. One without a Name cancels the call with its ID.
type Request struct {
	ID   int
	Name string
	Body []byte
	// Standing asks for a new reply whenever the last one is out of date.
	Standing bool
}

// A Reply has a Body or a Problem, or else says what Share of the work is done.
// A message from a worker is a list of them.
type Reply struct {
	ID      int
	Body    []byte
	Problem *problem.Problem
	Share   float64
}

// Reply returns the reply that carries a value, or else an error.
func (r Request) Reply(value any, err error) Reply {
	if err != nil {
		return Reply{ID: r.ID, Problem: problem.From(err)}
	}
	return Reply{ID: r.ID, Body: wire.Marshal(value)}
}

// NameOf returns the name under which a call travels.
func NameOf(call any) string { return reflect.TypeOf(call).Name() }

// decode reads what the same build wrote, so a failure is a bug.
func decode[T any](data []byte) T {
	value, err := wire.Unmarshal[T](data)
	if err != nil {
		panic(err)
	}
	return value
}
