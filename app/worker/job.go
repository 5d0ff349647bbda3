package worker

import (
	"time"

	"melonlab/nn/compare"
	"melonlab/nn/problem"
	"melonlab/nn/wire"
)

// A JobReport is one message from a worker that has been given a job. The last
// has a Result or a Problem.
type JobReport struct {
	Share   float64
	Result  *compare.Result
	Problem *problem.Problem
}

const jobReportEvery = 100 * time.Millisecond

// work does a job in one go. The page cancels it by ending the worker.
func (s *Server) work(job compare.Job) {
	if job.Setup.Table == nil {
		job.Setup.Table = s.table
	}
	s.table = job.Setup.Table
	reported := time.Now()
	result, err := job.Run(func(share float64) {
		if time.Since(reported) > jobReportEvery {
			reported = time.Now()
			s.Send(wire.Marshal(JobReport{Share: share}))
		}
	})
	s.Send(wire.Marshal(JobReport{Result: &result, Problem: problem.From(err)}))
}
