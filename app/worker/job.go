package worker

import (
	"melonlab/app/worker/call"
	"melonlab/nn/compare"
)

// Job does one job of a comparison in one go, on the table of [Client.UseTable].
// The page cancels it by ending the worker.
type Job struct {
	call.Returns[compare.Result]
	Job compare.Job
}

func (o Job) do(s *Server) (compare.Result, error) {
	o.Job.Setup.Table = s.table
	return o.Job.Run(func(share float64) { s.line.Progress(s.order.ID, share) })
}
