package ai

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/igisoro/igisoro/game"
)

// finish runs work to its end in slices of the given length and counts them.
func finish(work interface{ Run(time.Duration) bool }, slice time.Duration) (slices int) {
	for slices = 1; !work.Run(slice); slices++ {
	}
	return slices
}

func TestEveryLevelPlaysLegallyHoweverSliced(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, seed := anyGame(t), rapid.Uint64().Draw(t, "seed")
		level := rapid.SampledFrom(Levels()[:Champion]).Draw(t, "level")
		whole, sliced := NewEngine(seed).Think(g, level), NewEngine(seed).Think(g, level)
		finish(whole, time.Hour)
		finish(sliced, 0)
		if whole.Move() != sliced.Move() {
			t.Fatalf("%v plays %v at once but %v in slices", level, whole.Move(), sliced.Move())
		}
		if err := g.Play(whole.Move()); err != nil {
			t.Fatal(err)
		}
	})
}

func playOut(engine *Engine, g *game.Game, levels ...Level) *game.Game {
	for g.Position().Result() == game.Unfinished {
		search := engine.Think(g, levels[g.Position().Mover()])
		finish(search, time.Hour)
		if err := g.Play(search.Move()); err != nil {
			panic(err)
		}
	}
	return g
}
