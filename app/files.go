//go:build js

package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	exportdialog "melonlab/app/dialog/export"
	"melonlab/app/dialog/opentable"
	"melonlab/app/dialog/share"
	"melonlab/app/host/frame"
	"melonlab/app/state"
	"melonlab/nn/dataset/reading"
	"melonlab/nn/experiment"
	"melonlab/nn/export"
)

// files is the on-demand program, as the page API's Files.
type files struct {
	ctx app.Context
	lab *state.Lab
}

func (f files) Link(e experiment.Experiment, done func(string, error)) {
	share.Link(f.ctx, e, func(fragment string, err error) { done(frame.Address()+"#"+fragment, err) })
}

func (f files) ReadTable(data []byte, done func(*reading.Preview)) {
	opentable.Read(f.ctx, data, reading.Options{}, done)
}

func (f files) Export(format export.Format, done func([]byte, error)) {
	exportdialog.Write(f.ctx, f.lab, format, f.lab.Experiment.Table, done)
}
