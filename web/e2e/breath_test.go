//go:build e2e

package e2e

import "testing"

// An edit of a large table leaves the thread several times, so the second click comes in the middle of the first's work.
func TestAClickDuringALongEditActsOnItsResult(t *testing.T) {
	const rows = 120_001 // The last has a page to itself.
	p := open(t, "")
	loadLarge(p, rows)
	p.fill("#go-to", "120001")
	const remove = `[data-row="120001"] td:last-child button:last-of-type`
	p.waitFor(remove)
	p.run(`(button => (button.click(), button.click()))(` + query(remove) + ")")
	p.waitGone(remove)
	// The second click finds its button showing a row of the page before.
	if got := askItself[apiState](p, "state", "").Table.Rows; got != rows-2 {
		t.Errorf("two clicks left %d rows of %d", got, rows)
	}
}
