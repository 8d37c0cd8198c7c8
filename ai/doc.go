// Package ai is the computer player, and the hints and reviews built on it.
//
// Nothing here runs in the background. An [Engine] hands out work that its
// caller advances a slice of time at once, between frames, and the result is
// the same however the work was sliced. docs/engine.md describes the search and
// gives its measured strength and speed.
package ai
