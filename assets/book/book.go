// Package book holds the two files from which Champion plays the common rules.
// docs/solution.md gives their formats and the commands that rebuild them.
package book

import _ "embed" // for the two files

// Moves is the book: the moves that Champion's finishing search cannot find.
//
//go:embed moves.bin
var Moves string

// Weights guide that search. The book is complete only with the weights that
// it was built for.
//
//go:embed weights.bin
var Weights string
