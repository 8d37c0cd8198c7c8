package scenes

import (
	"github.com/igisoro/igisoro/ai"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/lesson"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/boardview"
	"github.com/igisoro/igisoro/scenes/internal/sound"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// tutorialScene teaches the game a stage at a time, by having the learner do each thing.
type tutorialScene struct {
	lessonTable
	stages []lesson.Stage
	at     int
	attempt
}

// attempt is how far the learner is with the current stage.
type attempt struct {
	lesson.Stage
	done, missed bool

	byHand []game.Step // the steps left to do, a tap each
	tour   float32     // seconds for which a ring has been running round the loop
	rain   rain
}

func (a *app) openTutorial() {
	a.welcome()
	s := &tutorialScene{stages: lesson.Tutorial()}
	s.lessonTable = newLessonTable(a, s.stages[a.resumeStage()].Position, s.tapPit, s.mark)
	a.push(s)
	s.enter(a.resumeStage())
}

func (a *app) resumeStage() int { return a.progress.Stage % len(lesson.Tutorial()) }

func (s *tutorialScene) title() string { return s.t("tutorial.title") }

func (s *tutorialScene) text(part string) string { return s.t("tutorial." + s.Name + part) }

// enter sets a stage up afresh.
func (s *tutorialScene) enter(at int) {
	s.at, s.attempt, s.onRest, s.quiet = at, attempt{Stage: s.stages[at]}, nil, true
	s.jump(s.Position)
	if s.Task == lesson.SowByHand {
		s.byHand = s.steps(s.Pit)
	}
	if at == 0 && s.root.UsingKeyboard() {
		s.speak(neutral, s.text(".task"), s.t("tutorial.keys"))
	} else {
		s.speak(neutral, s.text(".task"))
	}
	s.root.Focus(s.board.ID(ownPit(max(s.Pit, 1))))
}

// finish praises the learner, and opens the way on.
func (s *tutorialScene) finish(detail string) {
	s.done, s.onRest = true, nil
	s.speak(praising, s.text(".done"), detail)
	s.root.Focus("learn.next")
	s.followOtherWindows() // the sowing waits while its tab is hidden
	if s.progress.Stage = (s.at + 1) % len(s.stages); s.progress.Stage == 0 {
		s.progress.Tutored = true
		s.rain = s.celebrate()
	}
	s.saveProgress()
}

func (s *tutorialScene) update(seconds float32) {
	s.table.update(seconds)
	s.rain.update(s.app, seconds)
	if before := s.toured(); before != 0 {
		if s.tour += seconds; s.toured() != before {
			s.sound(sound.Drop(int(before)))
			s.refresh()
		}
	}
}

// toured returns the pit that the ring has reached on its way round the loop, or 0.
func (s *tutorialScene) toured() game.Pit {
	const pitTime = 0.24
	if !s.done || s.Task != lesson.FindNext || s.Pit != game.Pits || s.pace() == 0 || s.tour > (game.Pits+1)*pitTime {
		return 0
	}
	return game.Pit(1).Plus(int(s.tour / pitTime))
}

func (s *tutorialScene) mark(marks *boardview.Marks) {
	marks.Uncounted = s.Task == lesson.FindNext
	switch {
	case s.board.Sowing() || s.missed:
	case s.toured() != 0:
		marks.Add(boardview.Selected, ownPit(s.toured()))
		marks.From, marks.To = ownPit(s.toured().Plus(-1)), ownPit(s.toured())
	case s.done && s.Task == lesson.FindNext:
		markLap(marks, game.First, lesson.Lap{From: s.Pit, To: s.Pit.Plus(1)})
	case s.done && s.Task == lesson.Predict:
		markLap(marks, game.First, s.Lap())
	case s.done:
	case s.Task == lesson.FindNext:
		for pit := game.Pit(1); pit.Valid(); pit++ {
			marks.Add(boardview.Playable, ownPit(pit))
		}
		marks.Add(boardview.Selected, ownPit(s.Pit))
	case s.Task == lesson.Predict:
		markAnswers(marks, game.First)
		marks.Add(boardview.Selected, ownPit(s.Pit))
	case s.Task == lesson.SowByHand || s.Task == lesson.Watch:
		marks.Add(boardview.Playable|boardview.Suggested, s.wanted()...)
	default:
		s.markChoices(marks)
	}
}

// markChoices rings the moves to choose from, and the column that is at stake.
func (s *tutorialScene) markChoices(marks *boardview.Marks) {
	for _, pit := range s.Position.Sides[game.First].Playable() {
		marks.Add(boardview.Playable, ownPit(pit))
	}
	target := s.Target()
	if s.Task != lesson.Defend {
		markAcross(marks, ownPit(target.To))
		return
	}
	inner, outer := boardview.Spot{Player: game.Second, Pit: target.To}.Across()
	marks.Add(boardview.Danger, inner, outer)
	marks.From, marks.To = boardview.Spot{Player: game.Second, Pit: target.From}, boardview.Spot{Player: game.Second, Pit: target.To}
}

func (s *tutorialScene) view() *ui.Node {
	steps := make([]tone, len(s.stages))
	for i := range steps {
		if i < s.at || i == s.at && s.done {
			steps[i] = praising
		}
	}
	count := s.t("tutorial.step", "step", s.at+1, "steps", len(s.stages))
	return s.rain.over(s.arrangeLesson(stage{
		heading: lessonHeading(s.text(""), count, steps, s.at),
		exit:    action{key: "back", do: s.back},
		board:   s.boardNode(),
		talk:    s.speech(5),
		prompt:  s.buttons(),
		side:    ui.If(s.landscape(), s.outline()),
	}, 0.21))
}

func (s *tutorialScene) buttons() *ui.Node {
	next := action{key: "learn.next", do: func() { s.enter(s.at + 1) }, primary: s.done, disabled: !s.done && !s.progress.Tutored}
	switch {
	case s.missed:
		next.label, next.do, next.primary, next.disabled = s.t("tutorial.again"), func() { s.enter(s.at) }, true, false
	case s.at == len(s.stages)-1:
		next.label, next.do = s.t("tutorial.play"), s.playFirstGame
	}
	previous := ui.IconButton("tutorial.previous", s.t("tutorial.previous"), art.Back, func() { s.enter(s.at - 1) })
	return ui.Row(previous.Disabled(s.at == 0), s.actionButton(next).Grow())
}

// playFirstGame starts the gentlest game, under the rules just learned.
func (s *tutorialScene) playFirstGame() {
	s.begin(plan{rules: game.Common(), againstComputer: true, level: ai.Beginner})
}

// outline lists the stages.
func (s *tutorialScene) outline() *ui.Node {
	list := ui.Scroll("outline", s.title()).Gap(min(10, s.viewport.Height/90)).Pad(12, 10).Background(art.Panel)
	for i, stage := range s.stages {
		name, icon, color := ui.Note(s.t("tutorial."+stage.Name)).Font(min(17, max(14, s.viewport.Height/42))), art.Minus, art.Edge
		switch {
		case i == s.at:
			icon, color = art.Next, art.Gold
			name.Bold().Color(art.Gold)
		case i < s.at:
			icon, color = art.Check, art.Green
		}
		list.Add(ui.Row(ui.Icon(icon, 16, color), name.Grow()))
	}
	return list
}
