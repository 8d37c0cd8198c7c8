package scenes

import (
	"strconv"
	"strings"
	"time"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/save"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// historyScene lists the offline games played on this device.
type historyScene struct {
	*app
	games []save.PastGame
	shown int // how many are listed
}

// historyPage is how many games the list shows at first, and adds on request.
const historyPage = 20

func (a *app) openHistory() {
	h := &historyScene{app: a, shown: historyPage}
	h.resume()
	a.push(h)
}

func (h *historyScene) resume() {
	history, _ := load[save.History](h.app, historyKey)
	h.games = history.Games
}

func (h *historyScene) title() string { return h.t("history") }

func (h *historyScene) view() *ui.Node {
	list := ui.Column().Gap(6)
	for i, past := range h.games[:min(h.shown, len(h.games))] {
		list.Add(h.pastGameCard("history."+strconv.Itoa(i), h.describe(past), func() { h.open(past) }))
	}
	if len(h.games) == 0 {
		return h.page(h.title(), nil, h.onlineHistoryEntry(), ui.Text(h.t("history.none")).Pad(4, 4))
	}
	older := func() {
		h.root.Focus("history." + strconv.Itoa(h.shown))
		h.shown += historyPage
	}
	return h.page(h.title(), nil, h.onlineHistoryEntry(), list,
		ui.If(h.shown < len(h.games), h.button("history.older", older)),
		ui.Note(h.t("history.kept", "n", save.MaxPastGames)).Pad(4, 0),
		h.button("history.clear", func() { h.confirm("history.clear", h.clear) }),
	)
}

func (h *historyScene) clear() {
	h.store(historyKey, nil)
	h.resume()
}

func (h *historyScene) describe(past save.PastGame) pastGame {
	g := pastGame{
		opponent: h.t("menu.continue.friend"), you: past.Game.Level != "", result: game.Result(past.Result),
		moves: len(strings.Fields(past.Game.Moves)), when: time.Unix(past.Time, 0),
	}
	if g.you {
		g.opponent = h.levelName(levelNamed(past.Game.Level))
	}
	if past.Game.NearSecond {
		g.near = game.Second
	}
	return g
}

// open reviews a finished game, and goes on with an unfinished one.
func (h *historyScene) open(past save.PastGame) {
	m, err := h.restore(past.Game)
	if err != nil {
		h.notify(h.t("history.damaged"))
		return
	}
	if winner, decided := game.Result(past.Result).Winner(); decided && past.Resigned {
		loser := winner.Opponent()
		m.resigned = &loser
	}
	if _, ended := m.ending(); ended {
		h.push(newReviewScene(h.app, studyMatch(m)))
		return
	}
	m.changed()
	h.openFromMenu(newBoardScene(h.app, m))
}

// pastGame is what a list says of a game, wherever it was played.
type pastGame struct {
	opponent string
	near     game.Player
	you      bool // the near player is the reader, not one of two friends
	result   game.Result
	moves    int
	when     time.Time
}

func (a *app) pastGameCard(id string, g pastGame, open func()) *ui.Node {
	icon, outcome := art.Friends, a.t("result.draw")
	switch winner, decided := g.result.Winner(); {
	case g.result == game.Unfinished:
		icon, outcome = art.Play, a.t("history.unfinished")
	case !decided:
	case !g.you && winner == g.near:
		outcome = a.t("history.won", "name", a.t("seat.friend", "n", 1))
	case !g.you:
		outcome = a.t("history.won", "name", a.t("seat.friend", "n", 2))
	case winner == g.near:
		icon, outcome = art.Star, a.t("history.won.you")
	default:
		icon, outcome = art.Cross, a.t("history.lost")
	}
	when := g.when.In(a.now().Location()).Format("2006-01-02 15:04")
	return ui.Card(id, icon, g.opponent+" · "+outcome, a.t("history.moves", "n", g.moves)+" · "+when, open)
}
