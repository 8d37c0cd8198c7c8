package ai

import (
	"testing"

	"github.com/igisoro/igisoro/game"
)

func TestLayoutsAreLegalVariedAndBetterAtHigherLevels(t *testing.T) {
	const tries = 50
	var worths [Champion + 1]score
	for _, level := range Levels() {
		seen := map[game.Side]bool{}
		for seed := range uint64(tries) {
			side := Arrange(level, seed)
			if side.Total() != game.TotalSeeds/2 || len(side.Playable()) == 0 || seen[side] {
				t.Fatalf("%v lays out %v", level, side)
			}
			seen[side] = true
			worths[level] += worthAfter(side, 2)
		}
	}
	if worths[Master] <= worths[Easy] || worths[Easy] <= worths[Beginner] {
		t.Errorf("the levels' layouts are worth %v", worths)
	}
}
