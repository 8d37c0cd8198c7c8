package scenes

import (
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/save"
)

func (m *localMatch) actions(b *boardScene) []action {
	_, ended := m.ending()
	first := action{key: "undo", do: func() { m.undo(b) }, disabled: m.undoPoint() < 0 && b.turn == nil}
	if !m.againstComputer && !m.touched && m.game.Len() == 0 && b.turn == nil && m.from == nil {
		// Friends go straight to the board, so that is where they choose their rules.
		first = action{key: "ruleset", do: func() { m.push(newFriendSetup(m.app)) }}
	}
	return []action{
		first,
		m.hintAction(b),
		{key: "restart", do: func() { m.confirm("restart", m.restart) }, disabled: m.game.Len() == 0},
		{key: "resign", do: func() { m.askToResign(b) }, disabled: ended},
		{key: "share", do: func() { m.openShare(m.game) }, disabled: m.veiled(game.First) || m.veiled(game.Second)},
	}
}

// undoPoint returns the length of the record before a person's last move, or -1.
func (m *localMatch) undoPoint() int {
	for i := m.game.Len() - 1; i >= 0; i-- {
		if mover := m.game.At(i).Mover(); !m.isComputer(mover) && !m.veiled(mover) {
			return i
		}
	}
	return -1
}

// undo takes back the turn that a person is in the middle of, or else their
// last move and all that followed it.
func (m *localMatch) undo(b *boardScene) {
	if at := m.undoPoint(); b.turn == nil && at >= 0 {
		if _, ended := m.ending(); ended { // its last move is still being shown
			m.unshelve()
		}
		m.game = m.game.Prefix(at)
		m.changed()
	}
	m.dropHint()
	b.catchUp()
	m.host.Announce(m.t("undo.done"))
}

func (m *localMatch) restart() {
	m.game, m.secret, m.calls = m.game.Prefix(0), secret{}, [2]save.Tally{}
	m.changed()
	m.replace(newBoardScene(m.app, m))
}

// askToResign gives the game up for the person, or for the friend whose turn
// the board shows. The game goes on while they make up their mind, and may end.
func (m *localMatch) askToResign(b *boardScene) {
	loser := b.onTurn()
	if m.againstComputer || m.veiled(loser) {
		loser = m.visibleSeat()
	}
	m.confirm("resign", func() {
		if _, ended := m.ending(); !ended {
			m.dropStandIns()
			m.resigned = &loser
			m.changed()
			b.catchUp()
		}
	})
}

// visibleSeat returns the seat of the person who is looking at the screen.
func (m *localMatch) visibleSeat() game.Player {
	if m.veiled(m.bottom) {
		return m.bottom.Opponent()
	}
	return m.bottom
}

func (m *localMatch) afterwards() []action {
	again := m.plan
	again.bottom = m.bottom.Opponent()
	actions := []action{{key: "result.rematch", do: func() { m.begin(again) }, primary: true}}

	if next, ok := nextLevel(m.level); ok && m.againstComputer {
		harder := m.plan
		harder.level = next
		actions[0].primary = !m.calledPerfectly()
		actions = append(actions, action{key: "result.next", primary: m.calledPerfectly(), do: func() {
			m.settings.Level = harder.level.String()
			m.saveSettings()
			m.begin(harder)
		}})
	}
	return actions
}
