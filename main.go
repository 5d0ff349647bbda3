// Melonlab serves a back-propagation playground that runs in the browser, or exports it as files.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"strings"
	"syscall"

	"melonlab/web"
)

const usage = `Melonlab is a back-propagation playground that runs in the browser.

Usage:
  melonlab [-addr HOST:PORT]   serve it, at ` + defaultAddr + ` unless told otherwise;
                               -addr :8080 lets other machines in
  melonlab export DIR          write a static site for any host
  melonlab export FILE.html    write one file that runs from disk, offline
  melonlab -version            print the version
  melonlab -h                  print this help

Exports carry the third-party licences, and the server has them at /THIRD-PARTY-LICENSES.txt.
`

const defaultAddr = "127.0.0.1:8080"

var errUsage = errors.New(`see "melonlab -h"`)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second interrupt ends the program at once.
	if err := run(ctx, os.Args[1:], os.Stdout, web.Embedded); err != nil {
		fmt.Fprintln(os.Stderr, "melonlab:", err)
		if errors.Is(err, errUsage) {
			os.Exit(2)
		}
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer, openBundle func() (*web.Bundle, error)) error {
	flags := flag.NewFlagSet("melonlab", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	addr := flags.String("addr", defaultAddr, "")
	showVersion := flags.Bool("version", false, "")
	err := flags.Parse(args)
	exporting := err == nil && flags.Arg(0) == "export"
	if exporting {
		err = flags.Parse(flags.Args()[1:])
	}

	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(out, usage)
		return nil
	case err != nil:
		return fmt.Errorf("%w; %w", err, errUsage)
	case *showVersion:
		fmt.Fprintln(out, "melonlab", version())
		return nil
	case exporting && (flags.NArg() != 1 || flags.Arg(0) == ""):
		return fmt.Errorf("export takes one directory or .html file; %w", errUsage)
	case !exporting && flags.NArg() > 0:
		return fmt.Errorf("unknown command %q; %w", flags.Arg(0), errUsage)
	}

	bundle, err := openBundle()
	if err != nil {
		return err
	}
	if exporting {
		return export(bundle, flags.Arg(0), out)
	}
	return serve(ctx, bundle, *addr, out)
}

// version is what the go command stamped: a tag or commit, or "(devel)".
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version + " " + info.GoVersion
	}
	return "(unknown)"
}

func export(bundle *web.Bundle, target string, out io.Writer) error {
	write, next := bundle.ExportSite, "Upload the directory to any web host."
	if ext := strings.ToLower(filepath.Ext(target)); ext == ".html" || ext == ".htm" {
		write, next = bundle.ExportFile, "Open it in a browser; it needs no network."
	}
	if err := write(target); err != nil {
		return err
	}
	fmt.Fprintf(out, "Wrote %s. %s\n", target, next)
	return nil
}

func serve(ctx context.Context, bundle *web.Bundle, addr string, out io.Writer) error {
	if addr == "" { // To net.Listen it would mean every interface.
		return fmt.Errorf("-addr is empty; %w", errUsage)
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address, such as -addr 127.0.0.1:8081", err)
	}
	for _, reachable := range reachableAt(listener.Addr().(*net.TCPAddr)) {
		fmt.Fprintf(out, "Melonlab is at http://%s/\n", reachable)
	}
	return web.Serve(ctx, listener, bundle.Handler())
}

// reachableAt turns "every interface" into addresses that a person can open.
func reachableAt(addr *net.TCPAddr) []*net.TCPAddr {
	if !addr.IP.IsUnspecified() {
		return []*net.TCPAddr{addr}
	}
	reachable := []*net.TCPAddr{{IP: net.IPv4(127, 0, 0, 1), Port: addr.Port}}
	interfaces, _ := net.InterfaceAddrs() // Without them, loopback still works.
	for _, each := range interfaces {
		if network, ok := each.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			reachable = append(reachable, &net.TCPAddr{IP: network.IP, Port: addr.Port})
		}
	}
	return reachable
}
