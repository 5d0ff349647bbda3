//go:build !js

package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
)

// A visit's times are in milliseconds from the start of navigation.
type visit struct {
	Content float64 // the first contentful paint
	Usable  float64 // the page is drawn, with the loss that the worker has computed
	Bytes   float64
}

// watchVisit runs before the page's own scripts.
const watchVisit = `window.visit = new Promise((resolve) => {
	const look = () => {
		const loss = document.querySelector("#figure-loss")?.textContent ?? "";
		const paint = performance.getEntriesByName("first-contentful-paint")[0];
		if (!/\d/.test(loss) || !paint) return requestAnimationFrame(look);
		const bytes = performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0);
		resolve({ content: paint.startTime, usable: performance.now(), bytes });
	};
	look();
})`

// visits times first and later visits, each in a new tab, at 10 Mbit/s with 40 ms of latency.
func (s *site) visits() error {
	const browsers, returns = 3, 3
	var first, later []visit
	for range browsers {
		browser, stop, err := startChromium()
		for i := 0; i <= returns && err == nil; i++ {
			var v visit
			if v, err = s.visit(browser); i == 0 {
				first = append(first, v)
			} else {
				later = append(later, v)
			}
		}
		if stop(); err != nil {
			return err
		}
	}
	fmt.Println("| Visit | First content | Usable | Downloaded |\n|---|--:|--:|--:|")
	printVisits("First", first)
	printVisits("Later", later)
	return nil
}

func (s *site) visit(browser context.Context) (visit, error) {
	const bytesPerSecond, latency = 10_000_000 / 8, 40
	t := newTab(browser)
	defer t.close()
	send(t, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Latency: latency, DownloadThroughput: bytesPerSecond, UploadThroughput: bytesPerSecond}},
	})
	send(t, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: watchVisit})
	defer t.trace("visit")()
	t.visit(s.URL + "/lab/")
	return evaluate[visit](t, "visit"), t.err
}

func printVisits(name string, visits []visit) {
	median := func(of func(visit) float64) float64 {
		values := make([]float64, len(visits))
		for i, v := range visits {
			values[i] = of(v)
		}
		slices.Sort(values)
		return values[len(values)/2]
	}
	fmt.Printf("| %s | %.2f s | %.2f s | %.1f kB |\n", name,
		median(func(v visit) float64 { return v.Content / 1000 }),
		median(func(v visit) float64 { return v.Usable / 1000 }),
		median(func(v visit) float64 { return v.Bytes / 1000 }))
}
