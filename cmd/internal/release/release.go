// Package release tells the commands which version they are.
package release

import "runtime/debug"

// stamp is set by the linker, from the Makefile's VERSION.
var stamp string

// Version returns the version that make stamped, or else the one that
// "go install" fetched, or else "dev".
func Version() string {
	if stamp != "" {
		return stamp
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}
