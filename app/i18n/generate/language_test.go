package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"testing/fstest"
)

// withMoreLanguages returns the sources for the messages with two made-up languages, which
// mark the English with their names. One is a region's form of another, as zh-tw would be.
func withMoreLanguages(t *testing.T) map[string]string {
	wordings := must(read(os.DirFS("../messages"))).wordings
	for language, tag := range map[string]string{"qaa": "qaa-Latn", "zh-aa": "zh-Hant-AA"} {
		for _, message := range wordings {
			message[language] = language + ":" + message["en"]
		}
		wordings["language.tag"][language] = tag
	}
	all, err := read(fstest.MapFS{"all.json": {Data: must(json.Marshal(wordings))}})
	if err != nil {
		t.Fatal(err)
	}
	return all.sources()
}

func write(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), filepath.Base(name))
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func checkPrints(t *testing.T, command *exec.Cmd, want string) {
	if got, err := command.CombinedOutput(); err != nil || string(got) != want {
		t.Errorf("it printed\n%s\nwant\n%s\nerror: %v", got, want, err)
	}
}

func TestAnotherLanguageNeedsNoGo(t *testing.T) {
	overlay := map[string]string{}
	for name, text := range withMoreLanguages(t) {
		overlay[filepath.Join(root, name)] = write(t, name, text)
	}
	config := write(t, "overlay.json", string(must(json.Marshal(map[string]any{"Replace": overlay}))))
	checkPrints(t, exec.Command("go", "run", "-overlay", config, "testdata/speak.go", "QAA-ca", "zh-AA", "zh-CN", "qab"), `qaa, true, qaa-Latn, qaa:English, qaa:Undo, qaa:epoch,qaa:training loss
zh-aa, true, zh-Hant-AA, zh-aa:English, zh-aa:Undo, zh-aa:epoch,zh-aa:training loss
zh, true, zh-Hans, 中文, 撤销, 轮数,训练损失
en, true, en, English, Undo, epoch,training loss
`)
}

func TestAnotherLanguageNeedsNoJavaScript(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("the loader needs Node")
	}
	script := withMoreLanguages(t)["web/loader/messages.js"] +
		string(must(os.ReadFile(root+"/web/loader/words.js"))) + string(must(os.ReadFile("testdata/speak.js")))
	checkPrints(t, exec.Command("node", write(t, "loader.js", script)), `qaa-Latn qaa:Reload
qaa-Latn qaa:Reload
zh-Hant-AA zh-aa:Reload
zh-Hans 重新加载
en Reload
`)
}
