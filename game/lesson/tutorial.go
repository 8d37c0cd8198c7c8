package lesson

import "github.com/igisoro/igisoro/game"

// Task is what the learner does in a [Stage].
type Task int

// The tasks.
const (
	FindNext  Task = iota + 1 // tap the pit that follows Pit in the loop
	SowByHand                 // lift Pit, then drop every seed and eat, a tap for each
	Predict                   // tap where the lap from Pit will land
	Watch                     // lift Pit and see it sown
	Capture                   // choose a move that eats
	Defend                    // choose a move after which the opponent cannot eat
	Win                       // choose a move that wins
)

// Stage is one step of the tutorial. The learner is the first player, under
// the common rules.
type Stage struct {
	Name     string // names its texts
	Task     Task
	Position game.Position
	Pit      game.Pit // where the task starts, unless the learner chooses
}

// Tutorial returns the tutorial's stages in order.
func Tutorial() []Stage {
	start := game.Common().Start()
	// With an empty inner row, the opponent has nothing to be eaten.
	calm := game.Side{4, 4, 4, 4, 4, 4, 4, 4}
	// The rule book's second example: pit 11 eats 3 + 2, but not in the opening.
	eater := game.Side{0, 4, 4, 4, 4, 4, 4, 3, 0, 0, 2, 0, 3, 0, 0, 0}
	eaten := game.Side{5, 5, 5, 0, 2, 4, 4, 4, 0, 0, 0, 3, 0, 0, 0, 0}
	at := func(played int, own, other game.Side) game.Position {
		return game.Position{Sides: [2]game.Side{own, other}, Played: played}
	}
	return []Stage{
		{"corner", FindNext, start, 8},
		{"loop", FindNext, start, 16},
		{"sow", SowByHand, at(4, game.Side{0, 3, 0, 0, 0, 0, 0, 0, 4, 4, 4, 4, 4, 4, 4, 1}, calm), 2},
		{"relay", SowByHand, start, 9},
		{"eat", SowByHand, at(4, eater, eaten), 11},
		{"opening", Watch, at(2, eater, eaten), 11},
		{"count", Predict, at(4, game.Side{4, 4, 4, 4, 0, 5, 0, 0, 0, 0, 0, 0, 0, 4, 4, 3}, calm), 6},
		{"past16", Predict, at(4, game.Side{0, 0, 0, 0, 0, 4, 4, 4, 4, 4, 4, 3, 0, 5, 0, 0}, calm), 14},
		{"past32", Predict, at(4, game.Side{0, 0, 0, 0, 4, 4, 4, 0, 0, 0, 0, 0, 0, 0, 20, 0}, calm), 15},
		{"capture", Capture, at(6,
			game.Side{0, 6, 0, 1, 0, 0, 4, 0, 0, 0, 1, 0, 0, 2, 0, 0},
			game.Side{7, 7, 3, 7, 7, 5, 5, 5, 0, 0, 0, 0, 0, 4, 0, 0}), 0},
		{"defend", Defend, at(8,
			game.Side{0, 0, 0, 3, 0, 3, 0, 2, 0, 0, 0, 0, 4, 0, 0, 0},
			game.Side{6, 6, 6, 6, 6, 6, 6, 7, 0, 2, 0, 1, 0, 0, 0, 0}), 0},
		{"win", Win, at(20,
			game.Side{11, 13, 12, 12, 0, 0, 0, 0, 0, 4, 0, 0, 0, 1, 0, 0},
			game.Side{1, 0, 1, 0, 0, 2, 0, 1, 0, 0, 4, 0, 1, 0, 1, 0}), 0},
	}
}

// Accepts reports whether tapping one of the learner's pits does the stage's
// task, or begins it.
func (s Stage) Accepts(pit game.Pit) bool {
	switch s.Task {
	case FindNext:
		return pit == s.Pit.Plus(1)
	case Predict:
		return pit == s.Lap().To
	case SowByHand, Watch:
		return pit == s.Pit
	}
	outcome, err := game.Common().Play(s.Position, game.Move{Pit: pit})
	switch {
	case err != nil:
		return false
	case s.Task == Capture:
		return outcome.Eaten > 0
	case s.Task == Defend:
		_, threatened := Threat(outcome.After)
		return !threatened
	}
	return outcome.After.Result() == game.FirstWins
}

// Lap returns the first lap from the stage's pit, which must be playable.
func (s Stage) Lap() Lap { return firstLaps(s.Position, s.Pit, 1)[0] }

// Target returns the lap that a Capture or Win stage is to eat with, or the
// opponent's lap that a Defend stage is to guard against.
func (s Stage) Target() Lap {
	p := s.Position
	if s.Task == Defend {
		p.Played++
	}
	move, _ := Threat(p)
	return firstLaps(p, move.Pit, 1)[0]
}

// Threat returns the quickest move that eats in p under the common rules, if
// there is one.
func Threat(p game.Position) (move game.Move, ok bool) {
	fewest := game.MaxLaps + 1
	for m, outcome := range game.Common().Moves(p) {
		if outcome.Eaten > 0 && outcome.Laps < fewest {
			move, ok, fewest = m, true, outcome.Laps
		}
	}
	return move, ok
}
