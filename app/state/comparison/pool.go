// Package comparison shares the jobs of a comparison among workers of its own. It knows
// nothing of a browser, and is used from one goroutine.
package comparison

import (
	"slices"

	"melonlab/app/worker"
	"melonlab/nn"
	"melonlab/nn/compare"
	"melonlab/nn/dataset"
	"melonlab/nn/problem"
	"melonlab/nn/wire"
)

const (
	maxWorkers = 8
	// maxBytes is what the workers may take together. One is always allowed.
	maxBytes = 512 << 20
)

// A Worker runs the training program.
type Worker interface {
	Send([]byte)
	Stop()
}

// A Pool works through the lines that it is shown, and has workers only meanwhile.
type Pool struct {
	Cores int
	// Start starts a worker, which calls back on the Pool's goroutine.
	Start func(receive func([]byte), failed func(error)) Worker
	// Changed is called when there is progress, or a failure.
	Changed func()

	// Lines and Problem are for reading.
	Lines []*Line
	// Problem says why a worker died.
	Problem *problem.Problem

	hands []*hand
}

// A Line is an entry and how far it has come. In the end it has a Summary or a Problem.
type Line struct {
	compare.Entry
	Summary *compare.Summary
	Problem *problem.Problem

	results []compare.Result // in the order of the jobs, whenever they end
	waiting []int
	done    int
}

// A hand is a worker and the job that it has.
type hand struct {
	Worker
	table *dataset.Table // the last one sent
	line  *Line
	job   int
	share float64
}

// Show replaces the lines, and reports whether they changed. If so the work stops,
// and only the results of entries that are still the same remain.
func (p *Pool) Show(entries []compare.Entry) (changed bool) {
	lines, unused := make([]*Line, len(entries)), slices.Clone(p.Lines)
	for i, entry := range entries {
		if old := slices.IndexFunc(unused, func(l *Line) bool { return l.Same(entry) }); old >= 0 {
			lines[i] = unused[old]
			unused = slices.Delete(unused, old, old+1)
		} else {
			lines[i] = newLine(entry)
		}
	}
	if changed = !slices.Equal(lines, p.Lines); changed {
		p.Cancel()
		p.Lines, p.Problem = lines, nil
	}
	return changed
}

func newLine(entry compare.Entry) *Line {
	line := &Line{Entry: entry, results: make([]compare.Result, entry.Runs())}
	for job := range line.results {
		line.waiting = append(line.waiting, job)
	}
	return line
}

// Run starts on the jobs that are left.
func (p *Pool) Run() {
	p.Problem = nil
	p.grow()
}

// Cancel ends the workers at once. Finished jobs stay finished.
func (p *Pool) Cancel() {
	for _, h := range p.hands {
		h.Stop()
		h.line.waiting = append(h.line.waiting, h.job)
	}
	p.hands = nil
}

// Busy reports whether any worker is at work.
func (p *Pool) Busy() bool { return len(p.hands) > 0 }

// Progress counts the jobs. The share includes those under way.
func (p *Pool) Progress() (done, total int, share float64) {
	for _, line := range p.Lines {
		if line.Problem == nil {
			done, total = done+line.done, total+line.Runs()
		}
	}
	for _, h := range p.hands {
		share += h.share
	}
	return done, total, (share + float64(done)) / float64(max(total, 1))
}

// grow adds a worker if one would have work. Each message adds one more, so that
// a quick comparison starts few, and no one task copies a large table for many.
func (p *Pool) grow() {
	if p.next() == nil || len(p.hands) >= p.room() {
		return
	}
	h := &hand{}
	h.Worker = p.Start(func(data []byte) { p.receive(h, data) }, func(err error) { p.fail(h, err) })
	p.hands = append(p.hands, h)
	p.assign(h)
}

// room returns how many workers there may be.
func (p *Pool) room() int {
	most := min(p.Cores, maxWorkers)
	for _, line := range p.Lines {
		if line.Summary == nil {
			most = min(most, maxBytes/bytesFor(line.Entry))
		}
	}
	return max(most, 1)
}

// bytesFor estimates the memory of a worker on an entry's jobs.
func bytesFor(entry compare.Entry) int {
	const (
		program          = 16 << 20
		numbersPerWeight = 8
		bytesPerNumber   = 8 * 2 // The collector lets the heap double.
	)
	table, sizes := entry.Experiment.Table, entry.Experiment.Sizes()
	perRow := 2*len(table.Columns) + sizes[0] + sizes[len(sizes)-1] // as sent, as read and as encoded
	return program + bytesPerNumber*(table.Rows()*perRow+numbersPerWeight*nn.CountParams(sizes))
}

func (p *Pool) next() *Line {
	for _, line := range p.Lines {
		if len(line.waiting) > 0 && line.Problem == nil {
			return line
		}
	}
	return nil
}

// assign gives a worker the next job, or lets it go.
func (p *Pool) assign(h *hand) {
	line := p.next()
	if line == nil {
		h.Stop()
		p.hands = slices.DeleteFunc(p.hands, func(other *hand) bool { return other == h })
		return
	}
	h.line, h.job, h.share = line, line.waiting[0], 0
	line.waiting = line.waiting[1:]
	job := line.Job(h.job)
	if job.Setup.Table == h.table {
		job.Setup.Table = nil
	}
	h.table = line.Experiment.Table
	h.Send(wire.Marshal(worker.Request{Job: &job}))
}

func (p *Pool) receive(h *hand, data []byte) {
	if !slices.Contains(p.hands, h) { // The message was on its way when the worker was ended.
		return
	}
	report, err := wire.Unmarshal[worker.JobReport](data)
	if err != nil {
		p.fail(h, err)
		return
	}
	if h.share = report.Share; report.Result != nil {
		h.line.take(h.job, report)
		p.assign(h)
	}
	p.grow()
	p.Changed()
}

func (l *Line) take(job int, report worker.JobReport) {
	if report.Problem != nil {
		l.Problem = report.Problem
		return
	}
	l.results[job] = *report.Result
	if l.done++; l.done == l.Runs() {
		l.Summary, l.results = new(compare.Summarize(l.Entry, l.results)), nil
	}
}

func (p *Pool) fail(h *hand, reason error) {
	if slices.Contains(p.hands, h) {
		p.Cancel()
		p.Problem = problem.New("comparison-failed", reason)
		p.Changed()
	}
}
