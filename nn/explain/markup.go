package explain

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A sum of more than briefTerms shows only its first and last few. Opened out,
// it shows as many as a browser sets without a stall.
const briefTerms, headTerms, tailTerms, openTerms = 8, 4, 2, 128

// A piece of MathML with more characters than this may not fit a phone.
const longPiece = 24

// A writer sets formulas as MathML or as LaTeX. No text of a user's passes through it.
type writer struct {
	latex   bool
	digits  int
	numbers bool // put the numbers in
	open    bool // open long sums out
	nested  bool // where a line must not break, as in a fraction
}

// write returns a whole formula. Browsers do not break a <math> across lines, so
// MathML comes as several, which can wrap.
func (w writer) write(e *expr) string {
	if w.latex {
		return strings.TrimSpace(w.expr(e))
	}
	pieces := strings.Split(w.expr(e), pieceBreak)
	for i, piece := range pieces {
		pieces[i] = withLength(piece)
	}
	return "<math>" + strings.Join(pieces, pieceBreak) + "</math>"
}

const pieceBreak = "</math><math>"

// withLength notes a long piece's length, rounded up to tens. Such a piece, often a
// fraction, cannot wrap, so the style sheet sets it smaller where it would not fit.
func withLength(piece string) string {
	const longest = 60
	n := length(piece)
	if n <= longPiece {
		return piece
	}
	return `<mrow data-length="` + strconv.Itoa(min((n+9)/10*10, longest)) + `">` + piece + "</mrow>"
}

// length counts the characters that MathML shows.
func length(mathML string) (n int) {
	for part := range strings.SplitSeq(mathML, "<") {
		_, text, _ := strings.Cut(part, ">")
		n += utf8.RuneCountInString(text)
	}
	return n
}

// isLong reports whether two operands are too long to be kept on one line.
func (w writer) isLong(a, b *expr) bool {
	return !w.latex && length(w.operand(a))+length(w.operand(b)) >= longPiece
}

func (w writer) pick(mathML, latex string) string {
	if w.latex {
		return latex
	}
	return mathML
}

// shown returns what stands for e: its symbol or its number.
func (w writer) shown(e *expr) *expr {
	if e.op == opQuantity && !w.numbers {
		return e.args[0]
	}
	return e
}

func (w writer) expr(e *expr) string {
	switch e = w.shown(e); e.op {
	case opName:
		return w.name(e)
	case opConstant, opQuantity:
		return w.number(e)
	case opRest:
		return w.rest(e)
	case opSum:
		return w.sum(e)
	case opNegative:
		return w.pick(`<mo form="prefix">−</mo>`, "-") + w.operand(e.args[0])
	case opProduct:
		return w.product(e)
	case opFraction:
		top, bottom := w.group(e.args[0]), w.group(e.args[1])
		return w.pick("<mfrac>"+top+bottom+"</mfrac>", `\frac`+top+bottom)
	case opPower:
		w.nested = true
		return w.raise(w.tight(e.args[0]), w.group(e.args[1]))
	case opExp:
		return w.raise(w.upright("e"), w.group(e.args[0]))
	}
	return w.call(e)
}

func (w writer) sum(e *expr) string {
	var out strings.Builder
	w.nested = w.nested || e.isShort() && !w.isLong(e.args[0], e.args[1].args[0])
	for i, term := range w.terms(e) {
		switch term = w.shown(term); {
		case i == 0 && term.op != opSum:
			out.WriteString(w.expr(term))
		case i == 0:
			out.WriteString(w.operand(term))
		case term.op == opNegative:
			out.WriteString(w.lineBreak() + w.infix("−", "-") + w.operand(term.args[0]))
		default:
			out.WriteString(w.lineBreak() + w.infix("+", "+") + w.operand(term))
		}
	}
	return out.String()
}

// isShort reports whether a sum is best kept on one line, as 1 − a is.
func (e *expr) isShort() bool {
	last := e.args[len(e.args)-1]
	return len(e.args) == 2 && e.args[0].op <= opQuantity && e.args[0].decimals < allDigits &&
		last.op == opNegative && last.args[0].op <= opQuantity
}

// terms returns a sum's terms, with the middle of a long one as a rest.
func (w writer) terms(e *expr) []*expr {
	head := headTerms
	if w.open {
		head = openTerms
	}
	if len(e.args)-head <= briefTerms-headTerms {
		return e.args
	}
	end, last := len(e.args)-tailTerms, e.args[len(e.args)-1]
	count := end - head
	if last.op == opRest {
		end, count = len(e.args), len(e.args)-1-head+last.count
	}
	rest := &expr{op: opRest, count: count, value: sum(e.args[head:end]...).eval()}
	return slices.Concat(e.args[:head], []*expr{rest}, e.args[end:])
}

// elides reports whether e has a sum too long to show unasked.
func (e *expr) elides() bool {
	return e.op == opSum && len(e.args) > briefTerms || slices.ContainsFunc(e.args, (*expr).elides)
}

func (w writer) rest(e *expr) string {
	if !w.numbers {
		return w.upright("⋯")
	}
	total, count := w.operand(quantity(nil, e.value)), ""
	if e.count < manyPaths-listedPaths {
		count = strconv.Itoa(e.count)
	}
	return w.pick("<munder><mrow>"+total+"</mrow><mtext>⋯"+count+"⋯</mtext></munder>",
		`\underbrace{`+total+`}_{\cdots `+count+`\cdots}`)
}

func (w writer) product(e *expr) string {
	var out strings.Builder
	wraps := len(e.args) > 2 || slices.ContainsFunc(e.args, func(f *expr) bool { return f.op == opSum }) ||
		w.isLong(e.args[0], e.args[1])
	for i, factor := range e.args {
		if i > 0 && wraps {
			out.WriteString(w.lineBreak())
		}
		switch {
		case i == 0:
		case w.numbers:
			out.WriteString(w.infix("×", `\times`))
		case !w.loose(factor):
			out.WriteString(w.infix("⋅", `\cdot`))
		}
		out.WriteString(w.operand(factor))
	}
	return out.String()
}

func (w writer) call(e *expr) string {
	switch {
	case e.isPrefix():
		return w.upright(e.text) + w.operand(e.args[0])
	case e.text == "√" && w.latex:
		return `\sqrt` + w.group(e.args[0])
	case e.text == "√": // <msqrt> needs a maths font, which few devices have. The style sheet draws the bar.
		return w.upright("√") + `<mrow class="radicand">` + w.group(e.args[0]) + "</mrow>"
	}
	args := make([]string, len(e.args))
	for i, arg := range e.args {
		args[i] = w.expr(arg)
	}
	return w.name(e) + w.brackets(strings.Join(args, w.pick("<mo>,</mo>", ", ")))
}

func (w writer) name(e *expr) string {
	text := w.upright(e.text)
	if utf8.RuneCountInString(strings.TrimRight(e.text, "′\u0302")) == 1 { // one letter, with any prime or hat
		text = w.pick("<mi>"+e.text+"</mi>", command(e.text))
	}
	if e.sub != "" && !w.latex { // Without a maths font, a descender would push the subscript down.
		text = `<mpadded depth="0">` + text + "</mpadded>"
	}
	sub, sup := w.script(e.sub), w.script(e.sup)
	switch {
	case e.sub != "" && e.sup != "":
		return w.pick("<msubsup>"+text+sub+sup+"</msubsup>", text+"_"+sub+"^"+sup)
	case e.sub != "":
		return w.pick("<msub>"+text+sub+"</msub>", text+"_"+sub)
	case e.sup != "":
		return w.pick("<msup>"+text+sup+"</msup>", text+"^"+sup)
	}
	return text
}

func (w writer) script(text string) string {
	if w.latex && strings.ContainsFunc(text, unicode.IsLetter) {
		text = `\mathrm{` + text + "}"
	}
	return w.pick("<mtext>"+text+"</mtext>", "{"+text+"}")
}

func (w writer) upright(text string) string {
	latex := command(text)
	if latex == text {
		latex = `\mathrm{` + text + "}"
	}
	return w.pick(`<mi mathvariant="normal">`+text+"</mi>", latex)
}

// command returns the LaTeX for a symbol.
func command(symbol string) string {
	commands := [...]string{
		"α", `\alpha `, "β", `\beta `, "γ", `\gamma `, "δ", `\delta `, "ε", `\varepsilon `, "η", `\eta `, "θ", `\theta `,
		"λ", `\lambda `, "Δ", `\Delta `, "∂", `\partial `, "⋯", `\cdots `, "∞", `\infty `, "ℓ", `\ell `, "f′", "f'",
		"ŷ", `\hat{y}`, "ŝ", `\hat{s}`, "v̂", `\hat{v}`, "û", `\hat{u}`,
	}
	if i := slices.Index(commands[:], symbol); i >= 0 {
		return commands[i+1]
	}
	return symbol
}

func (w writer) digitsOf(e *expr) string {
	if e.op == opConstant {
		return strconv.FormatFloat(e.value, 'g', -1, 64)
	}
	return Format(e.value, max(w.digits, e.decimals))
}

func (w writer) number(e *expr) string {
	text, negative := strings.CutPrefix(w.digitsOf(e), "-")
	mantissa, exponent, scientific := strings.Cut(text, "e")
	text = w.pick("<mn>"+mantissa+"</mn>", mantissa)
	switch {
	case mantissa == "Inf":
		text = w.upright("∞")
	case scientific:
		whole, _ := strconv.Atoi(exponent)
		if text += w.infix("×", `\times`); mantissa == "1" {
			text = ""
		}
		text += w.raise(w.number(constant(10)), w.group(constant(float64(whole))))
	}
	if negative {
		return w.pick(`<mo form="prefix">−</mo>`, "-") + text
	}
	return text
}

// loose reports whether e needs brackets to be a factor, or to follow a sign.
func (w writer) loose(e *expr) bool {
	e = w.shown(e)
	return e.op == opSum || e.op == opNegative || (e.op == opQuantity || e.op == opConstant) && e.value < 0
}

func (w writer) operand(e *expr) string {
	if w.loose(e) {
		return w.brackets(w.expr(e))
	}
	return w.expr(e)
}

// tight returns e as the base of a power.
func (w writer) tight(e *expr) string {
	e = w.shown(e)
	if e.op == opName && e.sup == "" || e.op != opName && e.op <= opQuantity && !strings.ContainsAny(w.digitsOf(e), "e-") {
		return w.expr(e)
	}
	return w.brackets(w.expr(e))
}

func (w writer) brackets(text string) string {
	const fence = `<mo stretchy="false" lspace="0" rspace="0">`
	return w.pick(fence+"(</mo>"+text+fence+")</mo>", `\left(`+text+`\right)`)
}

func (w writer) group(e *expr) string {
	w.nested = true
	text := w.expr(e)
	return w.pick("<mrow>"+text+"</mrow>", "{"+text+"}")
}

func (w writer) raise(base, exponent string) string {
	return w.pick("<msup><mrow>"+base+"</mrow>"+exponent+"</msup>", "{"+base+"}^"+exponent)
}

func (w writer) infix(sign, latex string) string {
	return w.pick(`<mo form="infix">`+sign+"</mo>", " "+latex+" ")
}

func (w writer) lineBreak() string {
	if w.nested || w.latex {
		return ""
	}
	return pieceBreak
}

func (e *expr) isPrefix() bool { return e.text == "∂" || e.text == "Δ" }
