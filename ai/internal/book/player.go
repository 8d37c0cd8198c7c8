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

// Move returns a pit that wins by force in the unfinished position p, if the
// book has one or the finishing search finds one.
func (pl *Player) Move(p *board.Position) (pit int, ok bool) {
	if pit, ok := pl.book.Lookup(p); ok {
		return pit, true
	}
	result := pl.Prove(p, Budget)
	return result.Pit, result.Cost == prover.Won
}
