//go:build js

package maptab

import (
	"strconv"
	"sync"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/state"
	"melonlab/app/ui"
	"melonlab/app/ui/canvas"
	"melonlab/nn"
	"melonlab/nn/dataset"
	"melonlab/nn/decisionmap"
	"melonlab/nn/experiment/key"
)

// gallery offers the generated tables, and the keys of a random one.
type gallery struct {
	app.Compo
	Lab *state.Lab
}

func (g *gallery) OnMount(app.Context) { g.Lab.Follow(g) }

func (g *gallery) Render() app.UI {
	e := g.Lab.Experiment()
	var buttons, fields []app.UI
	for _, name := range dataset.Generated() {
		label := i18n.T("data." + name)
		buttons = append(buttons, app.Button().Type("button").Class("button").Attr("id", "generate-"+name).Attr("value", name).
			Attr("title", label).Aria("label", label).Aria("pressed", strconv.FormatBool(name == e.Data)).OnClick(g.choose).Body(thumbnail(name)))
	}
	if dataset.IsRandom(e.Data) {
		fields = []app.UI{ui.Setting(g.Lab, key.Size), ui.Setting(g.Lab, key.Noise), ui.Setting(g.Lab, key.DataSeed)}
	}
	return group(i18n.T("map.generated"), app.Div().Class("map-gallery").Body(buttons...), app.Div().Class("map-sample").Body(fields...))
}

func (g *gallery) choose(ctx app.Context, _ app.Event) {
	g.Lab.Doc.Apply("data="+ctx.JSSrc().Get("value").String(), g.Lab.Notices.Report)
}

// thumbnail returns a small picture of a generated table.
func thumbnail(name string) app.UI {
	var classes []app.UI
	for class, dots := range thumbnails()[name] {
		classes = append(classes, ui.SVG("path").Attr("d", string(dots)).DataSet("color", classColor(class)))
	}
	return ui.SVG("svg").Attr("viewBox", "0 0 40 40").DataSet("thumbnail", name).Aria("hidden", true).Body(classes...)
}

// thumbnails holds a path of dots for each class of each table.
var thumbnails = sync.OnceValue(func() map[string][3]canvas.Path {
	const dots = 150
	all := map[string][3]canvas.Path{}
	for _, name := range dataset.Generated() {
		table := dataset.Generate(name, dots, 0, nn.Stream(1, nn.StreamData, 0))
		frame := box{-1, -1, 42, 42}
		if !dataset.IsRandom(name) {
			frame = box{8, 8, 24, 24}
		}
		var classes [3]canvas.Path
		p, _ := decisionmap.New(table, -1, -1, -1)
		for _, point := range p.Points(table) {
			classes[point.Class] = append(classes[point.Class].To('M', frame.place(point.Spot)), "h0"...)
		}
		all[name] = classes
	}
	return all
})
