package api

import (
	"melonlab/nn/dataset"
	"melonlab/nn/dataset/reading"
	"melonlab/nn/experiment"
	"melonlab/nn/export"
	"melonlab/nn/problem"
)

// Files does the work that is kept off the page's thread. It calls back on the
// Lab's goroutine.
type Files interface {
	// Link gives the whole link to an experiment.
	Link(e experiment.Experiment, done func(string, error))
	// ReadTable reads a file as the import preview would propose.
	ReadTable(data []byte, done func(*reading.Preview))
	// Export writes the experiment on screen in a format.
	Export(format export.Format, done func(file []byte, err error))
}

// load reads a table file.
func (s *Server) load(request Request, done func(any, error)) {
	if request.Bytes == nil {
		done(nil, problem.New("api-argument", request.Call, "bytes", "ArrayBuffer"))
		return
	}
	if len(request.Bytes) > dataset.MaxBytes {
		done(nil, reading.ErrTooLarge)
		return
	}
	s.files.ReadTable(request.Bytes, func(preview *reading.Preview) {
		if preview.Problem != nil {
			done(nil, preview.Problem)
			return
		}
		s.replace(func(dataset.Fetch) (experiment.Experiment, []*problem.Problem, error) {
			next, err := s.lab.Experiment.WithNewTable(preview.Table)
			return next, preview.Notices, err
		}, done)
	})
}

// export gives the experiment as text in a format.
func (s *Server) export(request Request, done func(any, error)) {
	format, err := request.text("format")
	if err != nil {
		done(nil, err)
		return
	}
	switch format := export.Format(format); format {
	case export.NumPy, export.MATLAB, export.Predictions, export.History, export.Markdown:
		s.files.Export(format, func(file []byte, err error) { done(string(file), err) })
	default:
		done(nil, problem.New("api-unknown-format", format))
	}
}
