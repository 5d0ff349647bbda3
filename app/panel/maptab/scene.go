//go:build js

// Package maptab shows what a network has learned: the Map tab, and the small
// maps in the diagram's units.
package maptab

import (
	"slices"

	"melonlab/app/state"
	"melonlab/nn/dataset"
	"melonlab/nn/decisionmap"
	"melonlab/nn/experiment"
	"melonlab/nn/experiment/key"
)

// A scene is the plane that an experiment's keys choose. It keeps that until the
// table or the keys change, since finding it reads whole columns.
type scene struct {
	decisionmap.Plane
	// ok is false if the table has no plane.
	ok      bool
	table   *dataset.Table
	columns [3]int
}

// follow reports whether the scene has changed.
func (s *scene) follow(e experiment.Experiment) bool {
	columns := [3]int{e.View.Map.X - 1, e.View.Map.Y - 1, e.View.Map.Target - 1}
	if s.table == e.Table && s.columns == columns {
		return false
	}
	s.table, s.columns = e.Table, columns
	s.Plane, s.ok = decisionmap.New(e.Table, columns[0], columns[1], columns[2])
	return true
}

// pinAxes writes both axes' columns into the keys.
func pinAxes(l *state.Lab, x, y int) {
	l.View.Change(func(v *experiment.View) { v.Map.X, v.Map.Y = x+1, y+1 })
}

// tool returns the map's tool. A drawn point gives only one target its cell.
func tool(e experiment.Experiment) experiment.Tool {
	if !canDraw(e) {
		return experiment.Look
	}
	return e.View.Map.Tool
}

func canDraw(e experiment.Experiment) bool {
	return !e.View.Locks(key.Data) && len(e.Table.WithRole(dataset.Target)) == 1
}

// targetIndex returns the place of the plane's target among the table's.
func (s *scene) targetIndex() int {
	return slices.Index(s.table.WithRole(dataset.Target), s.Target.Column)
}
