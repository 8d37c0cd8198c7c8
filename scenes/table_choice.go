package scenes

import (
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/boardview"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// choosing is a person's turn whose move is not yet whole.
type choosing struct {
	turn *game.Turn
	ask  game.Step // the question that the turn waits at

	// alike is set when the next answer is to stand for the rest of the move,
	// and standing is which option it was, plus one.
	alike    bool
	standing int
}

// sow begins a person's turn from a pit, if they may play it.
func (t *table) sow(pit game.Pit) {
	turn, err := t.rules.Begin(t.position, pit)
	if err != nil || !t.open() {
		return
	}
	t.choosing, t.sownAt = choosing{turn: &turn}, t.now()
	t.last = boardview.Spot{Player: t.position.Mover(), Pit: pit}
	t.advance()
}

// advance animates the turn up to its next question or its end. A whole move is
// handed over at once, so that the opponent can think while it is shown.
func (t *table) advance() {
	var steps []game.Step
	for {
		step := t.turn.Next()
		steps = append(steps, step)
		switch {
		case step.Kind == game.Ask && t.standing != 0:
			_ = t.turn.Choose(step.Options[t.standing-1]) // an option on offer is never refused
		case step.Kind == game.Ask:
			t.ask = step
			t.animate(steps)
			return
		case step.Kind == game.End:
			move, onMove := t.turn.Move(), t.onMove
			t.position, t.choosing, t.onMove = t.turn.Position(), choosing{}, nil
			t.animate(steps)
			if onMove != nil {
				onMove(move)
			}
			return
		}
	}
}

// asking reports whether the turn waits for an answer now.
func (t *table) asking() bool { return t.turn != nil && !t.board.Sowing() }

func (t *table) askChoice() {
	key := "choice.eat"
	if t.ask.Options[0] == game.Backward {
		key = "choice.way"
	}
	t.tell(t.t(key), t.t(key+".detail", "pit", t.ask.Target, "inner", t.ask.Inner, "outer", t.ask.Outer, "n", t.ask.Inner+t.ask.Outer))
	t.root.Focus(choiceKey(t.ask.Options[0]))
}

func choiceKey(c game.Choice) string { return "choice." + string(rune(c)) }

func (t *table) answer(option int) {
	if t.alike {
		t.standing = option + 1
	}
	_ = t.turn.Choose(t.ask.Options[option]) // an option on offer is never refused
	t.root.Focus(t.board.ID(t.last))
	t.advance()
}

func (t *table) choiceButtons() *ui.Node {
	answers := ui.Even(
		t.button(choiceKey(t.ask.Options[0]), func() { t.answer(0) }).Primary(),
		t.button(choiceKey(t.ask.Options[1]), func() { t.answer(1) }),
	)
	alike := ui.Tick("choice.alike", t.t("choice.alike"), t.alike, func(on bool) { t.alike = on }).Described(t.t("choice.alike.detail"))
	if t.landscape() && !t.sideFits() {
		return ui.Column(answers, alike)
	}
	return answers.Add(alike.Grow())
}

func (t *table) markChoice(marks *boardview.Marks) {
	at, target := boardview.Spot{Player: t.last.Player, Pit: t.ask.Pit}, boardview.Spot{Player: t.last.Player, Pit: t.ask.Target}
	inner, outer := target.Across()
	marks.Add(boardview.Prey, inner, outer)
	marks.Add(boardview.Selected, target)
	if at != target {
		marks.From, marks.To = at, target
	}
}
