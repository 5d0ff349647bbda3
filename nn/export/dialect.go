package export

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// A dialect is one of the two languages. Formulas are written once, with
// NumPy's functions, @ for the matrix product, ' for the transpose, and MATLAB's
// .* ./ .^ element by element.
type dialect struct {
	matlab   bool
	formulas *strings.Replacer
}

func numPy() dialect {
	return dialect{false, strings.NewReplacer(" .* ", " * ", " ./ ", " / ", " .^ ", " ** ", "' @", ".T @", "')", ".T)")}
}

func matlab() dialect {
	return dialect{true, strings.NewReplacer(
		" @ ", " * ", " ** ", " ^ ", " and ", " && ",
		"np.max(z, axis=1, keepdims=True)", "max(z, [], 2)", "np.maximum", "max", "np.inf", "Inf", "np.", "",
		"axis=1, keepdims=True", "2", "axis=1", "2", "axis=0", "1", "len(X)", "size(X, 1)", "len(x)", "size(x, 1)",
	)}
}

// pick returns the text that is in this language.
func (d dialect) pick(python, matlab string) string {
	if d.matlab {
		return matlab
	}
	return python
}

// index writes a position, given from 0, as the language counts.
func (d dialect) index(i int) string {
	if d.matlab {
		i++
	}
	return strconv.Itoa(i)
}

// at writes a part of a matrix.
func (d dialect) at(name, rows, columns string) string {
	return fmt.Sprintf(d.pick("%s[%s, %s]", "%s(%s, %s)"), name, rows, columns)
}

// number writes the shortest digits that read back as x.
func number(x float64) string {
	if x == float64(int64(x)) && x != 0 {
		return strconv.FormatFloat(x, 'f', -1, 64)
	}
	return strconv.FormatFloat(x, 'g', -1, 64)
}

// quote writes any text as a string literal on one line.
func (d dialect) quote(text string) string {
	if !d.matlab {
		return strconv.QuoteToGraphic(text) // Each of Go's escapes means the same in Python.
	}
	// MATLAB has no escapes, and its char counts UTF-16 where Octave's counts bytes.
	var literal strings.Builder
	pieced := false
	for _, r := range text {
		switch {
		case r == '\'':
			literal.WriteString("''")
		case unicode.IsGraphic(r):
			literal.WriteRune(r)
		case r <= unicode.MaxASCII:
			pieced = true
			fmt.Fprintf(&literal, "' char(%d) '", r)
		default:
			pieced = true
			fmt.Fprintf(&literal, "' native2unicode(uint8(%d), 'UTF-8') '", []byte(string(r)))
		}
	}
	if pieced {
		return "['" + literal.String() + "']"
	}
	return "'" + literal.String() + "'"
}

// remark writes any text as a comment on one line. The space after the sign
// keeps "{" from opening one of MATLAB's block comments.
func (d dialect) remark(text string) string {
	return d.pick("# ", "% ") + strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return ' '
	}, text)
}
