// Package proof reads, writes and checks proofs that a position is won under
// the common rules. It imports only the rule book and the standard library, so
// that no mistake in a search can hide in the check as well.
package proof

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/igisoro/igisoro/game"
)

const (
	header    = "igisoro-proof 1"
	letters   = "abcdefghijklmnop" // pits 1 to 16
	lineWidth = 100
)

// Proof claims that the mover of Start wins.
type Proof struct {
	Start game.Position
	// Moves are the winner's, depth first: a move, then for each defence, in the
	// order of the pits, the moves for the position that follows, unless the game
	// is over there.
	Moves []game.Pit
}

// Bytes returns the proof's file: a header line, the start, and a letter for
// each move.
func (p Proof) Bytes() []byte {
	file := fmt.Appendf(nil, "%s\n%v\n", header, p.Start)
	for line := range slices.Chunk(p.Moves, lineWidth) {
		for _, pit := range line {
			file = append(file, byte(int(letters[0])+int(pit)-1))
		}
		file = append(file, '\n')
	}
	return file
}

// Parse reads a proof's file, with either kind of line ending. Whether it proves
// anything is for [Proof.Verify] to say.
func Parse(file []byte) (Proof, error) {
	lines := strings.Split(string(bytes.TrimPrefix(file, []byte("\uFEFF"))), "\n")
	if len(lines) < 2 || strings.TrimSpace(lines[0]) != header {
		return Proof{}, errors.New("not a proof that this version reads: it must begin with the line " + header + " and a position")
	}
	start, err := game.ParsePosition(lines[1])
	if err != nil {
		return Proof{}, fmt.Errorf("line 2: %w", err)
	}
	p := Proof{Start: start}
	for i, line := range lines[2:] {
		for _, letter := range strings.TrimSpace(line) {
			index := strings.IndexRune(letters, letter)
			if index < 0 {
				return Proof{}, fmt.Errorf("line %d: %q is not a pit's letter, a to p", i+3, letter)
			}
			p.Moves = append(p.Moves, game.Pit(index+1))
		}
	}
	return p, nil
}
