package scenes

import (
	"strings"

	"github.com/igisoro/igisoro/ai"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/boardview"
)

// hint is the advice for one turn of an offline game. Once asked for, it stays
// for every choice of that turn.
type hint struct {
	board    *boardScene
	position game.Position

	search *ai.Hint // nil once the advice is known
	advice ai.Advice

	// The question of the turn that is being weighed or was last advised on.
	asked    game.Move
	weighing *weighing
}

func (m *localMatch) hintAction(b *boardScene) action {
	return action{key: "hint", do: func() { m.askHint(b) }, disabled: !b.asking() && (!b.open() || b.calling.step != notCalling)}
}

func (m *localMatch) askHint(b *boardScene) {
	m.dropHint()
	m.hint = &hint{board: b, position: b.position, search: m.computer().Hint(m.game)}
	b.selected = 0
	b.say(m.t("hint.thinking"), "")
}

func (m *localMatch) dropHint() {
	if h := m.hint; h != nil && h.search != nil {
		h.search.Stop()
	} else if h != nil && h.weighing != nil {
		h.weighing.stop()
	}
	m.hint = nil
}

// update gives the hint its slice of the frame.
func (h *hint) update() {
	b := h.board
	switch {
	case h.search != nil:
		if !h.search.Run(b.slice) {
			return
		}
		if h.advice, h.search = h.search.Advice(), nil; b.turn == nil && b.calling.step == notCalling {
			b.tell(b.t("hint.sow", "pit", h.advice.Move.Pit), b.reason(h.advice))
		}
	case !b.asking():
	case b.turn.Move() != h.asked:
		h.asked, h.weighing = b.turn.Move(), nil
		if rest, ok := strings.CutPrefix(h.advice.Move.Choices, h.asked.Choices); ok && h.advice.Move.Pit == h.asked.Pit {
			h.advise(game.Choice(rest[0]))
			return
		}
		b.say(b.t("hint.thinking"), "")
		h.weighing = &weighing{engine: b.computer(), rules: b.rules, turn: *b.turn, options: b.ask.Options}
	case h.weighing != nil:
		if choice, done := h.weighing.run(b.slice); done {
			h.weighing = nil
			h.advise(choice)
		}
	}
}

// advise answers the question that the turn waits at.
func (h *hint) advise(choice game.Choice) {
	b := h.board
	why := b.t("why.eats", "n", b.ask.Inner+b.ask.Outer)
	if choice != b.ask.Options[0] {
		why = b.t("why.declines", "n", b.ask.Inner+b.ask.Outer)
	}
	b.tell(b.t("hint.choose", "choice", b.t(choiceKey(choice))), why)
	b.root.Focus(choiceKey(choice))
}

func (h *hint) mark(marks *boardview.Marks) {
	if h.search != nil || !h.board.open() {
		return
	}
	mover := h.position.Mover()
	marks.Add(boardview.Suggested, boardview.Spot{Player: mover, Pit: h.advice.Move.Pit})
	if h.advice.Reason == ai.Saves {
		markThreats(marks, mover, h.advice.Column)
	}
}

var reasonKeys = [...]string{
	ai.WinsNow: "why.wins", ai.WinsSoon: "why.wins", ai.OnlyMove: "why.only", ai.Eats: "why.eats", ai.Saves: "why.saves",
	ai.Threatens: "why.threatens", ai.Opens: "why.opens", ai.Safe: "why.safe", ai.HoldsOut: "why.holds", ai.BestLater: "why.later",
}

// reason says in a child's words why a move is good.
func (a *app) reason(advice ai.Advice) string {
	n := advice.Seeds
	if advice.Reason == ai.WinsNow || advice.Reason == ai.WinsSoon {
		n = max(1, advice.Moves)
	}
	return a.t(reasonKeys[advice.Reason], "n", n, "inner", advice.Column.Inner, "outer", advice.Column.Outer)
}
