package reader

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"melonlab/nn/dataset"
	"melonlab/nn/dataset/reading"
)

// A spelling is a number as someone wrote it.
type spelling struct {
	value float64         // with a decimal point, if it reads both ways
	mark  reading.Decimal // the decimal mark that it proves, if any
	unit  string          // such as % or kg or $
	// twoWays reports that its one comma or point may or may not mark thousands, as in 1,234.
	twoWays bool
}

func isNumeric(text string) bool {
	_, ok := spell(text)
	return ok
}

// spell reads a number with either decimal mark, grouped digits, a unit or an accountant's brackets.
func spell(text string) (spelling, bool) {
	const longest = 400 // the greatest number, written out
	if text == "" || len(text) > longest || startsWord(text[0]) {
		return spelling{}, false
	}
	if s, ok := spellBare(text); ok {
		return s, true
	}
	text = dataset.Narrow(text)
	sign := 1.0
	if len(text) > 2 && text[0] == '(' && text[len(text)-1] == ')' {
		text, sign = text[1:len(text)-1], -1
	} else if text[0] == '-' {
		text, sign = text[1:], -1
	}
	rest := strings.TrimLeftFunc(text, isCurrency)
	digits := strings.TrimRightFunc(rest, func(r rune) bool { return (r < '0' || r > '9') && r != '.' })
	unit := trim(text[:len(text)-len(rest)] + rest[len(digits):])
	if unit == "-" && sign > 0 {
		unit, sign = "", -1
	}
	const longestUnit = 8
	s, ok := spellBare(trim(digits))
	s.value *= sign
	s.unit = unit
	return s, ok && utf8.RuneCountInString(unit) <= longestUnit && !strings.ContainsAny(unit, ",;|\t") && (sign > 0 || s.value <= 0)
}

// startsWord reports whether a byte starts a Latin letter or a Chinese character, but no full-width form.
func startsWord(b byte) bool { return 'A' <= b && b <= 'z' || b > 0xe2 && b != 0xef }

// isFactor reports whether a unit multiplies its number, as in 12% or $3k.
func isFactor(unit string) bool {
	return strings.ContainsAny(unit, "%‰万亿") || slices.Contains([]string{"k", "K", "M", "w", "千"}, strings.TrimLeftFunc(unit, isCurrency))
}

func isCurrency(r rune) bool { return unicode.Is(unicode.Sc, r) }

// spellBare reads a number that has no unit.
func spellBare(text string) (s spelling, ok bool) {
	s.twoWays = readsTwoWays(text)
	if s.value, ok = dataset.AsNumber(text); ok {
		if !s.twoWays && strings.IndexByte(text, '.') >= 0 {
			s.mark = reading.DecimalPoint
		}
		return s, true
	}
	marks := [...]reading.Decimal{reading.DecimalPoint, reading.DecimalComma}
	for i, mark := range [...]byte{'.', ','} {
		if s.value, ok = ungroup(text, mark); ok {
			if !s.twoWays && strings.ContainsAny(text, ".,") {
				s.mark = marks[i]
			}
			return s, true
		}
	}
	return s, false
}

// readsTwoWays reports whether text is one to three digits, a comma or a point, and three digits.
func readsTwoWays(text string) bool {
	n := len(text)
	if n < 5 || n > 8 || text[n-4] != '.' && text[n-4] != ',' {
		return false
	}
	whole := strings.TrimLeft(text[:n-4], "+-")
	return len(whole) >= 1 && len(whole) <= 3 && whole[0] != '0' && isDigits(whole) && isDigits(text[n-3:])
}

func isDigits(text string) bool {
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' {
			return false
		}
	}
	return true
}

// ungroup reads a number with the given decimal mark, whose whole part may be in groups of three.
func ungroup(text string, mark byte) (float64, bool) {
	var room [32]byte
	plain := room[:0]
	run, grouped, fraction, leadingZero := 0, false, false, false
	for _, r := range text {
		switch {
		case '0' <= r && r <= '9':
			leadingZero = leadingZero || run == 0 && !grouped && r == '0'
			plain = append(plain, byte(r))
			run++
		case r == '-' || r == '+' || fraction && (r == 'e' || r == 'E'):
			plain = append(plain, byte(r))
		case fraction || grouped && run != 3:
			return 0, false
		case r == rune(mark):
			plain, fraction = append(plain, '.'), true
		case strings.ContainsRune(".,'’ \u00a0\u202f\u2009", r) && run >= 1 && run <= 3 && !leadingZero:
			run, grouped = 0, true
		default:
			return 0, false
		}
	}
	if grouped && !fraction && run != 3 || text == "" || text[0] == ',' || text[len(text)-1] == ',' {
		return 0, false
	}
	x, err := strconv.ParseFloat(string(plain), 64)
	return x, err == nil
}

// withDecimalComma returns the other reading of a number that reads two ways.
func withDecimalComma(text string, s spelling) float64 {
	digits := strings.TrimFunc(dataset.Narrow(text), func(r rune) bool { return r < '0' || r > '9' })
	x, _ := ungroup(digits, ',')
	if s.value < 0 {
		return -x
	}
	return x
}
