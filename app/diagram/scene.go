//go:build js

package diagram

import (
	"math"
	"slices"
	"strconv"

	"melonlab/app/canvas"
	"melonlab/app/i18n"
	"melonlab/app/lab"
	"melonlab/app/picture"
	"melonlab/app/worker"
	"melonlab/nn"
)

const (
	captionHeight = 18.0
	labelGap      = 7.0
	// dimmed is the opacity of what is not lit.
	dimmed = 0.22
	// maxLit is more than the weights of the largest layer that is drawn as lines.
	maxLit = 512
)

// A scene is one drawing of the network.
type scene struct {
	*canvas.Surface
	layout
	names       names
	activations []nn.Activation
	// sheets is nil until the worker has answered.
	sheets []worker.Sheet
	limit  float64
	// kind is "weights" or "gradients".
	kind     string
	numbered bool
	spot     lab.Spotlight
	// marked are the weights that the user has chosen or points at.
	marked  []int
	maps    *picture.UnitMaps
	scratch *canvas.Offscreen // for the pixels of heat maps

	lines, cells palette
	labelled     []box
}

func (s *scene) draw() {
	color := func(name string) canvas.RGB { return canvas.ParseColor(s.Color(name).String()) }
	s.lines = palette{color("--" + s.kind + "-negative"), color("--zero-line"), color("--" + s.kind + "-positive")}
	s.cells = palette{s.lines.negative, color("--zero-cell"), s.lines.positive}
	s.spot.Params = s.spot.Params[:min(len(s.spot.Params), maxLit)]

	last := len(s.names.Sizes) - 1
	inputs, outputs := s.shortNames(0, 0.26*s.Width), s.shortNames(last, 0.22*s.Width)
	s.layout = newLayout(s.names.Sizes, box{s.widest(inputs) + labelGap + 2, 4, s.Width - s.widest(outputs) - labelGap - 4, s.Height - captionHeight})
	if s.maps.Shown() {
		s.enlargeHidden()
	}

	s.dim(true)
	for layer := range s.sheets {
		if s.isHeatMap(layer) {
			s.drawHeatMap(layer)
		} else {
			s.drawLines(layer)
		}
	}
	s.dim(false)
	s.drawLit()
	for level, c := range s.columns {
		s.drawColumn(level, c)
	}
	s.drawNames(0, inputs, -1)
	s.drawNames(last, outputs, 1)
	s.drawCaptions()
	s.drawValues()
}

// enlargeHidden gives the hidden units all the room that there is, for their maps.
func (s *scene) enlargeHidden() {
	for i := 1; i < len(s.columns)-1; i++ {
		if c := &s.columns[i]; !c.isBar() {
			c.radius = max(c.radius, min(0.5*c.pitch-1.5, 0.22*(c.x-s.columns[i-1].x), 1.5*maxRadius))
		}
	}
}

// dim makes what is drawn next faint, if anything is lit.
func (s *scene) dim(on bool) {
	alpha := 1.0
	if on && len(s.spot.Params)+len(s.spot.Units) > 0 {
		alpha = dimmed
	}
	s.Context.Set("globalAlpha", alpha)
}

// value returns a weight's value. Its layer is drawn as lines, and so is whole.
func (s *scene) value(p place) float64 { return s.sheets[p.layer].At(p.input, p.unit) }

// shortNames returns the names of a level's units, cut to a width. Of a bar only
// the first and the last are named.
func (s *scene) shortNames(level int, width float64) []string {
	const maxRunes = 32
	units := s.names.Sizes[level]
	short := make([]string, units)
	for unit := range units {
		if units > maxDrawn && unit > 0 && unit < units-1 {
			continue
		}
		short[unit] = s.names.unit(level, unit)
		runes := []rune(short[unit])
		// The end stays, since the units of one column differ only there.
		for keep := min(len(runes)-2, maxRunes); keep >= 2 && s.TextWidth(short[unit]) > width; keep-- {
			short[unit] = string(runes[:keep/3]) + "…" + string(runes[len(runes)-keep+keep/3:])
		}
	}
	return short
}

func (s *scene) widest(texts []string) (width float64) {
	for _, text := range texts {
		if text != "" {
			width = max(width, s.TextWidth(text))
		}
	}
	return width
}

// drawNames writes names beside a column: on its left if side is -1, else on its right.
func (s *scene) drawNames(level int, names []string, side float64) {
	c, align := s.columns[level], "left"
	if side < 0 {
		align = "right"
	}
	x := c.x + side*(c.radius+labelGap)
	for unit, name := range names {
		if name != "" {
			s.Text("--ink", name, canvas.Point{X: x, Y: min(max(c.at(unit).Y, c.top+6), c.bottom()-6)}, align)
		}
	}
	if c.isBar() {
		s.Text("--muted", "⋮", canvas.Point{X: x + side*6, Y: (c.top + c.bottom()) / 2}, align)
	}
}

func (s *scene) drawColumn(level int, c column) {
	if c.isBar() {
		s.Context.Set("lineCap", "round")
		s.Line(canvas.Pen{Color: "--line-strong", Width: 2 * c.radius}, canvas.Point{X: c.x, Y: c.top + c.radius}, canvas.Point{X: c.x, Y: c.bottom() - c.radius})
		s.Context.Set("lineCap", "butt")
	}
	for unit := range c.units {
		if lit := slices.Contains(s.spot.Units, lab.Unit{Layer: level, Unit: unit}); !c.isBar() {
			s.drawUnit(level, unit, lit)
		} else if lit {
			s.Dot("--lit", canvas.Point(c.at(unit)), c.radius+1.5)
		}
	}
}

// drawCaptions says under each column what it is and, where there is room
// between them, how to read the picture.
func (s *scene) drawCaptions() {
	write := func(color, text string, x float64) {
		half := s.TextWidth(text) / 2
		x = min(max(x, half), s.Width-half)
		area := box{x - half - 5, s.Height - captionHeight + 4, x + half + 5, s.Height}
		if !slices.ContainsFunc(s.labelled, area.overlaps) {
			s.labelled = append(s.labelled, area)
			s.Text(color, text, canvas.Point{X: x, Y: s.Height - 7}, "center")
		}
	}
	for level, c := range s.columns {
		write("--ink", s.caption(level), c.x)
	}
	for layer, sheet := range s.sheets {
		key := i18n.T("network.key-line")
		switch {
		case len(sheet.Values) < nn.CountParams(s.sizes[layer:layer+2]):
			key = i18n.T("network.key-sample")
		case s.isHeatMap(layer) && s.byInput(layer):
			key = i18n.T("network.key-turned")
		case s.isHeatMap(layer) && (layer == 0 || s.byInput(layer-1)):
			key = i18n.T("network.key-cell")
		case s.isHeatMap(layer):
			key = i18n.T("network.key-biases")
		case layer == len(s.sheets)-1 && layer > 0:
			key = i18n.T("network.key-ring")
		case layer > 0:
			continue
		}
		write("--muted", key, (s.columns[layer].x+s.columns[layer+1].x)/2)
	}
}

func (s *scene) caption(level int) string {
	c := s.columns[level]
	caption := i18n.T("network.inputs", c.units)
	if level > 0 {
		caption = strconv.Itoa(c.units) + " × " + i18n.T("choice."+string(s.activations[level-1]))
	}
	if s.TextWidth(caption) > s.columns[1].x-s.columns[0].x-12 {
		caption = strconv.Itoa(c.units)
	}
	return caption
}

// drawUnit draws a unit: its face, its name if that fits, and its bias as a ring.
func (s *scene) drawUnit(level, unit int, lit bool) {
	c := s.columns[level]
	centre, face := canvas.Point(c.at(unit)), "--well"
	if lit {
		face = "--lit-soft"
		s.Dot("--lit", centre, c.radius+min(0.4*c.radius+1, 5))
	}
	if level == 0 {
		s.Dot("--muted", centre, c.radius)
		return
	}
	s.Dot(face, centre, c.radius)
	mapped := s.maps.Draw(s.Surface, level-1, unit, centre, c.radius)
	if name := s.names.Unit(level, unit); !mapped && c.radius >= 12 && (level < len(s.columns)-1 || name != s.names.unit(level, unit)) {
		s.Text("--muted", name, centre, "center")
	}
	if s.sheets == nil {
		return
	}
	// A heat map may hold only some of the inputs, but all of a drawn column's units.
	sheet := s.sheets[level-1]
	bias := share(sheet.At(len(sheet.Inputs)-1, unit), s.limit)
	const dashes = 10
	s.pen(bias, 1.25+math.Abs(bias)*min(0.28*c.radius, 4), 2*math.Pi*c.radius/min(dashes, math.Round(c.radius)))
	s.Context.Call("beginPath")
	s.Context.Call("arc", centre.X, centre.Y, c.radius, 0, 2*math.Pi)
	s.Context.Call("stroke")
}

// pen sets the stroke for a share of the scale. A negative one is dashed, with this period.
func (s *scene) pen(share, width, period float64) {
	dashes := []any{}
	if share < 0 {
		dashes = []any{0.68 * period, 0.32 * period}
	}
	s.Context.Set("strokeStyle", s.lines.at(share).String())
	s.Context.Set("lineWidth", width)
	s.Context.Call("setLineDash", dashes)
}
