// Package book holds the file from which Champion plays the common rules.
// docs/solution.md gives its format and the commands that rebuild it.
package book

import _ "embed" // for the file

// Moves is the book: the moves that Champion's finishing search cannot find.
//
//go:embed moves.bin
var Moves string
