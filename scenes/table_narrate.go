package scenes

import (
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/lesson"
)

// narration is the two lines under the board.
type narration struct {
	line, detail string
	midLap       bool // the last step shown was a drop with seeds still in hand
}

// say sets the lines under the board.
func (t *table) say(line, detail string) {
	t.line, t.detail = line, detail
	t.refresh()
}

// tell is say, and has a screen reader say it too.
func (t *table) tell(line, detail string) {
	t.say(line, detail)
	t.host.Announce(line + " " + detail)
}

// noteStep is given each step as it is shown, with those that follow. When a
// lap begins there, it returns the steps from the lap's first drop.
func (t *table) noteStep(rest []game.Step) (lap []game.Step) {
	switch step := rest[0]; {
	case step.Kind == game.Lift && len(rest) > 1 && rest[1].Kind == game.Drop:
		lap, t.midLap = rest[1:], true
	case step.Kind == game.Drop && !t.midLap:
		lap, t.midLap = rest, step.Seeds > 0
	default:
		t.midLap = step.Kind == game.Drop && step.Seeds > 0
	}
	return lap
}

// narrate leaves the refresh to its caller, which spaces refreshes out.
func (t *table) narrate(lap []game.Step) { t.line, t.detail = t.describeLap(lap) }

// describeLap words the sum of the lap that the steps begin with, and what comes of it.
func (t *table) describeLap(steps []game.Step) (line, detail string) {
	seeds := steps[0].Seeds + 1
	landing, next := steps[seeds-1].Pit, steps[seeds]
	lap := lesson.Lap{From: landing.Plus(-seeds), Seeds: seeds, To: landing, Clockwise: steps[0].Clockwise}
	if lap.Clockwise {
		lap.From = landing.Plus(seeds)
	}
	key := "lap.relay"
	switch {
	case next.Kind == game.Eat:
		key = "lap.eat"
	case next.Kind == game.Ask:
		key = "lap.offer"
	case next.Kind == game.End && next.Endless:
		key = "lap.endless"
	case next.Kind == game.End:
		key = "lap.stop"
	}
	args := []any{"sum", lap.Sum(), "pit", landing, "inner", next.Inner, "outer", next.Outer, "n", next.Inner + next.Outer}
	return t.t(key, args...), t.t(key+".detail", args...)
}
