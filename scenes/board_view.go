package scenes

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/paint"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

func (b *boardScene) view() *ui.Node {
	s := stage{
		heading: b.heading(),
		exit:    action{key: "menu", do: b.home},
		far:     b.seatLine(b.board.Near.Opponent()),
		board:   ui.Stack(b.boardNode()).OnKey(b.shortcut),
		near:    b.seatLine(b.board.Near),
		talk:    b.talkNode(),
		prompt:  cmp.Or(b.promptNode(), b.callPrompt()),
		actions: b.match.actions(b),
	}
	if m, ok := b.match.(interface{ side() *ui.Node }); ok {
		s.side = m.side() // in place of the moves, unless it is nil
	}
	if s.side == nil && b.sideFits() {
		s.side = ui.Panel(ui.Subheading(b.t("moves")).Pad(4, 0), b.moveList().Grow()).Pad(10, 10).Gap(4)
	} else {
		list := action{key: "moves", do: func() { b.openDialog(b.t("moves"), b.moveList) }}
		s.actions = slices.Insert(s.actions, min(2, len(s.actions)), list)
	}
	s.actions = append(s.actions,
		action{key: "rules", do: func() { b.push(newRulesScene(b.app, b.rules)) }},
		action{key: "settings", do: b.openSettings},
	)
	return b.arrange(s)
}

// heading counts the moves up, and down as the limit nears.
func (b *boardScene) heading() *ui.Node {
	played, detail := b.position.Played, b.rulesName(b.rules)
	if b.board.Sowing() && b.turn == nil {
		played--
	}
	if played < 2*b.rules.Opening() {
		detail = b.t("board.opening")
	}
	if left := game.MaxMoves - played; left <= lastMovesWarning {
		return stageHeading(b.t("board.left", "n", left), detail).Color(art.Gold).Align(paint.Right)
	}
	return stageHeading(b.t("board.move", "n", played+1), detail).Align(paint.Right)
}

func (b *boardScene) seatLine(p game.Player) *ui.Node {
	mover := b.onTurn()
	_, ended := b.match.ending()
	s, status := b.match.seat(p), ""
	if p == mover && b.open() && s.extra == nil { // a lit clock says as much
		status = b.t("turn.you")
	}
	return b.seatNode(s, p == mover && (b.busy() || !ended), status, b.board.Total(p))
}

// seatNode returns a player's line: whether they are to move, who they are,
// and their seeds.
func (a *app) seatNode(s seat, moving bool, status string, seeds int) *ui.Node {
	size := float32(17)
	if a.viewport.Height >= 600 && a.viewport.Width >= 600 {
		size = 21
	} else if a.landscape() && a.viewport.Width < 560 {
		size = 15
	}
	lamp := ui.Picture(func(c *paint.Canvas, r paint.Rect) {
		if moving {
			c.Disc(r.Center(), r.W/2, art.Green)
		} else {
			c.Ring(r.Center(), r.W/2, 1.5, 0, art.Edge)
		}
	}).Size(size*0.7, size*0.7)
	seed := ui.Picture(func(c *paint.Canvas, r paint.Rect) { art.Seed(c, r.Center(), r.W/2, 0, 0) }).Size(size*0.8, size*0.8)
	detail := ui.Note(s.detail)
	if status != "" {
		detail = ui.Text(status).Color(art.Green)
	}
	total := ui.Text(strconv.Itoa(seeds)).Font(size + 3).Bold().Named(a.t("board.total", "name", s.name, "n", seeds))
	flow := ui.Row
	if s.extra != nil && a.viewport.Width < 700 { // a long name leaves no room beside it
		flow = func(parts ...*ui.Node) *ui.Node { return ui.Column(parts...).Gap(0).Middle() }
	}
	who := flow(ui.Text(s.name).Font(size).Bold(), detail.Font(size-3)).Grow()
	return ui.Row(lamp, who, s.extra, seed, total).Pad(size/3, 0)
}
