//go:build !js

package main

import (
	"errors"
	"flag"
	"fmt"
	"os"

	"github.com/igisoro/igisoro/cmd/igisoro/internal/desktop"
	"github.com/igisoro/igisoro/cmd/internal/release"
)

func main() {
	config, err := desktop.ParseArgs(os.Args[1:])
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Print(desktop.Usage)
	case err != nil:
		fmt.Fprintf(os.Stderr, "igisoro: %v\nRun igisoro --help for the flags.\n", err)
		os.Exit(2)
	case config.ShowVersion:
		fmt.Println("igisoro", release.Version())
	default:
		if err := desktop.Run(config); err != nil {
			fmt.Fprintln(os.Stderr, "igisoro:", err)
			os.Exit(1)
		}
	}
}
