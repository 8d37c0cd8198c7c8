// Package match referees one online game: its phases, clocks and result, and
// what each player may see of it. It knows nothing of sockets or databases.
//
// A method that refuses returns a [wire.Code] and leaves the game as it was.
package match

import (
	"time"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/wire"
)

const (
	// WatchTime is added to a clock for each move that its player must watch
	// first. The game animates no move for longer.
	WatchTime = 12 * time.Second

	// ClaimTime is how long a player must be away before the other can claim the win.
	ClaimTime = time.Minute
)

// Uptime is a moment on the service's own clock, which stands still while no
// server is running, so that downtime is charged to nobody. Zero means never.
type Uptime int64 // milliseconds

// Add returns the moment d later.
func (t Uptime) Add(d time.Duration) Uptime { return t + Uptime(d.Milliseconds()) }

// Until returns the time left from t to a later moment, or 0 if that has passed.
func (t Uptime) Until(later Uptime) time.Duration {
	return time.Duration(max(later-t, 0)) * time.Millisecond
}

// Game is the whole state of an online game.
type Game struct {
	ID       int64
	Revision int64
	Origin   wire.Origin
	Seats    [2]Seat // indexed by game.Player
	Phase    wire.Phase

	Rules game.Rules
	Start game.Position
	Moves []string // the moves that both players may see

	Result game.Result
	Ending wire.Ending
	Ended  time.Time // set by the store
}

// Seat is one player's part of a game.
type Seat struct {
	Account     int64 // 0 once the account is deleted
	Name, Alias string
	QuickOnly   bool // the player's school has turned typed chat off

	Hidden    []string // opening moves that the opponent may not see yet
	Deadline  Uptime   // set while a move or layout is due
	AwaySince Uptime   // set while the player is not connected
	Muting    bool     // the player does not want the opponent's chat
	Rematch   wire.Wish
}

// New returns a game that waits for both players to arrive.
func New(origin wire.Origin, rules game.Rules, first, second int64, now Uptime) *Game {
	return &Game{
		Origin: origin, Phase: wire.Waiting, Rules: rules, Start: rules.Start(),
		Seats: [2]Seat{{Account: first, AwaySince: now}, {Account: second, AwaySince: now}},
	}
}

// SeatOf returns where an account sits, or [wire.NoSuchGame] for an outsider.
func (g *Game) SeatOf(account int64) (game.Player, error) {
	for p, seat := range g.Seats {
		if seat.Account == account && account != 0 {
			return game.Player(p), nil
		}
	}
	return 0, wire.NoSuchGame
}

// Mute sets whether p receives the opponent's chat.
func (g *Game) Mute(p game.Player, on bool) error {
	if g.Seats[p].Muting == on {
		return ErrUnchanged
	}
	g.Seats[p].Muting = on
	return nil
}

// Typing reports whether the players may type to each other.
func (g *Game) Typing() bool {
	return g.Origin == wire.Friends && !g.Seats[game.First].QuickOnly && !g.Seats[game.Second].QuickOnly
}

// View returns all that player p may know of the game.
func (g *Game) View(p game.Player, now Uptime) *wire.Game {
	own, other := g.Seats[p], g.Seats[p.Opponent()]
	view := &wire.Game{
		ID: g.ID, Revision: g.Revision, Origin: g.Origin, Seat: uint8(p), Opponent: other.Name, Phase: g.Phase,
		Rules: g.Rules.String(), Start: g.Start.String(), Moves: g.Moves, Hidden: own.Hidden,
		Result: uint8(g.Result), Ending: g.Ending, Typing: g.Typing(), Muted: own.Muting,
	}
	if g.Origin == wire.Strangers {
		view.Opponent = other.Alias
	}
	if other.AwaySince != 0 {
		view.Away, view.ClaimIn = true, now.Until(other.AwaySince.Add(ClaimTime))
	}
	for i, seat := range g.Seats {
		view.Due[i], view.Left[i], view.Rematch[i] = seat.Deadline != 0, now.Until(seat.Deadline), seat.Rematch
	}
	return view
}
