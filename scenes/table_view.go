package scenes

import (
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/boardview"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// boardNode returns the board, marked as things stand.
func (t *table) boardNode() *ui.Node {
	t.board.Marks = t.marks()
	if s, ok := t.board.SpotOf(t.root.Focused()); ok {
		t.tabStop = s
	} else if t.tabStop.Pit == 0 {
		t.tabStop = boardview.Spot{Player: t.inHand(), Pit: 9}
	}
	return t.board.Controls(t.t("board"), t.pitName, t.tabStop, t.tap).Described(t.t("board.keys")).OnKey(t.key)
}

func (t *table) marks() boardview.Marks {
	marks := boardview.Marks{Unnumbered: t.settings.HideNumbers}
	for s := range t.board.Spots() {
		if t.open() && s.Player == t.position.Mover() && t.board.Seeds(s) >= 2 {
			marks.Add(boardview.Playable, s)
		}
		if t.rules.Reverse && s.Pit.Reversible() {
			marks.Add(boardview.Reversible, s)
		}
	}
	if t.last.Pit != 0 {
		marks.Add(boardview.LastMove, t.last)
	}
	if t.selected != 0 {
		marks.Add(boardview.Selected, boardview.Spot{Player: t.position.Mover(), Pit: t.selected})
	}
	if t.asking() {
		t.markChoice(&marks)
	}
	if pit := t.previewed(); pit != 0 {
		t.markPreview(&marks, pit)
	}
	if t.decorate != nil {
		t.decorate(&marks)
	}
	return marks
}

// previewed returns the pit whose first lap is being previewed, or 0.
func (t *table) previewed() game.Pit {
	switch {
	case !t.open() || !t.previewing():
		return 0
	case t.selected != 0:
		return t.selected
	}
	return t.pointedAt()
}

func (t *table) markPreview(marks *boardview.Marks, pit game.Pit) {
	lap, mover := t.firstLap(pit), t.position.Mover()
	next := lap[len(lap)-1]
	marks.From, marks.To = boardview.Spot{Player: mover, Pit: pit}, boardview.Spot{Player: mover, Pit: next.Pit}
	if next.Kind == game.Eat || next.Kind == game.Ask {
		inner, outer := marks.To.Across()
		marks.Add(boardview.Prey, inner, outer)
	}
}

// talkNode returns the lines under the board, in a panel that seldom changes height.
func (t *table) talkNode() *ui.Node {
	line, detail := t.line, t.detail
	if pit := t.previewed(); pit != 0 && t.selected == 0 {
		line, detail = t.describeLap(t.firstLap(pit))
	}
	size, height := float32(16), float32(68)
	if t.viewport.Height >= 600 {
		size, height = 19, 84
	}
	if t.landscape() && t.viewport.Height >= 600 {
		size, height = 22, 70
	}
	return ui.Panel(
		ui.Text(line).ID("talk.line").Font(size).Bold().Centered(),
		ui.Text(detail).ID("talk.detail").Font(max(13, size*0.72)).Color(art.Gold).Centered(),
	).Gap(2).Pad(8, 4).Middle().MinHeight(height)
}

// promptNode returns the buttons that the turn is waiting for, or nil.
func (t *table) promptNode() *ui.Node {
	switch {
	case t.asking():
		return t.choiceButtons()
	case t.selected != 0:
		return ui.Row(
			t.button("cancel", func() { t.cancel() }),
			ui.Button("sow", t.t("sow.pit", "pit", t.selected), func() { t.commit(t.selected) }).Primary().Grow(),
		)
	}
	return nil
}
