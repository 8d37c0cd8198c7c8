// Package game is the rule book of Igisoro.
//
// A [Position] is the seeds on the board and the number of moves played.
// [Rules] says which account of the game is followed. A [Turn] plays one move
// as a series of steps, pausing where the mover has a choice, and a [Game] is
// a rule set, a start and the moves played since.
//
// The package uses only the standard library. docs/rules.md gives the rules
// and the notation.
package game
