//go:build e2e && fuzz

package e2e

import (
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"

	"melonlab/nn/dataset/builtin"
	"melonlab/nn/experiment"
)

//go:embed testdata/monkey.js
var monkeyScript string

// pastedLinks are put in the address bar now and then, besides each preset and the page's own earlier links.
var pastedLinks = []string{
	"data=iris&tab=results", "data=penguins&tab=coding&pace=max", "data=cars&tab=results&autorun=1", "data=circle&tab=map&map-tool=draw",
	"data=xor&tab=compare&epochs=30", "data=melon-3.0a&tab=map&batch=1&autorun=1", "data=melon-2.0a&tab=step&notation=book&lang=zh",
	"preset=mazur&tab=step&check=1", "preset=walkthrough&tab=iterations&autorun=1", "hidden=&tab=step&optimizer=adam&batch=4",
	"data=cars&rate=1000&autorun=1", "hidden=3,3&chart=gradient&diagram=gradients&holdout=0.3&patience=5",
	"embed=1&show=network,chart,step&lock=rate", "rate=-1", "pack=AAAA", "nonsense=100%",
}

var screens = []emulation.SetDeviceMetricsOverrideParams{
	{Width: 1366, Height: 768}, {Width: 390, Height: 844}, {Width: 1280, Height: 420}, {Width: 1920, Height: 1080}, {Width: 200, Height: 150},
}

// notInLinks is what a link leaves out by design.
const notInLinks = `[aria-invalid], .field-error, #notices, #keeping, #selection, #go-to, #map-readout`

// TestRandomActions plays the seeds in $MONKEY, such as "2 3 4".
func TestRandomActions(t *testing.T) {
	for text := range strings.FieldsSeq(cmp.Or(os.Getenv("MONKEY"), "1")) {
		seed, err := strconv.Atoi(text)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(text, func(t *testing.T) { playSeed(t, seed) })
	}
}

func playSeed(t *testing.T, seed int) {
	const rounds, bursts, actionsPerBurst = 10, 4, 50
	p := open(t, "", initScript(monkeyScript))
	p.run(fmt.Sprintf("monkey.seed(%d)", seed))
	links := slices.Clone(pastedLinks)
	for _, preset := range experiment.Presets {
		links = append(links, "preset="+preset.Name)
	}
	defer func() {
		if t.Failed() {
			t.Logf("the last actions, with | between frames:\n%s", eval[string](p, `monkey.log.slice(-40).join("; ")`))
		}
	}()
	inTraining := 0
	for round := range rounds {
		for burst := range bursts {
			send(p, emulation.SetDeviceMetricsOverride, screens[(round+burst)%len(screens)])
			played := eval[struct {
				Nonsense   *string
				InTraining int
			}](p, fmt.Sprintf("monkey.play(%d, %s)", actionsPerBurst, quote(links)))
			if inTraining += played.InTraining; played.Nonsense != nil {
				t.Fatalf("the page at %.300s says %q", eval[string](p, "location.hash"), *played.Nonsense)
			}
		}
		send(p, emulation.SetDeviceMetricsOverride, p.settings.screen)
		t.Run(fmt.Sprint("rest-", round), func(t *testing.T) {
			links = append(links, checkAgainstOwnLink(&tab{t, p.frameID, p.session}))
		})
	}
	if t.Logf("%d actions, %d of them in training", eval[int](p, "monkey.log.length"), inTraining); inTraining < 100 {
		t.Error("too few actions came during training")
	}
}

// checkAgainstOwnLink lets the page rest, and compares it with a new tab on its address, which it returns.
func checkAgainstOwnLink(p *tab) (link string) {
	p.run("monkey.rest()")
	p.run(`document.querySelector("#dismiss")?.click()`) // A refused link stays in the address until then.
	p.waitUntil("monkey.quietFor() > 700")               // The address may wait 500 ms for its turn.
	link = eval[string](p, "location.hash")
	fresh := open(p.t, strings.Replace(link, "&autorun=1", "", 1), initScript(monkeyScript), inProfileOf(p))

	differences := func() (lines []string) {
		read := "monkey.shown(" + quote(notInLinks) + ")"
		got, want := eval[map[string]string](p, read), eval[map[string]string](fresh, read)
		for _, id := range slices.Sorted(maps.Keys(got)) {
			if text, both := want[id]; both && text != got[id] {
				lines = append(lines, fmt.Sprintf("%s shows %.300q, but a new tab %.300q", id, got[id], text))
			}
		}
		return lines
	}
	found := differences()
	for deadline := time.Now().Add(patience); found != nil && time.Now().Before(deadline); found = differences() {
		time.Sleep(100 * time.Millisecond)
	}
	if found != nil {
		p.t.Errorf("at %.400s\n%s", link, strings.Join(found[:min(len(found), 6)], "\n"))
		p.screenshot(p.t.Name())
	}
	checkProvenance(p.t, link)
	return link
}

// checkProvenance trains a link's experiment from its start, and compares that with the weights in the link.
// Native arithmetic drifts from the browser's, so of a long run only the first loss is compared.
func checkProvenance(t *testing.T, link string) {
	const shortRun = 30
	if strings.Contains(link, "&stored=") { // Stored work is in the browser alone.
		return
	}
	e, _, err := experiment.Open(link, builtin.Fetch)
	if err != nil {
		t.Fatalf("the address %.400s does not open: %v", link, err)
	}
	if e.Progress == nil {
		return
	}
	run, err := experiment.NewRun(e.Setup)
	if err != nil {
		t.Fatal(err)
	}
	replay, err := run.Replay(0)
	if err != nil {
		t.Fatal(err)
	}
	updates := e.Progress.State.Updates
	replay.Seek(min(updates, shortRun), nil)
	near := func(a, b float64) bool { return math.Abs(a-b) <= 1e-5*max(1, math.Abs(a)) }
	if updates <= shortRun && !slices.EqualFunc(e.Progress.State.Params, replay.Network.Params(), near) {
		t.Errorf("the weights in %s are not what its settings give", link)
	}
	if got, want := e.Progress.Curve, replay.Curve; len(got) > 0 && len(want) > 0 && !near(got[0].Train, want[0].Train) {
		t.Errorf("the loss in %s starts at %v, but its table and start give %v", link, got[0], want[0])
	}
}
