package api

import (
	"melonlab/nn/export"
	"melonlab/nn/problem"
)

// load reads a table file.
func (s *Server) load(request Request, done func(any, error)) {
	done(nil, problem.New("api-unknown-call", request.Call))
}

// export gives the experiment as text in a format.
func (s *Server) export(request Request, done func(any, error)) {
	format, err := request.text("format")
	if err != nil {
		done(nil, err)
		return
	}
	switch format := export.Format(format); format {
	case export.NumPy, export.MATLAB, export.Predictions, export.History:
		s.Export(format, func(file []byte, err error) { done(string(file), err) })
	default:
		done(nil, problem.New("api-unknown-format", format))
	}
}
