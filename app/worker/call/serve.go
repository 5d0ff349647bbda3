package call

import (
	"math"
	"reflect"
	"slices"
	"time"

	"melonlab/nn/wire"
)

// A Port is a worker's end of the line, and its clock.
type Port interface {
	// Receive returns the messages that have come, without waiting.
	Receive() [][]byte
	// Yield gives the event loop a turn, without which no message comes.
	Yield()
	// Send posts the pieces as one message.
	Send(pieces [][]byte)
	Now() time.Time
}

// A Server is a worker's program. Step does a little work, and returns how long
// it may be left alone unless a message comes.
type Server interface{ Step() (wait time.Duration) }

// Idle is the wait of a Server that has nothing to do.
const Idle = time.Duration(math.MaxInt64)

// A Handler carries out one kind of call, on a server of type S.
type Handler[S any] struct {
	Name string
	Do   func(server S, body []byte) (any, error)
}

// Handle returns the Handler that calls do.
func Handle[C Call[A], S, A any](do func(C, S) (A, error)) Handler[S] {
	return Handler[S]{reflect.TypeFor[C]().Name(), func(server S, body []byte) (any, error) { return do(decode[C](body), server) }}
}

// A Line holds the calls that a worker has yet to deal with.
type Line struct {
	Port
	// Calls are in the order in which they came.
	Calls []*Request

	sharedAt time.Time
}

// Collect adds the calls that have come and removes the cancelled. It reports whether there were any.
func (l *Line) Collect() bool {
	messages := l.Receive()
	for _, message := range messages {
		if request := decode[Request](message); request.Name == "" {
			l.Remove(request.ID)
		} else {
			l.Calls = append(l.Calls, &request)
		}
	}
	return len(messages) > 0
}

// Remove takes a call off the line.
func (l *Line) Remove(id int) {
	l.Calls = slices.DeleteFunc(l.Calls, func(r *Request) bool { return r.ID == id })
}

// Reply sends replies as one message, which the page takes in together.
func (l *Line) Reply(replies ...Reply) {
	if len(replies) > 0 {
		l.Send(wire.Pieces(replies))
	}
}

// Progress says, at most ten times a second, what share of a call's work is done.
func (l *Line) Progress(id int, share float64) {
	if now := l.Now(); now.Sub(l.sharedAt) > 100*time.Millisecond {
		l.sharedAt = now
		l.Reply(Reply{ID: id, Share: share})
	}
}
