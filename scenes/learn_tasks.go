package scenes

import (
	"slices"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/lesson"
	"github.com/igisoro/igisoro/scenes/internal/boardview"
)

// tapPit takes a tap on the tutorial's board. A wrong one is named, and the
// task stays on screen.
func (s *tutorialScene) tapPit(spot boardview.Spot) {
	switch {
	case s.done || s.missed:
	case s.Task == lesson.SowByHand && slices.Contains(s.wanted(), spot):
		s.stepByHand()
	case spot.Player != game.First:
		s.speak(correcting, s.said, s.t("tutorial.theirs"))
	case s.Task >= lesson.Capture:
		s.choose(spot.Pit)
	case s.Task == lesson.Predict:
		s.predict(spot.Pit)
	case s.Task == lesson.SowByHand || !s.Accepts(spot.Pit):
		s.speak(correcting, s.said, s.t("tutorial.other", "pit", spot.Pit))
	case s.Task == lesson.Watch:
		s.demonstrate(s.Pit, func() { s.finish("") })
	default:
		s.finish("")
	}
}

// wanted returns the pits of which the learner is to tap one next.
func (s *tutorialScene) wanted() []boardview.Spot {
	switch {
	case len(s.byHand) == 0:
		return []boardview.Spot{ownPit(s.Pit)}
	case s.byHand[0].Kind == game.Eat:
		inner, outer := ownPit(s.byHand[0].Pit).Across()
		return []boardview.Spot{inner, outer}
	}
	return []boardview.Spot{ownPit(s.byHand[0].Pit)}
}

// stepByHand shows the step that was tapped, and asks for the next.
func (s *tutorialScene) stepByHand() {
	step, next := s.byHand[0], s.byHand[1]
	s.byHand = s.byHand[1:]
	if s.board.Step(game.First, step); s.pace() == 0 {
		s.board.Settle()
	}
	s.sound(stepSound(step))
	switch {
	case next.Kind == game.End:
		s.finish("")
	case next.Kind == game.Lift:
		s.speak(neutral, s.t("tutorial.lift", "pit", next.Pit))
	case next.Kind == game.Eat:
		s.speak(neutral, s.t("tutorial.take", "pit", next.Pit))
	case step.Kind == game.Eat:
		s.speak(neutral, s.t("tutorial.resow", "inner", step.Inner, "outer", step.Outer, "n", step.Seeds, "from", step.From, "pit", next.Pit))
	default:
		s.speak(neutral, s.t("tutorial.drop", "n", step.Seeds, "pit", next.Pit))
	}
}

// predict takes a guess at where the lap lands. A second wrong one is shown the sum.
func (s *tutorialScene) predict(pit game.Pit) {
	lap := s.Lap()
	switch slip := lap.MarkLanding(int(pit)); {
	case slip == lesson.Right:
		s.finish(lap.Sum())
		s.sowLaps([]lesson.Lap{lap})
	case s.tone == correcting:
		s.speak(correcting, s.said, lap.Sum())
	default:
		s.speak(correcting, s.said, s.coach().Slip(slip))
	}
}

// choose plays the learner's own choice of move. A poor defence gets eaten.
func (s *tutorialScene) choose(pit game.Pit) {
	miss := func() {
		s.missed, s.onRest = true, nil
		s.speak(correcting, s.text(".miss"))
		s.root.Focus("learn.next")
	}
	switch {
	case s.board.Seeds(ownPit(pit)) < 2:
		s.speak(correcting, s.said, s.t("tutorial.single"))
	case s.Accepts(pit):
		s.demonstrate(pit, func() { s.finish("") })
	case s.Task == lesson.Defend:
		s.demonstrate(pit, func() {
			threat, _ := lesson.Threat(s.position)
			s.demonstrate(threat.Pit, miss)
		})
	default:
		s.demonstrate(pit, miss)
	}
}

// demonstrate sows a whole move, saying each sum, and then goes on.
func (s *tutorialScene) demonstrate(pit game.Pit, then func()) {
	s.tone, s.quiet = neutral, false
	s.onRest = func() {
		s.quiet = true
		then()
	}
	s.replay(game.Move{Pit: pit})
}
