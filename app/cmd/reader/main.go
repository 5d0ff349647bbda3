//go:build js

// Command reader does in a web worker whatever only a file needs. The page
// downloads it when it is first used, and cancels a job by ending it.
package main

import (
	"melonlab/app/host/browser"
	"melonlab/app/worker/fileserver"
)

func main() { browser.Serve(fileserver.New) }
