package scenes

import (
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/boardview"
	"github.com/igisoro/igisoro/scenes/internal/sound"
)

// In the rush of a long relay, sounds and sums are at least this many seconds apart.
const soundGap, refreshGap = 0.045, 0.12

// table is a board that can be played on: it turns taps into moves, asks for
// choices, animates, and says each sum. Every scene with a live board has one.
type table struct {
	*app
	board *boardview.View
	rules game.Rules

	// position is the board before the turn that is being chosen, or after the
	// one being animated.
	position game.Position
	last     boardview.Spot // where the last move began, if known

	// The scene sets these. Any may be left unset.
	onMove    func(game.Move)           // while set, the mover's pits can be played; cleared once called
	onRest    func()                    // called when a move's animation is over
	onTap     func(boardview.Spot) bool // takes a tap on a resting board, if it returns true
	beforeSow func(game.Pit)            // takes a chosen pit, and calls sow when it is ready
	decorate  func(*boardview.Marks)    // adds marks of the scene's own
	closed    string                    // why no pit can be played while onMove is nil
	quiet     bool                      // leaves the narration to the scene

	narration
	picking
	choosing

	sinceSound, sinceRefresh float32
	unseen                   bool // the narration has changed since the last refresh
}

func newTable(a *app, rules game.Rules, p game.Position, near game.Player) *table {
	return &table{app: a, board: boardview.New(p, near), rules: rules, position: p}
}

// jump shows another position, dropping any move under way.
func (t *table) jump(p game.Position) {
	t.position, t.last, t.choosing, t.selected = p, boardview.Spot{}, choosing{}, 0
	t.board.Set(p.Sides)
	if t.pace() == 0 {
		t.board.Settle()
	}
	t.refresh()
}

// busy reports whether a move is being animated or waits for a choice.
func (t *table) busy() bool { return t.board.Sowing() || t.turn != nil }

// onTurn returns the player who is sowing, or else the one to move.
func (t *table) onTurn() game.Player {
	if t.busy() {
		return t.last.Player
	}
	return t.position.Mover()
}

// open reports whether a person may choose a pit now.
func (t *table) open() bool { return t.onMove != nil && !t.busy() }

// replay animates a whole move from the position shown. The move must be legal.
func (t *table) replay(move game.Move) {
	var steps []game.Step
	outcome, err := t.rules.Trace(t.position, move, func(step game.Step) { steps = append(steps, step) })
	if err != nil {
		t.say(err.Error(), "")
		return
	}
	t.last = boardview.Spot{Player: t.position.Mover(), Pit: move.Pit}
	t.position = outcome.After
	t.animate(steps)
}

func (t *table) animate(steps []game.Step) {
	t.selected, t.sinceSound = 0, soundGap
	t.board.Sow(t.last.Player, steps, t.pace())
	t.refresh()
}

func (t *table) update(seconds float32) {
	if !t.board.Moving() {
		return
	}
	t.redraw()
	t.sinceSound += seconds
	t.sinceRefresh += seconds

	var (
		loudest game.Step
		lap     []game.Step
	)
	sowing := t.board.Sowing()
	t.sowing = sowing && t.pace() > 0
	t.board.Update(seconds, func(rest []game.Step) {
		if rest[0].Kind == game.Eat || loudest.Kind != game.Eat && rest[0].Kind < game.Eat {
			loudest = rest[0]
		}
		if starts := t.noteStep(rest); starts != nil {
			lap = starts
		}
	})
	if lap != nil && !t.quiet {
		t.narrate(lap)
	}
	if loudest.Kind != 0 && (t.sinceSound >= soundGap || loudest.Kind == game.Eat) {
		t.sinceSound = 0
		t.sound(stepSound(loudest))
	}
	t.unseen = t.unseen || lap != nil || loudest.Kind == game.Eat
	if finished := sowing && !t.board.Sowing(); finished || t.unseen && t.sinceRefresh >= refreshGap {
		t.unseen, t.sinceRefresh = false, 0
		t.refresh()
		if finished {
			t.rest()
		}
	}
}

// rest follows the end of an animation: with a question, or the end of the move.
func (t *table) rest() {
	switch {
	case t.turn != nil:
		t.askChoice()
	case t.onRest != nil:
		t.onRest()
	}
}

func stepSound(step game.Step) sound.Effect {
	switch step.Kind {
	case game.Lift:
		return sound.Lift
	case game.Eat:
		return sound.Eat
	}
	return sound.Drop(int(step.Pit))
}

// tapBackground skips to the end of the sowing.
func (t *table) tapBackground() { t.board.Skip() }
