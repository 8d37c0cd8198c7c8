package game

import (
	"fmt"
	"iter"
)

// Move is a whole turn: the pit lifted first and the choices made on the way.
type Move struct {
	Pit     Pit
	Choices string // one Choice letter for each Ask, in order
}

// Outcome is what a whole move did.
type Outcome struct {
	After   Position
	Laps    int
	Eaten   int
	Endless bool // the turn was stopped at MaxLaps
}

// Play plays a whole move in p.
func (r Rules) Play(p Position, m Move) (Outcome, error) {
	return r.Trace(p, m, nil)
}

// Trace is [Rules.Play], calling each (if not nil) with every step up to and
// including the End.
func (r Rules) Trace(p Position, m Move, each func(Step)) (Outcome, error) {
	turn, err := r.Begin(p, m.Pit)
	if err != nil {
		return Outcome{}, err
	}
	for rest := m.Choices; ; {
		step := turn.Next()
		if each != nil {
			each(step)
		}
		switch {
		case step.Kind == End && rest == "":
			return turn.outcome(), nil
		case step.Kind == End:
			return Outcome{}, fmt.Errorf("the turn ends with %q left over: %w", rest, ErrChoice)
		case step.Kind == Ask && rest == "":
			return Outcome{}, fmt.Errorf("pit %d needs %c or %c: %w", step.Pit, step.Options[0], step.Options[1], ErrChoice)
		case step.Kind == Ask:
			if err := turn.Choose(Choice(rest[0])); err != nil {
				return Outcome{}, err
			}
			rest = rest[1:]
		}
	}
}

// Moves yields every whole move in p with its outcome, by pit, eating before
// declining. With optional captures there can be over 500,000, so code that
// runs in a frame or a request must stop early or use a [Turn].
func (r Rules) Moves(p Position) iter.Seq2[Move, Outcome] {
	return func(yield func(Move, Outcome) bool) {
		for _, pit := range p.Sides[p.Mover()].Playable() {
			turn, err := r.Begin(p, pit)
			if err != nil || !turn.explore(yield) {
				return
			}
		}
	}
}

// explore yields every way to finish the turn, and reports whether to go on.
func (t *Turn) explore(yield func(Move, Outcome) bool) bool {
	step := t.Run()
	if step.Kind == End {
		return yield(t.Move(), t.outcome())
	}
	for _, choice := range step.Options {
		branch := *t
		if branch.Choose(choice) != nil || !branch.explore(yield) {
			return false
		}
	}
	return true
}

func (t *Turn) outcome() Outcome {
	return Outcome{After: t.position, Laps: t.laps, Eaten: t.eaten, Endless: t.endless}
}
