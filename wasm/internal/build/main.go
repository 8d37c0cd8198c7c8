// Build makes the web game and the release packages. The Makefile runs it from
// the top of the repository.
package main

import (
	"flag"
	"fmt"
	"os"
)

const usage = `Usage: go run ./wasm/internal/build [flags] TARGET

Targets:
  web    the web game, in OUT/web
  size   the same, then check the first download against its budget
  scorm  the package for school portals, OUT/igisoro-scorm.zip
  dist   every release package, in OUT/release

Flags:
`

// builder holds the settings of one run.
type builder struct {
	out     string
	quick   bool
	version string
}

func main() {
	var b builder
	flag.StringVar(&b.out, "out", "dist", "the folder to build in")
	flag.BoolVar(&b.quick, "quick", false, "compress in a second, for a download about a fifth larger")
	flag.StringVar(&b.version, "version", "dev", "the version that the commands report")
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage)
		flag.PrintDefaults()
	}
	flag.Parse()

	target, known := map[string]func() error{"web": b.web, "size": b.size, "scorm": b.scorm, "dist": b.dist}[flag.Arg(0)]
	if !known || flag.NArg() != 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := target(); err != nil {
		fmt.Fprintln(os.Stderr, "build:", err)
		os.Exit(1)
	}
}
