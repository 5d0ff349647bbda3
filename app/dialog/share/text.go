// Package share hands an experiment to others: as a link, a QR code, a file or
// an embed.
package share

import (
	"html"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"melonlab/nn/experiment"
	"melonlab/nn/problem"
)

// public reports whether another machine can open an address.
func public(address string) bool {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" {
		return false
	}
	host := strings.TrimSuffix(strings.ToLower(u.Hostname()), ".")
	loopback := strings.HasPrefix(host, "127.") && strings.Trim(host, "0123456789.") == ""
	return !loopback && !strings.HasSuffix(host, ".localhost") && !slices.Contains([]string{"", "localhost", "::1", "::", "0.0.0.0"}, host)
}

// published checks an address that the user has typed, and drops its fragment.
func published(text string) (string, error) {
	address, _, _ := strings.Cut(strings.TrimSpace(text), "#")
	if address == "" {
		return "", nil
	}
	if !strings.Contains(address, "://") {
		address = "https://" + address
	}
	u, err := url.Parse(address)
	if err != nil || !public(address) {
		return "", problem.New("address-not-public")
	}
	return u.String(), nil
}

// iframe returns the HTML of an embed. It has no script, since course platforms strip those.
func iframe(link, title string, height int) string {
	return `<iframe src="` + html.EscapeString(link) + `" title="` + html.EscapeString(title) +
		`" width="100%" height="` + strconv.Itoa(height) + `" loading="lazy" style="border: 0"></iframe>`
}

// fileName names a file after the experiment's title, table or preset.
func fileName(e experiment.Experiment) string {
	name := strings.Join(strings.FieldsFunc(e.View.Title, func(r rune) bool {
		return r <= ' ' || strings.ContainsRune(`/\:*?"<>|.`, r)
	}), "-")
	switch letters := []rune(name); {
	case name != "":
		name = string(letters[:min(len(letters), 60)])
	case e.HasPresetTable():
		name = e.Preset
	case e.Data != "":
		name = e.Data
	default:
		name = "experiment"
	}
	return name + ".melonlab.json"
}
