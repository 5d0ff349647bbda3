package share

import (
	"testing"

	"melonlab/app/i18n"
	"melonlab/nn/experiment"
)

func TestPublishedAddresses(t *testing.T) {
	for typed, want := range map[string]string{
		" https://example.edu/lab/#v=1 ":   "https://example.edu/lab/",
		"example.edu/lab/":                 "https://example.edu/lab/",
		"http://192.168.1.5:8080/":         "http://192.168.1.5:8080/",
		"https://127.example.edu/a b.html": "https://127.example.edu/a%20b.html",
		"http://127.0.0.2/":                "",
		"LOCALHOST:8080":                   "",
		"http://lab.localhost./":           "",
		"http://[::1]:8080/":               "",
		"file:///home/melonlab.html":       "",
		"javascript://example.edu/%0Aa()":  "",
	} {
		if got, err := published(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q, %v, want %q", typed, got, err, want)
		}
	}
}

func TestFileNames(t *testing.T) {
	for link, want := range map[string]string{
		"preset=mazur": "mazur", "data=melon-3.0": "melon-3.0", "title=../第5周:+a/b": "第5周-a-b",
	} {
		e, _, err := experiment.Open(link, nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := fileName(e); got != want+".melonlab.json" {
			t.Errorf("%s: got %s", link, got)
		}
	}
}

func TestTheBuilderCanNameEveryChoice(t *testing.T) {
	var labels []string
	for _, name := range experiment.FindKey("lock").Choices {
		labels = append(labels, lockLabel(name), "embed.locks-"+lockGroup(name))
	}
	for _, panel := range experiment.Panels {
		labels = append(labels, "panel."+string(panel))
	}
	for _, label := range labels {
		if !i18n.Has(label) {
			t.Errorf("there is no message %s", label)
		}
	}
}

func TestAnEmbedKeepsTextAsText(t *testing.T) {
	got := iframe(`https://example.edu/#a=1&copy="`, `"><script>`, 480)
	want := `<iframe src="https://example.edu/#a=1&amp;copy=&#34;" title="&#34;&gt;&lt;script&gt;" ` +
		`width="100%" height="480" loading="lazy" style="border: 0"></iframe>`
	if got != want {
		t.Errorf("got %s", got)
	}
}

func TestToggledKeepsTheOrder(t *testing.T) {
	all, has := []string{"a", "b", "c"}, func(name string) bool { return name != "b" }
	if added, removed := toggled(all, has, "b"), toggled(all, has, "a"); added != "a,b,c" || removed != "c" {
		t.Errorf("got %s and %s", added, removed)
	}
}
