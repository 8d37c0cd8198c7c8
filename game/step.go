package game

// StepKind says what a [Step] does.
type StepKind uint8

// The kinds of step.
const (
	Lift StepKind = iota + 1 // the mover empties Pit into the hand
	Drop                     // one seed falls from the hand into Pit
	Eat                      // the two pits facing Pit are emptied into the hand
	Ask                      // the turn waits for [Turn.Choose]
	End                      // the turn is over; its last seed fell in Pit
)

// Step is one thing that happens in a turn. Its pits are the mover's.
type Step struct {
	Kind StepKind
	Pit  Pit

	// Seeds is the number in the hand after a Lift, Drop or Eat. For an Ask it
	// is the number that Eat would take, or that waits in the hand to be sown.
	Seeds int

	// From is the pit after which an Eat's seeds are sown.
	From Pit

	// Inner and Outer are the seeds that an Eat takes, or that an Ask offers,
	// from the opponent's two rows.
	Inner, Outer int

	// Options are an Ask's two answers: the one that eats, then the other.
	Options [2]Choice

	// Target is the pit from which an Ask's first option would eat.
	Target Pit

	// Clockwise marks a Drop in a reversed lap.
	Clockwise bool

	// Endless marks an End forced by [MaxLaps].
	Endless bool
}

// Choice is an answer to an [Ask], and its letter in a [Move].
type Choice byte

// The choices.
const (
	Take     Choice = 'x' // eat, where eating is optional
	Pass     Choice = 'p' // relay instead of eating
	Backward Choice = 'r' // sow this lap clockwise, and eat
	Forward  Choice = 'f' // sow this lap as usual
)
