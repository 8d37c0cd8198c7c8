package boardview

import (
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/paint"
)

// Seconds at normal speed.
const (
	liftTime    = 0.42
	dropTime    = 0.17
	landingTime = 0.42 // after a lap's last seed
	preyTime    = 0.75 // the same, when it is about to eat
	eatTime     = 0.9
	restTime    = 0.2

	// longestMove is the most real seconds that the steps of one Sow take.
	longestMove = 9
)

// sowing is the steps being animated. They are timed on a script clock, which
// runs faster than the real one in the middle of a long move.
type sowing struct {
	mover game.Player
	steps []game.Step
	next  int // the first step not yet shown

	due, length float32 // on the script clock: when the next step is, and the end
	script      float32
	elapsed     float32 // real seconds
	takes       float32 // real seconds in all
	pace        float32
}

// pause returns how long step i is left on screen before the next.
func pause(steps []game.Step, i int) float32 {
	switch step := steps[i]; {
	case step.Kind == game.Lift:
		return liftTime
	case step.Kind == game.Eat:
		return eatTime
	case step.Kind != game.Drop:
		return restTime
	case step.Seeds > 0:
		return dropTime
	case i+1 < len(steps) && steps[i+1].Kind == game.Eat:
		return preyTime
	}
	return landingTime
}

// Sow starts to animate steps that mover takes. Pace is the real seconds to a
// second at normal speed; zero shows the steps at once.
func (v *View) Sow(mover game.Player, steps []game.Step, pace float32) {
	s := sowing{mover: mover, steps: steps, pace: pace}
	for i := range steps {
		s.length += pause(steps, i)
	}
	s.takes = min(s.length*pace, longestMove)
	v.sowing = s
}

// Step shows one step at once, for a hand that a person moves. The seeds then
// fly to their places, but the view is not [View.Sowing].
func (v *View) Step(mover game.Player, step game.Step) {
	v.sowing = sowing{mover: mover}
	v.apply(step)
}

// Sowing reports whether steps are still being animated.
func (v *View) Sowing() bool { return v.sowing.steps != nil }

// Moving reports whether the picture changes from frame to frame.
func (v *View) Moving() bool { return v.Sowing() || v.settling > 0 }

// Skip makes the next Update finish the sowing.
func (v *View) Skip() { v.sowing.takes = 0 }

// Update moves time on by the given real seconds. It calls shown with each step
// as that appears, followed by the steps still to come.
func (v *View) Update(seconds float32, shown func(rest []game.Step)) {
	s := &v.sowing
	if s.steps == nil {
		v.fly(seconds)
		return
	}
	s.elapsed += seconds
	finished, before := s.elapsed >= s.takes, s.script
	if !finished {
		// Time saved is taken from the middle, so the start and the end can be followed.
		steady := s.elapsed / s.pace
		s.script = steady + (s.length-s.takes/s.pace)*paint.Smooth(paint.Smooth(s.elapsed/s.takes))
		v.fly(s.script - before)
	}
	for ; s.next < len(s.steps) && (finished || s.due <= s.script); s.next++ {
		v.apply(s.steps[s.next])
		s.due += pause(s.steps, s.next)
		shown(s.steps[s.next:])
	}
	if finished {
		v.Settle()
		s.steps = nil
		return
	}
	v.handAt = v.handAt.Toward(v.handTarget(), paint.Clamp(v.handSpeed()*(s.script-before)))
}

func (v *View) apply(step game.Step) {
	at := Spot{v.sowing.mover, step.Pit}
	take := func(from Spot, takes float32) {
		v.throw(&v.hand, takes, v.lift(v.heap(from), 0, v.center(from), from.salt())...)
	}
	switch step.Kind {
	case game.Lift:
		v.handAt = v.above(at)
		take(at, liftTime*0.5)
	case game.Drop:
		v.throw(v.heap(at), dropTime*1.1, v.lift(&v.hand, len(v.hand)-1, v.handAt, 0)...)
	case game.Eat:
		v.handAt = v.above(Spot{at.Player, step.From})
		inner, outer := at.Across()
		take(inner, eatTime*0.68)
		take(outer, eatTime*0.8)
	}
}

// above returns where the hand hovers over a pit.
func (v *View) above(s Spot) paint.Point { return v.center(s).Add(0, -0.45*v.geometry.radius) }

// handTarget returns where the hand is going: to the next pit, once a seed is
// about to fall there.
func (v *View) handTarget() paint.Point {
	s := &v.sowing
	if s.next < len(s.steps) && s.steps[s.next].Kind == game.Drop && s.due-s.script <= dropTime {
		return v.above(Spot{s.mover, s.steps[s.next].Pit})
	}
	return v.handAt
}

// handSpeed makes the hand arrive just as the next seed falls.
func (v *View) handSpeed() float32 { return 1 / max(v.sowing.due-v.sowing.script, 0.025) }

func (v *View) fly(seconds float32) {
	if v.settling <= 0 {
		return
	}
	v.settling -= seconds
	age := func(heap []seed) {
		for i := range heap {
			heap[i].flown += seconds
		}
	}
	age(v.hand)
	for s := range v.Spots() {
		age(*v.heap(s))
	}
}

// Settle ends every seed's flight.
func (v *View) Settle() { v.fly(v.settling + 1) }
