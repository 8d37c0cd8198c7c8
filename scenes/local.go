package scenes

import (
	"github.com/igisoro/igisoro/ai"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/save"
	"github.com/igisoro/igisoro/scenes/internal/boardview"
)

// plan is what an offline game is set up with.
type plan struct {
	rules           game.Rules
	againstComputer bool
	level           ai.Level
	bottom          game.Player    // the person's seat, or the first friend's
	from            *game.Position // nil for the rule set's own start
}

// localMatch is an offline game, against the computer or between two friends.
// It is saved after every move.
type localMatch struct {
	*app
	plan
	game *game.Game

	search   *ai.Search // the computer's thinking about the last position
	resigned *game.Player
	touched  bool          // a person has moved, so this is the game that is saved
	kept     save.Game     // the game as it was last stored
	calls    [2]save.Tally // each player's, in "Call it"
	secret

	hint   *hint // nil unless one was asked for in this turn
	danger danger
}

// begin starts an offline game, after its seeds are laid out if the rules say so.
func (a *app) begin(p plan) {
	g := game.New(p.rules)
	if p.from != nil {
		g, _ = game.NewFrom(p.rules, *p.from) // callers pass valid positions
	} else if p.rules.Layout == game.Free {
		a.layOutSeeds(p)
		return
	}
	a.playOn(p, g)
}

// playOn opens the board on an offline game that may already have moves.
func (a *app) playOn(p plan, g *game.Game) {
	m := newLocalMatch(a, p, g)
	if g.Len() == 0 && g.At(0) != p.rules.Start() {
		m.touched = true // seeds laid out by hand are worth saving before any move
		m.changed()
	}
	a.openFromMenu(newBoardScene(a, m))
}

func newLocalMatch(a *app, p plan, g *game.Game) *localMatch {
	// A rematch begins where this game did, unless the players laid that out.
	if start := g.At(0); start.Played > 0 || start != p.rules.Start() && p.rules.Layout != game.Free {
		p.from = &start
	} else {
		p.from = nil
	}
	return &localMatch{app: a, plan: p, game: g}
}

// changed follows every change to the game.
func (m *localMatch) changed() {
	m.stopThinking()
	m.refresh()
	if m.touched {
		m.keep()
	}
}

func (m *localMatch) record() *game.Game { return m.game }
func (m *localMatch) near() game.Player  { return m.bottom }
func (m *localMatch) leave()             { m.stopThinking() }

func (m *localMatch) isComputer(p game.Player) bool { return m.againstComputer && p != m.bottom }

func (m *localMatch) seat(p game.Player) seat {
	s := seat{veiled: m.veiled(p)}
	switch {
	case m.isComputer(p):
		s.name, s.detail = m.t("seat.computer"), m.levelName(m.level)
	case m.againstComputer:
		s.name, s.you = m.t("seat.you"), true
	case p == m.bottom:
		s.name = m.t("seat.friend", "n", 1)
	default:
		s.name = m.t("seat.friend", "n", 2)
	}
	return s
}

// summary says in a line which game this is.
func (m *localMatch) summary() string {
	opponent := m.t("menu.continue.friend")
	if m.againstComputer {
		opponent = m.levelName(m.level)
	}
	return opponent + " · " + m.t("board.move", "n", m.game.Position().Played+1)
}

func (m *localMatch) awaits() (bool, string) {
	switch mover := m.game.Position().Mover(); {
	case m.isComputer(mover):
		return false, m.t("turn.thinking")
	case m.veiled(mover):
		return false, m.t("together.wait")
	}
	return true, ""
}

func (m *localMatch) play(move game.Move) {
	m.touched = true
	m.add(move)
}

func (m *localMatch) add(move game.Move) {
	m.unveiling = m.secretive()
	if err := m.game.Play(move); err != nil {
		m.notify(err.Error())
	}
	m.changed()
}

// update gives the computer its slice of the frame. It thinks while the
// person's move is still being sown.
func (m *localMatch) update(atRest bool) {
	if atRest && m.unveiling {
		m.unveiling = false
		m.refresh()
	}
	if _, ended := m.ending(); ended {
		return
	}
	if m.hint != nil {
		m.hint.update()
	}
	if !m.againstComputer {
		m.keepSecret(atRest)
		return
	}
	if !m.isComputer(m.game.Position().Mover()) {
		return
	}
	if m.search == nil {
		m.search = m.computer().Think(m.game, m.level)
	}
	if m.search.Run(m.slice) && atRest {
		m.add(m.search.Move())
	}
}

// assist adds the marks that only an offline game has.
func (m *localMatch) assist(b *boardScene, marks *boardview.Marks) {
	m.danger.mark(b.table, marks)
	if m.hint != nil {
		m.hint.mark(marks)
	}
}

func (m *localMatch) stopThinking() {
	m.dropHint()
	if m.search != nil {
		m.search.Stop()
		m.search = nil
	}
}

func (m *localMatch) ending() (ending, bool) {
	if m.resigned != nil {
		return ending{game.WinFor(m.resigned.Opponent()), "resign"}, true
	}
	return naturalEnding(m.game.Position())
}
