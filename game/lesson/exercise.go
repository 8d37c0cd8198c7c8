package lesson

import (
	"fmt"
	"strings"

	"github.com/igisoro/igisoro/game"
)

// Question is what an exercise asks. Its value names its text.
type Question string

// The questions.
const (
	WhereLands Question = "lands"   // the pit where the lap lands
	WhatNext   Question = "next"    // the lap's Verdict
	WhereStops Question = "stops"   // the pit where the whole turn stops
	HowMany    Question = "howmany" // x in 9 + x = 13, or in 14 + x = 16 + 3
	WhichPit   Question = "which"   // x in x + 5 = 13
	NextAlike  Question = "alike"   // the next bigger handful that lands in the same pit
)

// Exercise is one question about a move of the first player's, under the
// common rules.
type Exercise struct {
	Question Question
	Position game.Position
	Laps     []Lap // the whole turn for WhereStops, else its first lap
}

// Pit returns the pit that the move lifts. For [WhichPit] it is the answer.
func (e Exercise) Pit() game.Pit { return e.Laps[0].From }

// Answer returns the right answer: a pit, a number of seeds or a [Verdict].
func (e Exercise) Answer() int {
	switch lap := e.Laps[len(e.Laps)-1]; e.Question {
	case WhatNext:
		return int(lap.Then)
	case HowMany:
		return lap.Seeds
	case WhichPit:
		return int(lap.From)
	case NextAlike:
		return lap.Seeds + game.Pits
	default:
		return int(lap.To)
	}
}

// AnswersWithPit reports whether the answer is a pit's number.
func (e Exercise) AnswersWithPit() bool {
	return e.Question == WhereLands || e.Question == WhereStops || e.Question == WhichPit
}

// Equation returns the equation that the exercise poses, or "" if it has none.
func (e Exercise) Equation() string {
	lap := e.Laps[0]
	right := fmt.Sprintf("%s%d", strings.Repeat("16 + ", lap.loops()), lap.To)
	switch e.Question {
	case HowMany:
		return fmt.Sprintf("%d + x = %s", lap.From, right)
	case WhichPit:
		return fmt.Sprintf("x + %d = %s", lap.Seeds, right)
	}
	return ""
}

// Working returns the arithmetic that leads to the answer, a line for each step.
func (e Exercise) Working() []string {
	lap := e.Laps[0]
	total := int(lap.From) + lap.Seeds
	switch e.Question {
	case HowMany:
		return []string{fmt.Sprintf("x = %d − %d = %d", total, lap.From, lap.Seeds)}
	case WhichPit:
		return []string{fmt.Sprintf("x = %d − %d = %d", total, lap.Seeds, lap.From)}
	case NextAlike:
		return []string{fmt.Sprintf("%d + 16 = %d", lap.Seeds, e.Answer())}
	}
	lines := make([]string, len(e.Laps))
	for i, lap := range e.Laps {
		lines[i] = lap.Sum()
	}
	return lines
}

// Mark returns [Right], or the slip that best explains the answer.
func (e Exercise) Mark(answer int) Slip {
	lap, right := e.Laps[0], e.Answer()
	if answer == right {
		return Right
	}
	from, to := int(lap.From), int(lap.To)
	total := from + lap.Seeds
	switch e.Question {
	case WhatNext:
		return lap.markVerdict(Verdict(answer))
	case WhereStops:
		return e.markRelay(answer)
	case HowMany:
		if lap.loops() > 0 && (answer == from-to || answer == right-game.Pits) {
			return leftOut16
		}
		return match(answer, guess{right + 1, countedStart}, guess{total + from, added}, guess{right + game.Pits, wholeLoop})
	case WhichPit:
		if lap.loops() > 0 && answer == lap.Seeds-to {
			return leftOut16
		}
		return match(answer, guess{right + 1, countedStart}, guess{total + lap.Seeds, added}, guess{int(lap.To.Plus(lap.Seeds)), added})
	case NextAlike:
		if answer > 0 && (answer-right)%game.Pits == 0 {
			return wholeLoop
		}
		return match(answer, guess{right - 1, loopSize}, guess{right + 1, loopSize})
	}
	return lap.MarkLanding(answer)
}

func (e Exercise) markRelay(answer int) Slip {
	last := e.Laps[len(e.Laps)-1]
	for _, lap := range e.Laps[:len(e.Laps)-1] {
		if answer == int(lap.To) {
			return stoppedEarly
		}
	}
	switch slip := last.MarkLanding(answer); slip {
	case countedStart:
		return leftLastSeed
	case forgot16, took10:
		return slip
	}
	return Wrong
}
