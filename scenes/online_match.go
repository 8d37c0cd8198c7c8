package scenes

import (
	"cmp"
	"time"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/wire"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/online"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// shortTime is the time left from which a clock warns.
const shortTime = 30 * time.Second

// onlineMatch is a game against someone far away. The server judges it.
type onlineMatch struct {
	*app
	client *online.Client
	game   *online.Game

	// secret is the last record with stand-ins, from an opening played at once
	// until the board has shown all of it.
	secret *game.Game
	// opened is the real opening, for the one frame in which the board jumps to it.
	opened *game.Game

	known news
	chat  chat
}

func (m *onlineMatch) record() *game.Game { return cmp.Or(m.secret, m.opened, m.game.Record()) }
func (m *onlineMatch) near() game.Player  { return m.game.Me() }

func (m *onlineMatch) opponent() string { return m.opponentNamed(m.game.Opponent) }

// opponentNamed stands in for the empty name of a deleted account.
func (a *app) opponentNamed(name string) string { return cmp.Or(name, a.t("online.deleted")) }

func (m *onlineMatch) update(atRest bool) {
	g := m.game.Record()
	switch m.opened = nil; {
	case m.game.Phase == wire.Opening:
		m.secret = g
	case m.secret != nil && atRest:
		m.secret, m.opened = nil, g.Prefix(min(g.Len(), 2*g.Rules().Opening()))
		m.refresh()
	}
}

func (m *onlineMatch) play(move game.Move) {
	m.game.Play(move)
	if m.secret != nil {
		m.secret = m.game.Record()
	}
}

func (m *onlineMatch) seat(p game.Player) seat {
	if p == m.near() {
		return seat{name: m.t("seat.you"), you: true, extra: m.clock(p, "clock.you")}
	}
	g := m.game
	s := seat{name: m.opponent(), extra: m.clock(p, "clock")}
	s.veiled = m.secret != nil || g.Phase == wire.Opening || g.Phase == wire.LayingOut
	switch left, away := g.ClaimLeft(); {
	case away && left > 0:
		s.detail = m.t("online.away") + " " + clockText(left)
	case g.Rematch[p] != "":
		s.detail = m.t("rematch." + string(g.Rematch[p]))
	case g.Away:
		s.detail = m.t("online.away")
	}
	return s
}

// clock shows a player's time, lit while it is theirs to use.
func (m *onlineMatch) clock(p game.Player, key string) *ui.Node {
	if m.game.Phase == wire.Waiting || m.game.Phase == wire.Over {
		return nil
	}
	left, due := m.game.Clock(p)
	ground, ink := art.Panel, art.Muted
	switch {
	case due && left <= shortTime:
		ground, ink = art.Coral, art.Night
	case due:
		ground, ink = art.Cream, art.Night
	}
	text, size := clockText(left), float32(16)
	if min(m.viewport.Width, m.viewport.Height) >= 600 {
		size = 20
	}
	face := ui.Text(text).ID(key).Named(m.t(key, "name", m.opponent(), "time", text)).Font(size).Bold().Color(ink).Centered()
	return ui.Column(face).Middle().Size(size*3.25, size*1.5).Background(ground).Radius(8)
}

func (m *onlineMatch) awaits() (bool, string) {
	g, key := m.game, "turn"
	switch trouble := m.client.Trouble(); {
	case m.client.Outdated:
		return false, m.explain(trouble)
	case trouble != nil:
		key = "online.lost"
	case g.Unsaved:
		key = "online.unsaved"
	case g.MyMove() && m.record() == g.Record():
		return true, ""
	case g.Phase == wire.Waiting:
		key = "online.absent"
	case g.Away:
		key = "online.left"
	case g.Phase == wire.LayingOut:
		key = "online.laying"
	case g.Phase == wire.Opening:
		key = "together.wait"
	}
	return false, m.t(key, "name", m.opponent())
}

func (m *onlineMatch) ending() (ending, bool) {
	if g := m.game; g.Phase == wire.Over && g.Ending != wire.CalledOff && m.secret == nil {
		return onlineEnding(g.Record(), &g.Game), true
	}
	return ending{}, false
}

// onlineEnding returns the ending of a game that the server says is over.
func onlineEnding(record *game.Game, state *wire.Game) ending {
	reason := string(state.Ending)
	switch state.Ending {
	case wire.ByRules:
		natural, _ := naturalEnding(record.Position())
		reason = natural.reason
	case wire.Resigned:
		reason = "resign"
	}
	return ending{game.Result(state.Result), reason}
}

func (m *onlineMatch) actions(*boardScene) []action {
	g := m.game
	resign := func() { m.request(&wire.Resign{Game: g.ID}, "") }
	if g.Phase == wire.Waiting {
		return []action{{key: "online.calloff", do: resign}, m.chatAction()}
	}
	actions := []action{
		m.chatAction(),
		{key: "resign", do: func() { m.confirm("resign", resign) }, disabled: g.Phase == wire.Over},
	}
	if left, away := g.ClaimLeft(); away {
		claim := action{key: "online.claim", do: func() { m.request(&wire.Claim{Game: g.ID}, "") }, disabled: left > 0, primary: left == 0}
		return append([]action{claim}, actions...)
	}
	return actions
}

func (m *onlineMatch) afterwards() []action {
	g := m.game
	rematch := action{key: "result.rematch", do: func() { m.request(&wire.Rematch{Game: g.ID, Want: true}, "") }, primary: true}
	switch {
	case g.Rematch[m.near().Opponent()] == wire.Declined, g.Opponent == "":
		rematch.disabled = true
	case g.Rematch[m.near()] == wire.Wanted:
		rematch.label, rematch.disabled = m.t("rematch.asked"), true
	}
	return []action{rematch, m.chatAction(), {key: "online.another", do: m.openOnline}}
}

// onlineLayout is the layout editor with a clock.
type onlineLayout struct {
	*layoutScene
	match *onlineMatch
}

func newOnlineLayout(m *onlineMatch) onlineLayout {
	board := m.game.Record().At(0)
	if m.near() == game.First {
		board.Sides[game.Second] = game.Side{}
	}
	return onlineLayout{newLayoutScene(m.app, board, m.near(), m.near(), seat{}, m.game.LayOut), m}
}

func (l onlineLayout) view() *ui.Node {
	left, _ := l.match.game.Clock(l.match.near())
	l.who = l.t("clock.you", "time", clockText(left))
	return l.layoutScene.view()
}
