package call

import (
	"maps"
	"slices"

	"melonlab/nn/wire"
)

// A Worker is a program that runs off the page's thread.
type Worker interface {
	// Send posts the pieces as one message.
	Send(pieces [][]byte)
	Stop()
}

// Start starts a worker. It calls back on the Client's goroutine, and never before it returns.
type Start func(receive func(message []byte), died func(reason error)) Worker

// A Client makes calls to one worker. It is used from one goroutine.
type Client struct {
	// Delivered, if set, is called after the replies of one message.
	Delivered func()

	worker  Worker // nil once it has ended
	failure error
	last    int
	pending map[int]*Pending
}

// A Pending call waits for a reply.
type Pending struct {
	// Progress, if set, hears what share of the work is done.
	Progress func(share float64)

	client   *Client
	id       int
	standing bool
	take     func(body []byte, err error)
}

// Dial starts a worker. If that dies, died is called first, and what it returns
// is the error of every call that waits.
func Dial(start Start, died func(reason error) error) *Client {
	c := &Client{pending: map[int]*Pending{}}
	c.worker = start(c.receive, func(reason error) {
		if c.worker != nil {
			waiting := c.pending
			c.Close()
			c.failure = died(reason)
			for _, id := range slices.Sorted(maps.Keys(waiting)) {
				waiting[id].take(nil, c.failure)
			}
		}
	})
	return c
}

// Do makes a call, and gives done its reply. If the worker has died, that is at once.
func Do[A any](c *Client, call Call[A], done func(A, error)) *Pending {
	return c.send(call, false, reader(done))
}

// Watch makes a standing call, and gives each of its replies.
func Watch[A any](c *Client, call Call[A], each func(A, error)) *Pending {
	return c.send(call, true, reader(each))
}

func reader[A any](done func(A, error)) func([]byte, error) {
	return func(body []byte, err error) {
		var value A
		if err == nil {
			value = decode[A](body)
		}
		done(value, err)
	}
}

func (c *Client) send(call any, standing bool, take func([]byte, error)) *Pending {
	c.last++
	p := &Pending{client: c, id: c.last, standing: standing, take: take}
	if c.worker != nil {
		c.pending[p.id] = p
		c.worker.Send(wire.Pieces(Request{p.id, NameOf(call), wire.Marshal(call), standing}))
	} else if c.failure != nil {
		take(nil, c.failure)
	}
	return p
}

func (c *Client) receive(message []byte) {
	for _, reply := range decode[[]Reply](message) {
		p := c.pending[reply.ID]
		switch {
		case p == nil:
		case reply.Body != nil:
			p.settle(reply.Body, nil)
		case reply.Problem != nil:
			p.settle(nil, reply.Problem)
		case p.Progress != nil:
			p.Progress(reply.Share)
		}
	}
	if c.Delivered != nil && c.worker != nil {
		c.Delivered()
	}
}

func (p *Pending) settle(body []byte, err error) {
	if !p.standing {
		delete(p.client.pending, p.id)
	}
	p.take(body, err)
}

// Waiting reports whether a reply is still to come. A nil Pending has none.
func (p *Pending) Waiting() bool { return p != nil && p.client.pending[p.id] == p }

// Cancel drops the call's replies, and spares the worker what it has not begun.
func (p *Pending) Cancel() {
	if p.Waiting() {
		delete(p.client.pending, p.id)
		p.client.worker.Send(wire.Pieces(Request{ID: p.id}))
	}
}

// Close ends the worker at once, and cancels every call.
func (c *Client) Close() {
	if c.worker != nil {
		c.worker.Stop()
		c.worker, c.pending = nil, nil
	}
}
