// Package coach puts the lessons into words, on screen and on paper.
package coach

import (
	"github.com/igisoro/igisoro/assets/lang"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/lesson"
)

// Coach speaks one language.
type Coach struct{ *lang.Catalog }

// Topic returns a topic's title.
func (c Coach) Topic(topic lesson.Topic) string { return c.T("topic." + string(topic)) }

// Rule returns what a pupil needs to know to do a topic's exercises.
func (c Coach) Rule(topic lesson.Topic) string { return c.T("topic." + string(topic) + ".rule") }

// Question returns what an exercise asks, without its equation.
func (c Coach) Question(e lesson.Exercise) string {
	lap := e.Laps[0]
	return c.T("ask."+string(e.Question), "pit", lap.From, "seeds", lap.Seeds, "to", lap.To)
}

// Verdicts lists the answers to "and then?" in the order of their buttons.
var Verdicts = [...]lesson.Verdict{lesson.Stop, lesson.Relay, lesson.Eat}

// Verdict returns a verdict's label.
func (c Coach) Verdict(v lesson.Verdict) string {
	return c.T([...]string{lesson.Stop: "verdict.stop", lesson.Relay: "verdict.relay", lesson.Eat: "verdict.eat"}[v])
}

// Answer returns an exercise's right answer.
func (c Coach) Answer(e lesson.Exercise) string {
	switch {
	case e.Question == lesson.WhatNext:
		return c.Verdict(lesson.Verdict(e.Answer()))
	case e.AnswersWithPit():
		return c.T("answer.pit", "pit", e.Answer())
	}
	return c.T("answer.seeds", "n", e.Answer())
}

// Reason returns what explains an exercise's answer besides its arithmetic, or "".
func (c Coach) Reason(e lesson.Exercise) string {
	switch lap := e.Laps[0]; e.Question {
	case lesson.WhatNext:
		return c.Why(lap)
	case lesson.NextAlike:
		least := lap.Seeds % game.Pits
		return c.T("why.alike", "a", least, "b", least+game.Pits, "c", least+2*game.Pits, "pit", lap.To)
	}
	return ""
}

// Why says what follows a lap, and by which rule.
func (c Coach) Why(lap lesson.Lap) string {
	return c.T("why."+string(lap.Why), "pit", lap.To, "inner", lap.Inner, "outer", lap.Outer, "total", lap.Inner+lap.Outer)
}

// Slip names what went wrong.
func (c Coach) Slip(slip lesson.Slip) string { return c.T("slip." + string(slip)) }
