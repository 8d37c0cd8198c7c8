package ai

import (
	"github.com/igisoro/igisoro/ai/internal/board"
	"github.com/igisoro/igisoro/game"
)

// Threat is a column that can be eaten on the next move.
type Threat struct {
	Inner, Outer game.Pit // the column's two pits, as their owner numbers them
	Seeds        int      // in both together
	By           game.Pit // an opponent's pit whose move eats them
}

// Danger returns owner's columns that the opponent could eat in one move, were
// the board to stay as it is, from the owner's pit 9 up. It is quick enough for
// a frame: where choices make hundreds of moves, it tries only the 128 that
// decline least. During an opening played at once it reveals nothing.
func Danger(rules game.Rules, p game.Position, owner game.Player) []Threat {
	if p.Result() != game.Unfinished || blind(rules, p) {
		return nil
	}
	threats, _ := attack(rules, p, owner)
	return threats
}

// attack returns the threats to owner and the most that one move eats of them.
func attack(rules game.Rules, p game.Position, owner game.Player) (threats []Threat, most int) {
	if p.Mover() == owner {
		p.Played++
	}
	packed, generator := board.From(p), newGenerator(rules)
	if packed.Over() {
		return nil, 0
	}
	moves, _, _ := generator.list(&packed, make([]move, maxRootMoves))
	side := p.Sides[owner]
	var by [game.Pits + 1]game.Pit
	for _, m := range moves {
		left := m.after.Game().Sides[owner]
		most = max(most, side.Total()-left.Total())
		for pit := game.Pit(game.Pits); pit.Inner(); pit-- {
			if by[pit] == 0 && left.Seeds(pit) < side.Seeds(pit) {
				by[pit] = game.Pit(m.pit + 1)
			}
		}
	}
	for inner, attacker := range by {
		if attacker != 0 {
			t := Threat{Inner: game.Pit(inner), Outer: game.Pit(game.Pits + 1 - inner), By: attacker}
			t.Seeds = side.Seeds(t.Inner) + side.Seeds(t.Outer)
			threats = append(threats, t)
		}
	}
	return threats, most
}
