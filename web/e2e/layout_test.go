//go:build e2e

package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
)

func TestARowIsTypedOnAPhone(t *testing.T) {
	p := open(t, "data=iris", size(390, 844), touch, language("zh-CN"))
	p.click("#add-row")
	p.waitFocus("#cell-151-1")
	for _, step := range [][2]string{{"-5.1", "#cell-151-2"}, {"3", "#cell-151-3"}, {"1.5", "#cell-151-4"}, {"0.2", "#cell-151-5"}} {
		p.press(step[0])
		// As one event: press would go on to type the Enter into the next cell.
		send(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13})
		p.waitFocus(step[1])
	}
	p.choose("#cell-151-5", "0")
	p.waitFor(`[data-row="151"]:not([data-use="left-out"])`)
	p.waitUntil(`location.hash.includes("pack=")`)
	p.screenshot("phone-row")

	// A notice comes to where the student is.
	p.run(`location.hash = "rate=0"`)
	waitInView(p, "#dismiss")
	p.screenshot("phone-notice")
	p.click("#undo")
	p.waitFor(`[data-row="151"][data-use="left-out"]`)
	if got := p.value("#cell-151-1") + " " + p.value("#cell-151-4"); got != "-5.1 0.2" {
		t.Errorf("the row holds %s", got)
	}
	p.fill("#batch", "全部")
	p.waitUntil(query("#batch") + `.value === "全部" && !document.querySelector("#batch-error")`)
}

func TestPanelsStandInTheOrderThatTheyAreSeen(t *testing.T) {
	p := open(t, "title=Week+5&data=iris")
	const panels = `[...document.querySelectorAll("#notes, .console, .panel")].map(e => e.id || e.className).join(" ")`
	p.waitUntil(panels + ` === "console notes bench network chart predict"`)
	p.click(".pager .next")
	p.waitFor("#cell-21-1")
	send(p, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: 820, Height: 1180, DeviceScaleFactor: 1})
	p.waitUntil(panels + ` === "notes console chart predict network bench"`)
	p.waitFor("#cell-21-1") // The table has kept its page.
}

func TestThePredictFormFitsALaptop(t *testing.T) {
	p := open(t, "")
	for _, table := range [][2]string{{"melon-3.0", "#probe-8"}, {"wine", "#probe-13"}} {
		askItself[apiState](p, "open", `link: "data=`+table[0]+`"`)
		for _, part := range []string{table[1], "#probe-1", "#verdict", "#loss-chart", "#network-diagram"} {
			waitInView(p, part)
		}
	}
}

func TestTheRunControlsStayInReachOnAPhoneOnItsSide(t *testing.T) {
	p := open(t, "", size(844, 390), touch)
	p.click("#tab-coding")
	p.waitUntil("scrollY > innerHeight")
	waitInView(p, "#train")
}
