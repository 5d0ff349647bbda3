// Speak prints what a browser would get for each tag: the language, whether a link may
// name it, its HTML tag, its own name, a message and the heading of an export.
package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"melonlab/app/i18n"
	"melonlab/nn/experiment"
	"melonlab/nn/export"
)

func main() {
	for _, tag := range os.Args[1:] {
		i18n.Use(tag)
		language := i18n.Language()
		file, err := export.Request{Format: export.History, Language: language}.Write(i18n.In)
		if err != nil {
			panic(err)
		}
		fmt.Printf("%s, %t, %s, %s, %s, %s", language, slices.Contains(experiment.Languages, language),
			i18n.Tag(language), i18n.Name(language), i18n.T("page.undo"), strings.TrimPrefix(string(file), "\ufeff"))
	}
}
