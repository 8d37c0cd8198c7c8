package ai

import (
	"context"

	"github.com/igisoro/igisoro/ai/internal/board"
	"github.com/igisoro/igisoro/game"
)

// quickPerft is a depth that is counted too soon to need interrupting.
const quickPerft = 5

// Perft counts the sequences of exactly depth whole moves from p, to compare
// one implementation of the rules with another. It fails only if ctx ends.
func Perft(ctx context.Context, rules game.Rules, p game.Position, depth int) (uint64, error) {
	if fast, ok := board.RulesOf(rules); depth <= 0 || ok && depth <= quickPerft {
		packed := board.From(p)
		return fast.Perft(&packed, depth), ctx.Err()
	}
	var total uint64
	for _, outcome := range rules.Moves(p) {
		count, err := Perft(ctx, rules, outcome.After, depth-1)
		if err != nil {
			return 0, err
		}
		total += count
	}
	return total, nil
}
