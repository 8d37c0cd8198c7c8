package scenes

import (
	"strconv"

	"github.com/igisoro/igisoro/ai"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/paint"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

func (r *reviewScene) view() *ui.Node {
	s := stage{
		heading: r.heading(),
		exit:    action{key: "back", do: r.back},
		board:   r.boardNode().Described(r.t("review.keys")),
		near:    r.scrubber(),
		talk:    r.talkNode(),
		actions: r.actions(),
	}
	if r.landscape() || r.viewport.Height >= 560 {
		s.far, s.near = r.seatLine(r.near.Opponent()), ui.Column(r.seatLine(r.near), s.near).Gap(4)
	}
	switch {
	case r.game.Len() == 0:
	case r.sideFits():
		s.side = ui.Panel(ui.Scroll("review.marked", r.t("review.marked"), r.markedList()).Grow()).Pad(6, 6)
	default:
		list := action{key: "review.marked", do: func() { r.openDialog(r.t("review.marked"), r.markedList) }}
		s.prompt = r.actionGrid(s.actions[:2], 2, 2)
		s.actions = append([]action{list}, s.actions[2:]...)
	}
	return r.arrange(s).OnKey(r.stepKeys("PageUp", "PageDown"))
}

func (r *reviewScene) heading() *ui.Node {
	detail := r.t("review.move", "n", r.at+1, "total", r.game.Len())
	switch {
	case r.game.Len() == 0:
		detail = r.rulesName(r.rules)
	case !r.analysed():
		busy := r.t("review.busy")
		return ui.Column(stageHeading(r.title(), busy).Align(paint.Right), ui.Progress(busy, r.percent, 100).Height(6)).Gap(1).Middle()
	case r.busy() && !r.showing:
		detail = r.t("review.move", "n", r.at, "total", r.game.Len())
	case r.at == r.game.Len():
		detail = r.t("review.end")
	}
	return stageHeading(r.title(), detail).Align(paint.Right)
}

func (r *reviewScene) seatLine(p game.Player) *ui.Node {
	s := r.seats[p]
	if slips := r.slips(p); slips != "" {
		s.detail = slips
	}
	here := r.game.At(r.at)
	return r.seatNode(s, !r.busy() && here.Mover() == p && here.Result() == game.Unfinished, "", r.board.Total(p))
}

func (r *reviewScene) actions() []action {
	play := action{key: "review.again", do: r.playFromHere, disabled: r.game.At(r.at).Result() != game.Unfinished}
	if r.at == r.game.Len() || r.again == nil && !r.seats[r.near].you {
		play.label = r.t("review.play")
	}
	share := action{key: "share", do: func() { r.openShare(r.game) }}
	setUp := action{key: "review.edit", do: func() { r.push(newSetupScene(r.app, r.game.At(r.at), r.near)) }}
	if r.game.Len() == 0 {
		play.primary = true
		return []action{play, setUp, share}
	}
	// One button serves both ends, so that pressing it again and again goes
	// through every slip and its better move.
	next := r.nextMarked()
	first := action{key: "review.next", do: func() { r.seek(next) }, disabled: next < 0}
	if r.verdict(r.at).Mark != ai.Fine && !r.showing {
		first.label, first.do = r.t("review.show"), r.showBetter
	}
	return []action{first, play, share, setUp}
}

func (r *reviewScene) markedList() *ui.Node {
	list := ui.Column(ui.Note(r.t("review.legend", "name", r.seats[r.near].name)).Font(13).Pad(4, 0)).Gap(6)
	for _, i := range r.marked() {
		title := strconv.Itoa(i+1) + ". " + r.t(markKeys[r.verdict(i).Mark])
		card := ui.Card("review.marked."+strconv.Itoa(i), 0, title, r.seats[r.game.At(i).Mover()].name, r.closing(func() { r.seek(i) }))
		if card.Pad(10, 2).MinHeight(ui.Touch); i == r.at {
			card.Color(art.Gold)
		}
		list.Add(card)
	}
	return list
}

// scrubber is the graph, which is also a slider, between the two step buttons.
func (r *reviewScene) scrubber() *ui.Node {
	graph := ui.Slider("review.graph", r.t("review.graph"), r.at, r.game.Len(), r.seek).Drawn(r.drawGraph)
	height := float32(ui.Touch)
	if r.viewport.Height >= 600 {
		height = 64
	}
	return ui.If(r.game.Len() > 0, ui.Row(
		ui.IconButton("review.backward", r.t("review.backward"), art.Back, r.backward).Disabled(r.at == 0 && !r.showing),
		graph.Height(height).Grow(),
		ui.IconButton("review.forward", r.t("review.forward"), art.Next, r.forward).Disabled(r.at == r.game.Len()),
	).Gap(6).OnKey(r.stepKeys("ArrowLeft", "ArrowRight")))
}

// drawGraph draws a bar for each move: upwards while the player at the bottom
// stands better, and gold and of full height where a win is proved. A dot
// stands before each marked move, on the side of the player who made it.
func (r *reviewScene) drawGraph(c *paint.Canvas, area paint.Rect) {
	c.Fill(area, 10, art.Panel)
	plot := area.Inset(ui.SliderInset, 5)
	middle, width := plot.Center().Y, plot.W/float32(r.game.Len())
	for i, v := range r.review.Verdicts() {
		rise, color := 0.85*float32(v.Lead)/game.TotalSeeds, art.Edge
		switch v.Proved {
		case game.FirstWins:
			rise, color = 1, art.Gold
		case game.SecondWins:
			rise, color = -1, art.Gold
		}
		if rise *= plot.H / 2; r.near == game.Second {
			rise = -rise
		}
		bar := paint.Rect{X: plot.X + width*float32(i), Y: middle - max(0, rise), W: width, H: paint.Abs(rise)}
		if width >= 6 {
			bar = bar.Inset(0.5, 0)
		}
		c.Fill(bar, 0, color)
	}
	c.Fill(paint.Around(plot.Center(), plot.W, 1), 0, art.Muted)
	c.Fill(paint.Around(paint.Point{X: plot.X + width*float32(r.at), Y: middle}, 3, area.H), 1.5, art.Cream)
	for _, i := range r.marked() {
		dot := paint.Point{X: plot.X + width*float32(i), Y: plot.Y + 2}
		if r.game.At(i).Mover() == r.near {
			dot.Y = plot.Bottom() - 2
		}
		c.Disc(dot, 5, art.Panel)
		c.Disc(dot, 3.5, art.Coral)
	}
}
