package scenes

import (
	"slices"
	"time"

	"github.com/igisoro/igisoro/game/wire"
	"github.com/igisoro/igisoro/scenes/internal/sound"
)

// news is what a player should hear of when it changes, whatever they are looking at.
type news struct {
	seconds [3]time.Duration // on each clock, and until a claim, in whole seconds

	myTurn, shortOfTime bool
	away, claimable     bool
	lost                bool
	over, overSeen      bool
	rematch             wire.Wish // the opponent's
}

// followGame takes the player to a game as soon as the server has one for them:
// from an invite, a search, a rematch or a teacher, or from before a reload.
func (a *app) followGame() {
	r := &a.remote
	if r.client.Game == nil {
		return
	}
	if r.match == nil || r.match.game != r.client.Game {
		r.match = &onlineMatch{app: a, client: r.client, game: r.client.Game}
		_, inLobby := a.top().(*lobbyScene)
		if r.client.Playing() || len(a.stack) == 1 || inLobby && r.client.Account.Invite == "" {
			r.match.open()
			a.sound(sound.Good)
			a.host.Announce(a.t("online.against", "name", r.match.opponent()))
		}
	}
	r.match.follow()
}

// open shows the game as it stands.
func (m *onlineMatch) open() {
	m.secret, m.opened = nil, nil
	m.openFromMenu(newBoardScene(m.app, m))
}

// shownBy reports whether s is one of the match's own scenes.
func (m *onlineMatch) shownBy(s scene) bool {
	switch s := s.(type) {
	case *boardScene:
		return s.match == match(m)
	case *resultScene:
		return s.match == match(m)
	case onlineLayout:
		return s.match == m
	}
	return false
}

// follow keeps the match's scene in step with the game.
func (m *onlineMatch) follow() {
	if m.client.Account.Game == 0 {
		return // the player is done with it
	}
	g, open := m.game, slices.ContainsFunc(m.stack, m.shownBy)
	switch _, layingOut := m.top().(onlineLayout); {
	case g.Ending == wire.CalledOff:
		if m.client.LeaveGame(); open {
			m.openOnline()
		}
		m.notify(m.t("online.calledoff"))
		return
	case m.known.overSeen && !open:
		m.client.LeaveGame()
		return
	case !m.shownBy(m.top()) || layingOut == g.MyLayout():
	case layingOut:
		m.open()
	default:
		m.replace(newOnlineLayout(m))
	}
	if now := m.news(open); now != m.known {
		m.report(m.known, now)
		m.known = now
		if open {
			m.refresh()
		}
	}
	m.followChat()
}

func (m *onlineMatch) news(open bool) news {
	g := m.game
	wholeSeconds := func(d time.Duration) time.Duration { return (d + time.Second - 1) / time.Second }
	own, due := g.Clock(g.Me())
	other, _ := g.Clock(g.Me().Opponent())
	claim, away := g.ClaimLeft()
	over := g.Phase == wire.Over
	return news{
		seconds: [...]time.Duration{wholeSeconds(own), wholeSeconds(other), wholeSeconds(claim)},
		myTurn:  due, shortOfTime: due && own <= shortTime,
		away: away, claimable: away && claim == 0,
		lost: m.client.Trouble() != nil && !over,
		over: over, overSeen: over && open,
		rematch: g.Rematch[g.Me().Opponent()],
	}
}

// report tells the player what has changed. What their scene shows by itself is
// said only to a screen reader.
func (m *onlineMatch) report(was, now news) {
	watching := m.shownBy(m.top()) && m.dialog == nil
	tell := func(happened, shown bool, key string) {
		if text := m.t(key, "name", m.opponent()); happened && shown {
			m.host.Announce(text)
		} else if happened {
			m.notify(text)
		}
	}
	tell(now.myTurn && !was.myTurn && !watching, false, "online.turn")
	tell(now.away && !was.away, true, "online.left")
	tell(was.away && !now.away && !now.over, true, "online.back")
	tell(now.claimable && !was.claimable, false, "online.claimable")
	tell(now.lost && !was.lost && !m.client.Outdated, watching, "online.lost")
	tell(now.over && !was.over && !m.shownBy(m.top()), false, "online.ended")
	tell(now.rematch == wire.Wanted && was.rematch != wire.Wanted, false, "rematch.offer")
	if now.shortOfTime && !was.shortOfTime {
		m.notify(m.t("clock.short"))
		m.sound(sound.Bad)
	}
}
