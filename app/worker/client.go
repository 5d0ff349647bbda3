package worker

import (
	"melonlab/app/worker/call"
	"melonlab/nn/dataset"
)

// A Client makes calls to a [Server].
type Client struct {
	*call.Client
	table *dataset.Table // that the server has
}

// UseTable makes a table that of the next [Open] or [Job]. It sends only what the last one lacks.
func (c *Client) UseTable(table *dataset.Table) {
	if table != c.table {
		call.Do(c.Client, useTable{Patch: c.table.PatchTo(table)}, func(call.Nothing, error) {})
		c.table = table
	}
}

type useTable struct {
	call.Returns[call.Nothing]
	Patch dataset.Patch
}

func (o useTable) do(s *Server) (call.Nothing, error) {
	s.table = s.table.Patched(o.Patch)
	return call.Nothing{}, nil
}
