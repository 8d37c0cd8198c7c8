package ai

import (
	"testing"
	"time"

	"pgregory.net/rapid"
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
