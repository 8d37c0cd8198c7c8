package lesson

import "github.com/igisoro/igisoro/game"

// Slip is the likeliest cause of a wrong answer. Its value names its text.
type Slip string

// The slips.
const (
	Right Slip = ""      // no slip: the answer is right
	Wrong Slip = "wrong" // wrong in no way that is known

	CountedStart Slip = "start"    // the lifted pit was counted as the first
	OneTooFar    Slip = "far"      // one pit was skipped
	Forgot16     Slip = "forgot16" // 16 was not taken away, or not often enough
	Took10       Slip = "took10"   // ten was taken away in place of 16
	WrongWay     Slip = "way"      // the seeds were counted clockwise
	GaveSeeds    Slip = "seeds"    // the number of seeds was given in place of a pit

	PitWasEmpty Slip = "wasempty" // the turn was thought to go on from an empty pit
	PitHadSeeds Slip = "hadseeds" // the turn was thought to stop in a pit with seeds
	AteOuterRow Slip = "outer"    // eating was expected from the outer row
	AteOnePit   Slip = "onepit"   // eating was expected though a pit across is empty
	AteTooSoon  Slip = "toosoon"  // eating was expected in the opening
	MissedEat   Slip = "missed"   // a relay was expected where the move eats

	StoppedEarly Slip = "early"    // a relay was not followed
	LeftLastSeed Slip = "lastseed" // a relay was lifted without the seed just dropped

	Added     Slip = "added"     // an equation's numbers were added, not subtracted
	LeftOut16 Slip = "leftout16" // an equation was solved without its 16
	WholeLoop Slip = "loop"      // the handful lands there too, but is another one
	LoopSize  Slip = "loopsize"  // a loop was taken for 15 or 17 seeds
)

// guess is a wrong answer and the slip that gives it.
type guess struct {
	answer int
	slip   Slip
}

// match returns the slip of the first guess that fits.
func match(answer int, guesses ...guess) Slip {
	for _, g := range guesses {
		if g.answer == answer {
			return g.slip
		}
	}
	return Wrong
}

// MarkLanding marks an answer to "where does the last seed land?".
func (l Lap) MarkLanding(answer int) Slip {
	way, total := 1, int(l.From)+l.Seeds
	if l.Clockwise {
		way = -1
	}
	switch {
	case answer > game.Pits && answer <= total && (total-answer)%game.Pits == 0:
		return Forgot16
	case total > game.Pits && total < 20 && answer == total-10 && !l.Clockwise:
		return Took10
	}
	return match(answer,
		guess{int(l.To), Right},
		guess{int(l.To.Plus(-way)), CountedStart},
		guess{int(l.To.Plus(way)), OneTooFar},
		guess{l.Seeds, GaveSeeds},
		guess{int(l.From.Plus(-way * l.Seeds)), WrongWay},
	)
}

// MarkVerdict marks an answer to "stop, keep sowing or eat?".
func (l Lap) MarkVerdict(answer Verdict) Slip {
	switch {
	case answer == l.Then:
		return Right
	case answer < Stop || answer > Eat:
		return Wrong
	case l.Then == Stop:
		return PitWasEmpty
	case answer == Stop:
		return PitHadSeeds
	case l.Why == OuterRow:
		return AteOuterRow
	case l.Why == EmptyAcross:
		return AteOnePit
	case l.Why == InOpening:
		return AteTooSoon
	}
	return MissedEat
}

// Call is what a player says before a move in "Call it": where the first lap
// lands, and what follows.
type Call struct {
	Lands game.Pit
	Then  Verdict
}

// Mark marks the call against the move's first lap. A wrong landing is named
// before a wrong verdict, which may only follow from it.
func (c Call) Mark(first Lap) Slip {
	if slip := first.MarkLanding(int(c.Lands)); slip != Right {
		return slip
	}
	return first.MarkVerdict(c.Then)
}
