package book

import (
	"github.com/igisoro/igisoro/ai/internal/board"
	"github.com/igisoro/igisoro/ai/internal/prover"
)

// Budget is the number of positions that the finishing search may expand for
// one move. Changing it, or anything that the prover does, calls for a new book.
const Budget = 20_000

// Player plays from a book and finishes by search. Its move depends on nothing
// but the position, so an undone or resumed game is played as well as any other.
type Player struct {
	// Prover is the finishing search. Set its Pause to share the thread.
	*prover.Prover
	book Book
}

// NewPlayer returns a player of the common rules. It holds 5 MB, and its moves
// allocate nothing more.
func NewPlayer(b Book) *Player {
	pl := &Player{Prover: prover.New(board.Common()), book: b}
	pl.Reserve(Budget)
	return pl
}

// Move returns the book's move in the unfinished position p, or else a win that
// the finishing search proves. It reports false if there is neither.
func (pl *Player) Move(p *board.Position) (Entry, bool) {
	if entry, ok := pl.book.Lookup(p); ok {
		return entry, true
	}
	if result := pl.Prove(p, Budget); result.Cost == prover.Won {
		return Entry{Pit: result.Pit, Proved: true}, true
	}
	return Entry{}, false
}
