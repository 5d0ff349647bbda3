package files

import (
	"melonlab/app/i18n"
	"melonlab/app/worker/call"
	"melonlab/nn/dataset/reading"
	"melonlab/nn/problem"
)

// A Table is a table file, or pasted text, in a program that can read it again and again.
type Table struct {
	// Progress, if set, hears what share of a reading is done.
	Progress func(share float64)

	client  *call.Client
	reading *call.Pending
}

// OpenTable starts a program on a file. Close ends it.
func OpenTable(start call.Start, data []byte) *Table {
	client := call.Dial(start, func(reason error) error { return problem.New("reader-failed", reason) })
	call.Do(client, Hold{Data: data}, func(call.Nothing, error) {})
	return &Table{client: client}
}

// Read gives a preview, with its Problem if it has one. It cancels any earlier reading.
func (t *Table) Read(options reading.Options, whole bool, done func(*reading.Preview)) {
	t.reading.Cancel()
	options.Unnamed = i18n.T("import.unnamed")
	t.reading = call.Do(t.client, ReadTable{Options: options, Whole: whole}, func(preview reading.Preview, err error) {
		if err != nil {
			preview.Problem = problem.From(err)
		}
		done(&preview)
	})
	t.reading.Progress = t.Progress
}

// Close cancels the reading under way.
func (t *Table) Close() { t.client.Close() }

// ReadOnce reads a whole file, unless cancel is called first. For rows to score,
// set the options' Expect.
func ReadOnce(start call.Start, data []byte, options reading.Options, done func(*reading.Preview)) (cancel func()) {
	t := OpenTable(start, data)
	t.Read(options, true, func(preview *reading.Preview) {
		t.Close()
		done(preview)
	})
	return t.Close
}
