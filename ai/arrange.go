package ai

import "github.com/igisoro/igisoro/game"

// Arrange lays out a level's 32 seeds for a free start. The opponent's layout
// is nil if it is still to come. It takes well under a frame.
func Arrange(level Level, seed uint64, opponent *game.Side) game.Side {
	random := newRandom(seed)
	var side game.Side
	for range game.TotalSeeds / 4 {
		side[random.IntN(game.Pits)] += 2
	}
	return side
}
