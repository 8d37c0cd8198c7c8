package scenes

import (
	"strconv"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/paint"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

func (p *puzzleScene) view() *ui.Node {
	goal := p.goal()
	if p.line == goal || p.solved { // it moves up here when other words take its place
		goal = ""
	}
	return p.rain.over(p.arrange(stage{
		heading: stageHeading(p.title(), p.t("puzzles.grade", "n", p.puzzle.Grade)).Align(paint.Right),
		exit:    action{key: "back", do: p.back},
		far:     p.seatNode(seat{name: p.t("puzzle.opponent")}, false, "", p.board.Total(game.Second)),
		board:   p.boardNode(),
		near:    p.seatNode(seat{name: p.t("seat.you")}, p.open(), goal, p.board.Total(game.First)),
		talk:    p.talkNode(),
		prompt:  p.promptNode(),
		side:    p.advice(),
		actions: p.actions(),
	}))
}

// advice says how to go about this kind of puzzle, and how far the grade is solved.
func (p *puzzleScene) advice() *ui.Node {
	key := "puzzle." + string(p.puzzle.Goal)
	text := ui.Scroll("puzzle.advice", p.t("puzzle.advice"), ui.Subheading(p.t("puzzle.advice")), ui.Text(p.t(key+".advice")).Font(15))
	return ui.Panel(text.Grow(), p.list.gradeProgress(p.puzzle.Grade).Pad(4, 2)).Pad(8, 8)
}

func (p *puzzleScene) actions() []action {
	open := func(i int) {
		p.list.grade = p.list.puzzles[i].Grade
		p.replace(newPuzzleScene(p.list, i))
	}
	first := action{key: "puzzle.answer", do: p.showAnswer, disabled: !p.open()}
	switch {
	case p.failed:
		first = action{key: "puzzle.retry", do: p.retry, primary: true}
	case p.solved:
		first = action{key: "puzzle.retry", do: func() { open(p.index) }}
	}
	actions := []action{first, {key: "puzzle.next", do: func() { open(p.list.unsolvedFrom(p.index + 1)) }, primary: p.solved}}
	if link := p.link("puzzle", strconv.Itoa(p.index+1)); link != "" {
		actions = append(actions, action{key: "share.link", do: func() { p.copyText(link) }})
	}
	return actions
}
