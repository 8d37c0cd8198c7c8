package scenes

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/lesson"
	"github.com/igisoro/igisoro/scenes/host"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/boardview"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// practiceScene asks a set's exercises in turn. Each takes one answer, which
// the sowing then proves right or wrong.
type practiceScene struct {
	lessonTable
	set       lesson.Set
	exercises []lesson.Exercise
	at        int
	slips     []lesson.Slip // one for each exercise answered
	entry     string        // the digits of the answer so far
}

// startSet opens a set's first exercise by pushing or replacing a scene.
func (a *app) startSet(set lesson.Set, open func(scene)) {
	s := &practiceScene{set: set, exercises: set.Exercises()}
	s.lessonTable = newLessonTable(a, s.exercise().Position, s.tapPit, s.mark)
	open(s)
	s.pose()
}

func (s *practiceScene) title() string             { return s.coach().Topic(s.set.Topic) }
func (s *practiceScene) exercise() lesson.Exercise { return s.exercises[s.at] }
func (s *practiceScene) answered() bool            { return len(s.slips) > s.at }

func (s *practiceScene) pose() {
	e := s.exercise()
	s.entry = ""
	s.jump(e.Position)
	if e.Question == lesson.HowMany {
		s.board.Settle() // seeds gliding into the hidden pit could be counted
	}
	s.speak(neutral, s.coach().Question(e), e.Equation())
	if s.root.Focus("practice.check"); e.Question == lesson.WhatNext {
		s.root.Focus(verdictID(0))
	}
}

func (s *practiceScene) next() {
	if s.at+1 < len(s.exercises) {
		s.at++
		s.pose()
		return
	}
	result := &setResultScene{app: s.app, set: s.set, slips: s.slips}
	if countRight(s.slips) == len(s.slips) {
		result.rain = s.celebrate()
	}
	s.replace(result)
	s.host.Announce(result.title())
}

// tapPit enters a pit's number as the answer, and a second tap checks it.
func (s *practiceScene) tapPit(spot boardview.Spot) {
	switch number := strconv.Itoa(int(spot.Pit)); {
	case s.answered() || !s.exercise().AnswersWithPit():
	case spot.Player != game.First:
		s.notify(s.t("tutorial.theirs"))
	case s.entry == number:
		s.check()
	default:
		s.setEntry(number)
	}
}

func (s *practiceScene) setEntry(digits string) {
	s.entry = digits
	s.host.Announce(s.t("practice.entry", "answer", s.shownEntry()))
}

func (s *practiceScene) shownEntry() string { return cmp.Or(s.entry, "?") }

// addDigit adds a digit. No answer has three, so a third starts afresh.
func (s *practiceScene) addDigit(digit string) {
	if len(s.entry) == 2 || s.entry == "0" {
		s.entry = ""
	}
	s.setEntry(s.entry + digit)
}

func (s *practiceScene) erase() { s.setEntry(s.entry[:max(0, len(s.entry)-1)]) }

// answerKey types the answer, wherever the focus is.
func (s *practiceScene) answerKey(e host.Event) bool {
	switch {
	case s.answered() || e.Control || s.exercise().Question == lesson.WhatNext:
		return false
	case len(e.Text) == 1 && strings.Contains(keypadDigits, e.Text):
		s.addDigit(e.Text)
	case e.Text == "Backspace" || e.Text == "Delete":
		s.erase()
	default:
		return false
	}
	s.root.Focus("practice.check")
	return true
}

func (s *practiceScene) check() {
	answer, err := strconv.Atoi(s.entry)
	if err != nil {
		s.notify(s.t("practice.empty"))
		return
	}
	s.submit(answer)
}

func (s *practiceScene) submit(answer int) {
	e, words := s.exercise(), s.coach()
	slip := e.Mark(answer)
	s.slips = append(s.slips, slip)
	s.progress.Answer(string(s.set.Topic), slip == lesson.Right, countRight(s.slips))
	s.saveProgress()

	line := s.t("practice.right")
	if slip != lesson.Right {
		line = words.Slip(slip) + "\n" + s.t("answer.was", "answer", words.Answer(e))
	}
	s.speak(toneOf(slip), line, append(e.Working(), words.Reason(e))...)
	s.sowLaps(e.Laps)
	s.root.Focus("learn.next")
}

func toneOf(slip lesson.Slip) tone {
	if slip == lesson.Right {
		return praising
	}
	return correcting
}

func countRight(slips []lesson.Slip) (right int) {
	for _, slip := range slips {
		if slip == lesson.Right {
			right++
		}
	}
	return right
}

func (s *practiceScene) mark(marks *boardview.Marks) {
	e := s.exercise()
	first, last := e.Laps[0], e.Laps[len(e.Laps)-1]
	if s.answered() {
		if !s.board.Sowing() {
			markLap(marks, game.First, last)
		}
		if e.Question == lesson.WhatNext && last.Then == lesson.Eat {
			markAcross(marks, ownPit(last.To))
		}
		return
	}
	switch e.Question {
	case lesson.HowMany:
		marks.Add(boardview.Hidden, ownPit(first.From))
		markLap(marks, game.First, first)
	case lesson.NextAlike:
		markLap(marks, game.First, first)
	case lesson.WhichPit:
		marks.Add(boardview.Selected, ownPit(first.To))
	default:
		marks.Add(boardview.Selected, ownPit(first.From))
	}
	if e.AnswersWithPit() {
		markAnswers(marks, game.First)
		if pit, _ := strconv.Atoi(s.entry); game.Pit(pit).Valid() {
			marks.Add(boardview.Suggested, ownPit(game.Pit(pit)))
		}
	}
}

func (s *practiceScene) view() *ui.Node {
	steps := make([]tone, len(s.exercises))
	for i, slip := range s.slips {
		steps[i] = toneOf(slip)
	}
	count := s.t("practice.count", "step", s.at+1, "steps", len(steps))
	parts := stage{
		heading: lessonHeading(s.t("practice.set", "number", s.set.Number), count, steps, s.at),
		exit:    action{key: "back", do: s.back},
		board:   s.boardNode().OnKey(func(e host.Event) bool { return s.answerKey(e) || s.key(e) }),
		talk:    s.speech(5),
		side:    ui.If(s.landscape(), s.rulePanel()),
	}
	switch {
	case s.answered():
		// Next keeps clear of where Check was, so that a double tap can't skip the feedback.
		parts.prompt = ui.Row(ui.Spacer(), s.button("learn.next", s.next).Primary().Pad(4, 2).GrowBy(1.5), ui.Spacer())
	case s.exercise().Question == lesson.WhatNext:
		parts.prompt = s.verdictButtons(func(v lesson.Verdict) { s.submit(int(v)) })
	default:
		parts.talk, parts.prompt = s.speech(3).Add(s.entryBox()), s.keypad()
	}
	return s.arrangeLesson(parts, 0.3).OnKey(s.answerKey)
}

func (s *practiceScene) rulePanel() *ui.Node {
	rule := ui.Note(s.coach().Rule(s.set.Topic)).Font(min(18, max(14, s.viewport.Height/40)))
	return ui.Scroll("rule", s.title(), ui.Subheading(s.title()), rule).Pad(14, 12).Background(art.Panel)
}

const keypadDigits = "1234567890"

// keypad returns the digits in two rows, beside Erase and Check. It
// stands in for a phone's own keyboard, which would cover the board.
func (s *practiceScene) keypad() *ui.Node {
	const gap, lastColumn = 4, 2.1
	rows := [2]*ui.Node{ui.Row().Gap(gap), ui.Row().Gap(gap)}
	for i, digit := range strings.Split(keypadDigits, "") {
		rows[i/5].Add(ui.Button("digit."+digit, digit, func() { s.addDigit(digit) }).Font(19).Pad(0, 0).Grow())
	}
	rows[0].Add(s.button("practice.erase", s.erase).Font(15).Pad(2, 0).GrowBy(lastColumn))
	rows[1].Add(s.button("practice.check", s.check).Primary().Pad(2, 0).GrowBy(lastColumn))
	return ui.Column(rows[:]...).Gap(gap + 2).Named(s.t("practice.answer"))
}

// entryBox shows the answer so far.
func (s *practiceScene) entryBox() *ui.Node {
	box := ui.Text(s.shownEntry()).Font(24).Bold().Centered().Color(art.Night).Background(art.Cream).Size(46, ui.Touch)
	return box.Named(s.t("practice.entry", "answer", s.shownEntry()))
}
