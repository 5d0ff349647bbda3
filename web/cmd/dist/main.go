// Dist writes the files of a release into ./dist. Run it with "make dist".
package main

import (
	"errors"
	"fmt"
	"log"
	"os"

	"melonlab/web"
	"melonlab/web/internal/release"
)

var platforms = []release.Platform{
	{OS: "linux", Arch: "amd64"}, {OS: "linux", Arch: "arm64"},
	{OS: "darwin", Arch: "amd64"}, {OS: "darwin", Arch: "arm64"},
	{OS: "windows", Arch: "amd64"}, {OS: "windows", Arch: "arm64"},
}

func main() {
	log.SetFlags(0)
	const out = "dist"
	bundle, err := web.Embedded()
	if err := errors.Join(err, os.RemoveAll(out)); err != nil {
		log.Fatal(err)
	}
	names, err := release.Write(release.Config{Root: ".", Out: out, Bundle: bundle, Platforms: platforms})
	if err != nil {
		log.Fatal(err)
	}
	for _, name := range names {
		fmt.Println(out + "/" + name)
	}
}
