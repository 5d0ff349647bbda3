//go:build e2e && browsers

package e2e

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"reflect"
	"strings"
	"testing"
)

// TestOtherBrowsers takes the main journeys in Firefox and WebKit. Run it with "make browsers".
func TestOtherBrowsers(t *testing.T) {
	for name, start := range map[string]func(*testing.T, string) driver{"firefox": startFirefox, "webkit": startWebKit} {
		t.Run(name, func(t *testing.T) {
			home := orPanic(os.MkdirTemp("", "melonlab-"+name)) //nolint:usetesting // A browser's last processes may still write there as it is removed.
			t.Cleanup(func() { _ = os.RemoveAll(home) })
			driver := start(t, home)
			window{t, name, driver}.resize(1366, 768)
			for journey, take := range map[string]func(window){
				"melons": editTrainAndPredict, "steps": stepThrough, "map": watchTheMap, "table": openATable, "share": shareARun,
				"embed": driveEmbeds, "exports": runTheExports, "bits": matchChromium,
				"tour": takeTheTour, "present": presentWithAClicker, "homework": doAndMarkHomework,
			} {
				t.Run(journey, func(t *testing.T) {
					w := window{t, name, driver}
					defer func() {
						if t.Failed() {
							w.screenshot("failed-" + journey)
						}
					}()
					take(w)
				})
			}
		})
	}
}

// ask makes a call of the page API in a window, which is its own parent.
func ask[T any](w window, name, arguments string) T {
	w.t.Helper()
	return valueIn[T](w, callToItself(name, arguments))
}

func editTrainAndPredict(w window) {
	w.open(labURL + "#pace=max")
	w.click(`#cell-1-1 option[value="2"]`)
	w.waitText("#preset option:checked", "Your own experiment")
	w.fill("#rate", "1.5")
	w.waitUntil(`location.hash.includes("rate=1.5")`)
	w.trainTo("target")
	w.waitText("#figure-right", "17 of 17")
	w.waitText("#verdict", "A good melon")
	w.screenshot("melons")
	if over := valueIn[[]string](w, `[document.documentElement, ...document.querySelectorAll(".scroller")]
		.map(e => e.scrollWidth - e.clientWidth + "×" + (e.scrollHeight - e.clientHeight)).filter(over => over !== "0×0")`); len(over) > 0 {
		w.t.Errorf("the first screen needs scrolling, by %s px", over)
	}
	w.click(`#probe-4 option[value="2"]`)
	w.click(`#probe-5 option[value="2"]`)
	w.waitText("#verdict", "Not a good melon")
	w.click("#tab-results")
	w.screenshot("results")
}

func stepThrough(w window) {
	w.open(labURL + "#preset=mazur&lang=zh")
	w.click("#tab-step")
	w.waitText(lineAt("z1.1")+" .result", "=0.3775")
	w.click("#step-next")
	w.waitText(lineAt("a1.1")+" .result", "=0.593269992")
	w.screenshot("steps")
	// Firefox's boxes are as high as the font, not as the ink, so they are compared by their edges and middles.
	w.waitUntil(`(([over, under]) => over.bottom < (under.top + under.bottom) / 2 && over.left > under.left)(
		[...document.querySelector("#steps mfrac").children].map(e => e.getBoundingClientRect()))`)
	w.click(`#step option[value="update-1"]`)
	w.waitText(lineAt("w1.1")+" .result", "=0.149780716")
	w.click("#steps-mode-chain")
	w.waitUntil(query(`#chain-agreement[data-agreement="agrees"]`))
	w.screenshot("chain")
}

func watchTheMap(w window) {
	w.open(labURL + "#tab=map&pace=max")
	w.click("#generate-blobs")
	w.waitUntil(query("#map") + `?.getAttribute("aria-label").includes("300 points")`)
	w.trainTo("epochs")
	w.waitUntil(`(canvas => [[0.5, 0.15], [0.2, 0.8], [0.85, 0.8]].map(([x, y]) => (` + hueAt + `)(canvas, x * canvas.width, y * canvas.height))
		.join() === "orange,blue,green")(` + query("#map") + `)`)
	w.screenshot("map")
}

// openATable opens one that is too large for the address, so that a reload needs the browser's storage.
func openATable(w window) {
	w.open(labURL + "#pace=max")
	w.upload("#table-file", "orchard.csv", orchard(3000))
	w.waitText("#preview-size", "3,000 rows × 6 columns")
	w.screenshot("preview")
	w.click("#preview-train")
	w.waitUntil(query(`#status[data-running="false"]:not([data-stopped=""])`))
	want := ask[apiState](w, "state", "")
	w.waitUntil(query(fmt.Sprintf(`#keeping[data-stored="%d"]`, want.Updates)))
	w.screenshot("table")
	w.open(valueIn[string](w, "location.href"))
	if got := ask[apiState](w, "state", ""); got.Table.Rows != 3000 || *got.Accuracy < 0.95 || !reflect.DeepEqual(got, want) {
		w.t.Errorf("after a reload: %d updates on %d rows, want %d", got.Updates, got.Table.Rows, want.Updates)
	}
	w.open(labURL)
	w.waitText("#offer", "3,000 rows")
}

func shareARun(w window) {
	w.open(labURL)
	want := ask[apiState](w, "train", "")
	w.click("#share")
	w.fill("#published", "https://example.edu/lab/")
	w.waitUntil(query("#share-qr") + "?.naturalWidth")
	w.screenshot("share")
	_, fragment, _ := strings.Cut(valueIn[string](w, query("#share-link")+".value"), "#")
	if got := askItself[apiState](open(w.t, fragment), "state", ""); !reflect.DeepEqual(got, want) {
		w.t.Errorf("in Chromium the link opens to %+v, want %+v", got, want)
	}
}

// driveEmbeds has a course page on another site, localhost, train a plain frame and a sandboxed one.
func driveEmbeds(w window) {
	frames := fmt.Sprintf(`<iframe src="%s#embed=1&show=chart,predict" width="48%%" height="600"></iframe>
		<iframe src="%[1]s#embed=1&preset=mazur&show=step" sandbox="allow-scripts" width="48%%" height="600"></iframe>`, labURL)
	w.visit(onSite("localhost", serve(w.t, http.HandlerFunc(func(out http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(out, coursePage+frames)
	}))))
	w.waitUntil(`window.heard.filter(m => m.data.event === "ready").length === 2`)
	for frame, want := range []string{"target", "epochs"} {
		if got := valueIn[struct{ Result apiState }](w, fmt.Sprintf(`window.call(%d, "train")`, frame)).Result; got.Stopped != want {
			w.t.Errorf("frame %d stopped as %q", frame, got.Stopped)
		}
	}
	w.send(enterFrame, object{"id": w.element("iframe[sandbox]")})
	w.click("#step-next")
	w.waitUntil(query(lineAt("a1.1")))
	w.send(enterFrame, object{"id": nil})
	w.screenshot("embeds")

	loaded := valueIn[struct{ Result apiState }](w,
		`window.call(1, "load", {name: "orchard.csv", bytes: btoa(`+quote(orchard(30))+`)})`).Result
	program := valueIn[struct{ Result string }](w, `window.call(1, "export", {format: "numpy"})`).Result
	predicted := valueIn[struct{ Result struct{ Label string } }](w,
		`window.call(0, "predict", {row: {色泽: "青绿", 根蒂: "蜷缩", 敲声: "浊响", 纹理: "清晰", 脐部: "凹陷", 触感: "硬滑"}})`).Result
	if loaded.Table.Rows != 30 || !strings.Contains(program, "import numpy") || predicted.Label != "是" {
		w.t.Errorf("loaded %d rows, exported %.40q and predicted %q", loaded.Table.Rows, program, predicted.Label)
	}
}

func runTheExports(w window) {
	for _, address := range []string{"file://" + exportedFile(w.t, theBundle), serve(w.t, http.FileServer(http.Dir(exportedSite(w.t))))} {
		w.open(address + "#data=iris&pace=max&epochs=20")
		w.trainTo("epochs")
	}
}

// chaotic runs use every activation, output, loss, optimiser, schedule and random start between them. On the spiral
// a difference in the last bit soon reaches the first.
var chaotic = []string{
	"preset=melon-blog",
	"data=spiral&hidden=8,8&activation=tanh&optimizer=adam&rate=0.03&batch=10",
	"data=spiral&noise=0.2&data-seed=7&hidden=9,5&activation=sin,relu&optimizer=nesterov&rate=0.03&batch=7&init=he&l1=0.0001",
	"data=cars&hidden=6&activation=silu&init=nguyen-widrow&optimizer=lm&l2=auto",
	"data=circle&hidden=5&activation=leaky-relu&optimizer=rmsprop&rate=0.01&schedule=decay&init=normal&l2=0.001",
	"data=xor&hidden=4,3&activation=sigmoid,linear&output=tanh&loss=squared&optimizer=momentum&rate=0.1&batch=1&order=in-place",
	"data=blobs&hidden=6&output=softmax&loss=cross-entropy&optimizer=adagrad&rate=0.1&schedule=bold-driver&init=uniform",
	"data=cars&hidden=7&optimizer=sgd&rate=0.01&init=xavier&seed=4000000000",
	"data=spiral&hidden=37,18&activation=tanh&optimizer=adam&rate=0.03&batch=21&precision=single",
	"data=spiral&hidden=9,7&activation=tanh&optimizer=lm&l2=auto",
	"data=blobs&noise=1&hidden=9,7&optimizer=lm",
}

// matchChromium checks that a link trains to Chromium's bits, and that Chromium's checkpoint trains on to them too.
func matchChromium(w window) {
	chromium := open(w.t, "")
	w.open(labURL)
	for _, keys := range chaotic {
		link := keys + "&target=0&patience=0&epochs=150"
		for _, stage := range []string{"from the start", "from a checkpoint"} {
			askItself[apiState](chromium, "open", "link: "+quote(link))
			ask[apiState](w, "open", "link: "+quote(link))
			want, got := askItself[apiState](chromium, "train", ""), ask[apiState](w, "train", "")
			if want.Stopped != "epochs" || quote(got) != quote(want) {
				w.t.Errorf("%s, %s: %s at loss %v, and in Chromium %s at %v", keys, stage, got.Stopped, *got.Loss, want.Stopped, *want.Loss)
			}
			link = strings.Replace(askItself[string](chromium, "link", ""), "epochs=150", "epochs=300", 1)
		}
		if epochs := ask[apiState](w, "state", "").Epochs; epochs != 300 {
			w.t.Errorf("%s trained on to epoch %d", keys, epochs)
		}
	}
	w.waitUntil(query(`.lab[data-kernel="simd"]`))
}
