//go:build js

package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/frame"
	"melonlab/app/importer"
	"melonlab/app/lab"
	"melonlab/app/share"
	"melonlab/app/takeaway"
	"melonlab/nn/dataset/reading"
	"melonlab/nn/experiment"
	"melonlab/nn/export"
)

// files is the on-demand program, as the page API's Files.
type files struct {
	ctx app.Context
	lab *lab.Lab
}

func (f files) Link(e experiment.Experiment, done func(string, error)) {
	share.Link(f.ctx, e, func(fragment string, err error) { done(frame.Address()+"#"+fragment, err) })
}

func (f files) ReadTable(data []byte, done func(*reading.Preview)) {
	importer.Read(f.ctx, data, reading.Options{}, done)
}

func (f files) Export(format export.Format, done func([]byte, error)) {
	takeaway.Write(f.ctx, f.lab, format, f.lab.Experiment.Table, done)
}
