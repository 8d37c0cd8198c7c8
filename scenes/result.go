package scenes

import (
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/host"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/boardview"
	"github.com/igisoro/igisoro/scenes/internal/sound"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// resultScene says who won and why, over the final board.
type resultScene struct {
	*app
	match match
	end   ending
	board *boardview.View
	rain  rain
}

func newResultScene(a *app, m match, end ending) *resultScene {
	g := m.record()
	r := &resultScene{app: a, match: m, end: end, board: boardview.New(g.Position(), m.near())}
	r.board.Marks.Unnumbered = a.settings.HideNumbers

	winner, decided := end.result.Winner()
	if !decided || m.seat(winner.Opponent()).you {
		a.sound(sound.Lose)
	} else {
		r.rain = a.celebrate()
	}
	a.host.Announce(r.title() + ". " + r.reason())
	a.host.Report(host.Report{Kind: "gameover", Detail: map[string]any{
		"result": end.result.String(), "reason": end.reason, "moves": g.Len(), "position": g.Position().String(),
	}})
	return r
}

func (r *resultScene) title() string { return r.endTitle(r.end, seatsOf(r.match)) }

func (r *resultScene) reason() string {
	return r.endReason(r.end, seatsOf(r.match), r.match.record().Position())
}

func seatsOf(m match) [2]seat { return [2]seat{m.seat(game.First), m.seat(game.Second)} }

// endTitle says who won.
func (a *app) endTitle(end ending, seats [2]seat) string {
	winner, decided := end.result.Winner()
	switch {
	case !decided:
		return a.t("result.draw")
	case seats[winner.Opponent()].you:
		return a.t("result.lose")
	}
	return a.aboutSeat("result.win", seats[winner])
}

// endReason says why a game ended in the final position, speaking of the loser.
func (a *app) endReason(end ending, seats [2]seat, final game.Position) string {
	winner, _ := end.result.Winner()
	if end.reason == "count" {
		return a.t("end.count", "most", final.Sides[winner].Total(), "least", final.Sides[winner.Opponent()].Total())
	}
	return a.aboutSeat("end."+end.reason, seats[winner.Opponent()])
}

func (r *resultScene) update(seconds float32) { r.rain.update(r.app, seconds) }

func (r *resultScene) view() *ui.Node {
	size := min(56, r.viewport.Height/13, r.viewport.Width/9)
	if r.landscape() {
		size = min(size, r.viewport.Width/22)
	}
	verdict := ui.Column(
		ui.Heading(r.title()).Font(size).Color(art.Gold).Centered(),
		ui.Text(r.reason()).Font(max(15, size/3)).Centered(),
		r.callsNode(),
	).Gap(2)
	near := r.board.Near
	board := r.board.Picture(r.t("result.board", "near", r.board.Total(near), "far", r.board.Total(near.Opponent())))
	final := ui.Column(r.seatLine(near.Opponent()), board.Shrink(), r.seatLine(near)).Gap(4).Middle()
	review := action{key: "review", do: func() { r.push(newReviewScene(r.app, studyMatch(r.match))) }, disabled: r.match.record().Len() == 0}
	actions := append(r.match.afterwards(), review, action{key: "menu", do: r.home})

	var view *ui.Node
	if r.landscape() {
		aside := ui.Scroll("result", r.title(), verdict, r.actionGrid(actions, 1+len(actions)/4, 8)).Gap(size / 2).Middle()
		view = ui.Row(final.Grow(), aside.Width(max(204, r.viewport.Width*0.3))).Gap(size/2).Pad(size/2, 10).MaxWidth(r.viewport.Height * 2.1)
	} else {
		view = ui.Column(verdict.Pad(8, 0), final.Shrink(), r.actionGrid(actions, 2, 6).Pad(8, 0)).Gap(size/3).Pad(2, 8).Middle().MaxWidth(760)
	}
	return r.rain.over(view)
}

func (r *resultScene) seatLine(p game.Player) *ui.Node {
	s := r.match.seat(p)
	s.extra = nil
	return r.seatNode(s, r.end.result == game.WinFor(p), "", r.board.Total(p))
}
