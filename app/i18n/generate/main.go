// Generate turns app/i18n/messages/*.json into source for the page, the loader and
// the lang key. Run it with go generate ./app/i18n.
package main

import (
	"log"
	"os"
	"path/filepath"
)

func main() {
	const root = "../.." // go generate runs this in app/i18n
	all, err := read(os.DirFS("messages"))
	if err != nil {
		log.Fatal(err)
	}
	for name, text := range all.sources() {
		if err := os.WriteFile(filepath.Join(root, name), []byte(text), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
