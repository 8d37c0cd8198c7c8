package scenes

import (
	"slices"
	"strings"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/save"
)

// unfinished returns the saved game, or nil if there is none to go on with.
func (a *app) unfinished() *localMatch {
	if a.changedElsewhere(gameKey) {
		a.current = nil // that window has played it on, or shelved it
	}
	if a.current != nil {
		if _, ended := a.current.ending(); ended {
			return nil
		}
		return a.current
	}
	saved, ok := load[save.Game](a, gameKey)
	m, err := a.restore(saved)
	if !ok || err != nil || m.game.Position().Result() != game.Unfinished {
		return nil
	}
	a.current = m
	return m
}

// restore returns the match that was saved.
func (a *app) restore(saved save.Game) (*localMatch, error) {
	g, err := saved.Record()
	if err != nil {
		return nil, err
	}
	p := plan{rules: g.Rules(), againstComputer: saved.Level != "", level: levelNamed(saved.Level)}
	if saved.NearSecond {
		p.bottom = game.Second
	}
	m := newLocalMatch(a, p, g)
	m.touched, m.kept, m.sealed, m.calls = true, saved, strings.Fields(saved.Sealed), saved.Calls
	return m, nil
}

func (m *localMatch) saved() save.Game {
	saved := save.Game{NearSecond: m.bottom == game.Second, Sealed: strings.Join(m.sealed, " "), Calls: m.calls}
	if m.againstComputer {
		saved.Level = m.level.String()
	}
	saved.SetRecord(m.game)
	return saved
}

// keep makes this the saved game, or a past one if it has ended. The unfinished
// game whose place it takes, this window's or another's, joins the past games.
func (m *localMatch) keep() {
	if other := m.unfinished(); other != m {
		m.unshelve() // it may have lost its place in the same way
		if other != nil {
			other.shelve()
		}
	}
	m.current, m.kept = m, m.saved()
	if _, ended := m.ending(); ended {
		m.shelve()
		m.store(gameKey, nil)
		return
	}
	m.store(gameKey, &m.kept)
}

// shelve adds the game, finished or not, to the past games. Those are read
// afresh each time, since another window may have added to them.
func (m *localMatch) shelve() {
	if m.game.Len() == 0 && len(m.sealed) == 0 {
		return
	}
	end, _ := m.ending()
	history, _ := load[save.History](m.app, historyKey)
	history.Add(save.PastGame{Game: m.saved(), Time: m.now().Unix(), Result: uint8(end.result), Resigned: m.resigned != nil})
	m.store(historyKey, &history)
}

// unshelve takes the game, as it was last stored, back from the past games.
func (m *localMatch) unshelve() {
	history, _ := load[save.History](m.app, historyKey)
	if i := slices.IndexFunc(history.Games, func(past save.PastGame) bool { return past.Game == m.kept && !past.Resigned }); i >= 0 {
		history.Games = slices.Delete(history.Games, i, i+1)
		m.store(historyKey, &history)
	}
}
