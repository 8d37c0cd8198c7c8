package scenes

import (
	"strconv"
	"time"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/wire"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// onlineHistory lists the account's finished games. They stay on the server, so
// they follow the player and leave nothing on a shared computer.
type onlineHistory struct {
	form
	games []wire.Summary
	more  bool // the server has older ones, or has yet to answer
}

// onlineHistoryEntry returns the way to the list, or nil if nobody is signed in.
func (a *app) onlineHistoryEntry() *ui.Node {
	return ui.If(a.remote.signedIn, ui.Card("online.games", art.Book, a.t("online.games"), "", func() {
		h := &onlineHistory{form: form{app: a}, more: true}
		a.push(h)
		h.fetch()
	}))
}

func (h *onlineHistory) fetch() {
	var request wire.ListGames
	if len(h.games) > 0 {
		request.Before = h.games[len(h.games)-1].ID
	}
	submit(&h.form, &request, func(page *wire.Games) {
		h.root.Focus("history." + strconv.Itoa(len(h.games)))
		h.games, h.more = append(h.games, page.Games...), page.More
	})
}

func (h *onlineHistory) title() string { return h.t("online.games") }

func (h *onlineHistory) view() *ui.Node {
	list := ui.Column().Gap(6)
	for i, g := range h.games {
		list.Add(h.pastGameCard("history."+strconv.Itoa(i), pastGame{
			opponent: h.opponentNamed(g.Opponent), near: game.Player(g.Seat), you: true,
			result: game.Result(g.Result), moves: g.Moves, when: time.Unix(g.Ended, 0),
		}, func() { submit(&h.form, &wire.FetchGame{Game: g.ID}, h.review) }))
	}
	if h.games == nil && !h.more {
		list.Add(ui.Text(h.t("online.games.none")).Pad(4, 4))
	}
	return h.page(h.title(), h.status(), list, ui.If(h.more && !h.busy, h.button("online.games.more", h.fetch)))
}

func (h *onlineHistory) review(state *wire.Game) {
	record, err := game.Restore(state.Rules, state.Start, state.Moves)
	if err != nil || state.Seat > 1 {
		h.end(wire.Outdated)
		return
	}
	s := studied{game: record, near: game.Player(state.Seat), end: onlineEnding(record, state)}
	s.seats[s.near] = seat{name: h.t("seat.you"), you: true}
	s.seats[s.near.Opponent()] = seat{name: h.opponentNamed(state.Opponent)}
	h.push(newReviewScene(h.app, s))
}
