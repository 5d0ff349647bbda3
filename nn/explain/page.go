package explain

import (
	"slices"
	"strings"
)

// page writes out the query's page of a step.
func (x *Explainer) page(w *working, out writer, step Step, q Query) (page Page, err error) {
	page.Total = w.items(step, q.Check)
	from, to := span(q.Page, PageItems, page.Total)
	if q.Document {
		from, to = span(0, documentItems, page.Total)
	}
	if step.Phase == Batch {
		if w, err = x.rework(w, func(w *working) {
			for item := from; item < to; item++ {
				w.options.Params = append(w.options.Params, w.param(ref{kindParam, step.Layer, item}))
			}
		}); err != nil {
			return page, err
		}
	}
	var other *working
	if q.Textbook && len(Departures(w.settings)) > 0 {
		if other, err = x.rework(w, textbook); err != nil {
			return page, err
		}
	}
	for index := from; index < to; index++ {
		var item Item
		for _, r := range w.lines(step, index) {
			left, right := w.get(r), w.formula(r)
			item.Lines = append(item.Lines, w.line(out, q, r.id(), left, right))
			w.light(&item, left, right)
		}
		if other != nil {
			for _, r := range other.lines(step, index) {
				line := other.line(out, q, r.id(), other.get(r), other.formula(r))
				line.Differs = !slices.Contains(w.lines(step, index), r) || other.value(r) != w.value(r)
				item.Beside = append(item.Beside, line)
			}
		}
		page.Items = append(page.Items, item)
	}
	return page, nil
}

// line writes left = right.
func (w *working) line(out writer, q Query, id string, left, right *expr) Line {
	out.open = id == q.Opened
	line := Line{
		ID: id, Name: plain(left), Symbol: out.write(left), Formula: out.write(right),
		Equation: w.equation(left.ref), Long: right.elides(),
	}
	if q.Check {
		return line
	}
	out.numbers = true
	if line.Numbers, line.Result = out.write(right), out.write(left); line.Numbers == line.Result {
		line.Numbers = ""
	}
	return line
}

// light adds the parts of the network that formulas name to an item's.
func (w *working) light(item *Item, formulas ...*expr) {
	unit := func(level, index int) {
		if u := (Unit{level, index}); !slices.Contains(item.Units, u) {
			item.Units = append(item.Units, u)
		}
	}
	for _, e := range formulas {
		e.eachRef(func(r ref) {
			switch r.kind {
			case kindInput:
				unit(0, r.index)
			case kindTarget, kindSum, kindActivation, kindOutputLoss, kindDelta:
				unit(r.layer+1, r.index)
			case kindParam, kindNewParam, kindRowGradient, kindMeanGradient:
				if param := w.param(r); !slices.Contains(item.Params, param) {
					item.Params = append(item.Params, param)
				}
				input, to := w.ends(r)
				if unit(r.layer+1, to); !w.isBias(r) {
					unit(r.layer, input)
				}
			}
		})
	}
}

// values returns the latest number that each unit of a small layer has after
// some steps. An exercise gives away only the inputs.
func (w *working) values(done []Step, q Query) []UnitValue {
	const small, digits = 16, 3
	latest := make([]kind, len(w.Sizes))
	latest[0] = kindInput
	if q.Param >= 0 {
		done = slices.DeleteFunc(w.steps(), func(s Step) bool { return s.Phase != Activations })
	}
	for _, step := range done {
		switch level := step.Layer + 1; {
		case q.Check:
		case step.Phase == Sums:
			latest[level] = kindSum
		case step.Phase == Activations:
			latest[level] = kindActivation
		case step.Phase == Errors:
			latest[level] = kindDelta
		}
	}
	var values []UnitValue
	for level, kind := range latest {
		for index := 0; kind != 0 && index < w.Sizes[level] && w.Sizes[level] <= small; index++ {
			e := w.get(ref{kind, max(level-1, 0), index})
			text := strings.Replace(Format(e.value, digits), "-", "−", 1)
			if kind == kindSum || kind == kindDelta {
				text = e.args[0].text + " " + text
			}
			values = append(values, UnitValue{Unit{level, index}, text})
		}
	}
	return values
}
