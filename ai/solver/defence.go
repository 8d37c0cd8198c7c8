package solver

import (
	"cmp"
	"context"
	"slices"

	"github.com/igisoro/igisoro/ai/internal/board"
	"github.com/igisoro/igisoro/ai/internal/book"
	"github.com/igisoro/igisoro/ai/internal/prover"
	"github.com/igisoro/igisoro/game"
)

// The searches that pick the second player's first and second moves.
var defenceBudgets = [openingRounds]int{1 << 15, 1 << 18}

// addDefences gives the second player a move after every opening: the one
// against which the first player's win is hardest to prove.
func addDefences(ctx context.Context, entries map[board.Position]book.Entry, o Options) error {
	reached := []*opening{layOut(board.From(game.Common().Start()), openingRounds, map[board.Position]*line{})}
	for _, budget := range defenceBudgets {
		var lines []*line
		for _, node := range reached {
			lines = node.lines(lines, everyMove)
		}
		o.report("move %d: weighing %d lines for the second player", reached[0].position.Played()+2, len(lines))
		err := o.each(ctx, book.Book{}, len(lines), func(player *book.Player, i int) {
			if lines[i].cost != prover.Won {
				lines[i].search(player.Prover, budget)
			}
		})
		if err != nil {
			return err
		}
		var next []*opening
		for _, node := range reached {
			for _, move := range node.next {
				defence := move.toughestDefence()
				entries[move.position], next = book.Entry{Pit: int(defence.pit)}, append(next, defence)
			}
		}
		reached = next
	}
	return nil
}

func (o *opening) toughestDefence() *opening {
	return slices.MaxFunc(o.next, func(a, b *opening) int { return cmp.Compare(a.toughness(), b.toughness()) })
}

// toughness is the work that an attacker's node takes to win, done and
// expected, when both players pick their opening moves by that measure.
func (o *opening) toughness() prover.Cost {
	if o.line != nil {
		return max(o.cost, prover.Cost(o.work))
	}
	least := prover.Hopeless
	for _, move := range o.next {
		least = min(least, move.toughestDefence().toughness())
	}
	return least
}
