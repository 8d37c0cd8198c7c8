package scenes

import (
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// secret is an opening played at once by two friends on one screen.
//
// The first player makes all their opening moves, with stand-ins for the
// second's between them. Those moves are then sealed and the record begins
// again, for the second player to make theirs between the sealed ones. Opening
// moves touch only their own side, so the order changes nothing.
type secret struct {
	sealed     []string // the first player's opening, once it is made
	handedOver bool     // the second player has the screen to themselves

	unveiling bool // the opening's last move is made, but not yet shown
}

// secretive reports whether the game is in an opening played at once. From a
// position that was set up, that takes two sides that can't run out of moves.
func (m *localMatch) secretive() bool {
	start := m.game.At(0)
	return m.rules.Together && m.rules.InOpening(m.game.Position()) &&
		start.Played == 0 && min(start.Sides[game.First].Total(), start.Sides[game.Second].Total()) > game.Pits
}

// veiled reports whether a player's side is hidden. The last move of the
// opening stays secret until the board has shown it.
func (m *localMatch) veiled(p game.Player) bool {
	switch {
	case !m.secretive() && !m.unveiling, m.resigned != nil:
		return false
	case m.againstComputer:
		return m.isComputer(p)
	case len(m.sealed) == 0:
		return p == game.Second
	}
	return p == game.First || !m.handedOver
}

// keepSecret plays the moves of the friend who is looking away, and has the
// screen passed on between the two.
func (m *localMatch) keepSecret(atRest bool) {
	if !atRest || !m.secretive() {
		return
	}
	p := m.game.Position()
	switch sealing := len(m.sealed) == 0; {
	case sealing && p.Played == 2*m.rules.Opening()-1:
		_, _, moves := m.game.Notation()
		for i := 0; i < len(moves); i += 2 {
			m.sealed = append(m.sealed, moves[i])
		}
		m.game = m.game.Prefix(0)
		m.changed()
	case sealing && p.Mover() == game.Second:
		m.add(game.Move{Pit: p.Sides[game.Second].Playable()[0]})
	case !sealing && p.Mover() == game.First:
		m.add(m.sealedMove(p))
	case !sealing && !m.handedOver && m.dialog == nil:
		m.askForHandover()
	}
}

// dropStandIns cuts the record before its first stand-in, for a game that ends
// while the first friend is still opening.
func (m *localMatch) dropStandIns() {
	if !m.againstComputer && m.secretive() && len(m.sealed) == 0 {
		m.game = m.game.Prefix(min(1, m.game.Len()))
	}
}

// sealedMove returns the first player's move in p. Should the saved moves not
// fit, any legal one keeps the game going.
func (m *localMatch) sealedMove(p game.Position) game.Move {
	if i := p.Played / 2; i < len(m.sealed) {
		if move, err := game.ParseMove(m.sealed[i]); err == nil && p.Sides[game.First].Seeds(move.Pit) >= 2 {
			return game.Move{Pit: move.Pit}
		}
	}
	return game.Move{Pit: p.Sides[game.First].Playable()[0]}
}

func (m *localMatch) askForHandover() {
	m.openDialog(m.t("together.handover", "name", m.seat(game.Second).name), func() *ui.Node {
		return ui.Column(
			ui.Text(m.t("together.handover.detail", "name", m.seat(game.First).name)),
			ui.Even(m.button("menu", m.home), m.button("together.ready", m.closing(func() { m.handedOver = true })).Primary().Default()),
		).Gap(16)
	})
}
