package assets

import (
	"slices"
	"strings"
	"testing"

	"github.com/igisoro/igisoro/game"
)

// forcesWin reports whether winner wins from p, whatever the defence, within so
// many more moves of their own.
func forcesWin(p game.Position, winner game.Player, moves int) bool {
	if p.Result() != game.Unfinished || moves == 0 {
		return p.Result() == game.WinFor(winner)
	}
	attacking := p.Mover() == winner
	if attacking {
		moves--
	}
	for _, outcome := range game.Common().Moves(p) {
		if forcesWin(outcome.After, winner, moves) == attacking {
			return attacking
		}
	}
	return !attacking
}

// merit returns how well a move meets the puzzle's goal: more is better.
func merit(p Puzzle, outcome game.Outcome) int {
	switch p.Goal {
	case Eat:
		return outcome.Eaten
	case Defend:
		most := 0
		for _, reply := range game.Common().Moves(outcome.After) {
			most = max(most, reply.Eaten)
		}
		return -most
	case Win:
		if forcesWin(outcome.After, p.Position.Mover(), p.Moves-1) {
			return 1
		}
	}
	return 0
}

func TestEveryPuzzleIsRightAndUnique(t *testing.T) {
	for _, p := range Puzzles() {
		outcome, err := game.Common().Play(p.Position, game.Move{Pit: p.Solution})
		if err != nil {
			t.Fatalf("%v: %v", p, err)
		}
		solution, others := merit(p, outcome), 0
		for move, outcome := range game.Common().Moves(p.Position) {
			if move.Pit != p.Solution {
				others++
				if merit(p, outcome) >= solution {
					t.Errorf("%v: pit %d is as good", p, move.Pit)
				}
			}
		}
		if others == 0 {
			t.Errorf("%v: there is no other move", p)
		}
		if p.Goal == Win && forcesWin(p.Position, p.Position.Mover(), p.Moves-1) {
			t.Errorf("%v: there is a quicker win", p)
		}
	}
}

func TestThePuzzleFile(t *testing.T) {
	all, lines := Puzzles(), []string{PuzzleHeader}
	positions, grades := map[game.Position]bool{}, map[int]bool{}
	for _, p := range all {
		lines = append(lines, p.String())
		positions[p.Position], grades[p.Grade] = true, true
		if p.Position.Mover() != game.First || p.Moves < 1 || p.Moves > 4 || p.Grade < 1 || p.Grade > MaxGrade {
			t.Errorf("%v is out of range", p)
		}
	}
	if !slices.Equal(lines, strings.Split(strings.TrimSpace(strings.ReplaceAll(puzzleFile, "\r", "")), "\n")) {
		t.Error("the puzzles do not write back as the file")
	}
	if len(all) < 300 || len(positions) != len(all) || len(grades) != MaxGrade {
		t.Errorf("%d puzzles in %d positions and %d grades", len(all), len(positions), len(grades))
	}
}
