// Package solver solves Igisoro under the common rules, and makes from the
// solution the book that Champion plays. Every result is the same whatever the
// number of threads. None is to be believed until the engine's verify command,
// which shares no code with this package, has passed it. See docs/solution.md.
//
// A proof is the winner's pits in depth-first order: a move, then for each
// defence, in the order of the pits, the proof of the position that follows,
// unless the game is over there.
package solver
