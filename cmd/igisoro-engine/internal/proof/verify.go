package proof

import (
	"errors"
	"fmt"

	"github.com/igisoro/igisoro/game"
)

// Summary describes the games in a proof.
type Summary struct {
	Games    int // each ends in a win
	LastMove int // the number of the move that ends the longest
	Counted  int // games decided by the move limit
	Endless  int // moves, by either player, stopped by the lap limit
}

// Verify plays every game that the proof allows, from its start to the end, and
// fails unless the mover of the start wins them all.
//
// It remembers no position, so there is no hash to trust, and a position
// reached twice is proved twice, with its own count of moves. That count also
// ends any game that goes round in circles.
func (p Proof) Verify() (Summary, error) {
	if err := p.Start.Validate(); err != nil {
		return Summary{}, err
	}
	v := verifier{winner: p.Start.Mover(), moves: p.Moves}
	if err := v.visit(p.Start); err != nil {
		return Summary{}, fmt.Errorf("after the moves %v: %w", v.path, err)
	}
	if len(v.moves) > 0 {
		return Summary{}, fmt.Errorf("the proof has %d moves left over", len(v.moves))
	}
	return v.Summary, nil
}

type verifier struct {
	Summary
	winner game.Player
	moves  []game.Pit // those not yet used
	path   []game.Pit // from the start to the position being visited
}

func (v *verifier) visit(p game.Position) error {
	switch result := p.Result(); {
	case result == game.WinFor(v.winner):
		v.Games++
		v.LastMove = max(v.LastMove, p.Played)
		if p.Played == game.MaxMoves {
			v.Counted++
		}
		return nil
	case result != game.Unfinished:
		return fmt.Errorf("the game ends with the result %v", result)
	case p.Mover() != v.winner:
		for _, pit := range p.Sides[p.Mover()].Playable() {
			if err := v.play(p, pit); err != nil {
				return err
			}
		}
		return nil
	case len(v.moves) == 0:
		return errors.New("the proof has no move left")
	}
	pit := v.moves[0]
	v.moves = v.moves[1:]
	return v.play(p, pit)
}

func (v *verifier) play(p game.Position, pit game.Pit) error {
	outcome, err := game.Common().Play(p, game.Move{Pit: pit})
	if err != nil {
		return err
	}
	if outcome.Endless {
		v.Endless++
	}
	v.path = append(v.path, pit)
	if err := v.visit(outcome.After); err != nil {
		return err
	}
	v.path = v.path[:len(v.path)-1]
	return nil
}
