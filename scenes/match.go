package scenes

import (
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// match is a game being played, whoever sits in its seats: people at this
// screen, the computer, or someone far away. The board scene shows any match.
type match interface {
	// record returns the game so far. The board follows it: it animates moves
	// that are added and jumps when the record changes in any other way. Moves of
	// a veiled seat are never shown, so they may be stand-ins.
	record() *game.Game

	// near returns the player at the bottom of the screen.
	near() game.Player

	// seat describes a player.
	seat(game.Player) seat

	// update runs once a frame; atRest says that the board has shown all the record.
	update(atRest bool)

	// awaits reports whether a person at this screen is to make the next move.
	// If not, it says what the match is waiting for.
	awaits() (ours bool, waiting string)

	// play takes a person's move, which the board is already sowing.
	play(game.Move)

	// ending returns how the game ended, once it has.
	ending() (ending, bool)

	// actions returns what the board scene offers besides moves.
	actions(*boardScene) []action

	// afterwards returns what the result scene offers.
	afterwards() []action
}

// seat is how a player appears beside the board.
type seat struct {
	name, detail string
	you          bool     // the only person at this screen, who is spoken to as "you"
	veiled       bool     // their side and moves are hidden
	extra        *ui.Node // shown before their total, such as a clock
}

// ending is how a game ended.
type ending struct {
	result game.Result

	// reason is "blocked", "count" or "resign", or another for which there is
	// text under "end.REASON" (and ".you", when the loser is spoken to).
	reason string
}

// naturalEnding returns the ending that the rules give a position, if any.
func naturalEnding(p game.Position) (ending, bool) {
	end := ending{p.Result(), "count"}
	if p.Sides[p.Mover()].Playable() == nil {
		end.reason = "blocked"
	}
	return end, end.result != game.Unfinished
}
