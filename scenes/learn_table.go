package scenes

import (
	"strconv"
	"strings"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/lesson"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/boardview"
	"github.com/igisoro/igisoro/scenes/internal/coach"
	"github.com/igisoro/igisoro/scenes/internal/paint"
	"github.com/igisoro/igisoro/scenes/internal/sound"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// tone is how the words under a lesson's board take the last answer.
type tone uint8

const (
	neutral tone = iota
	praising
	correcting
)

// lessonTable is a table on which the learner, who is the first player,
// answers questions. Its pits are always numbered.
type lessonTable struct {
	*table

	// What the lesson last said, which reading a row out does not replace.
	tone         tone
	said, worked string
}

func newLessonTable(a *app, p game.Position, tap func(boardview.Spot), mark func(*boardview.Marks)) lessonTable {
	t := newTable(a, game.Common(), p, game.First)
	t.quiet = true
	t.onTap = func(s boardview.Spot) bool { tap(s); return true }
	t.decorate = func(marks *boardview.Marks) { *marks = boardview.Marks{}; mark(marks) }
	return lessonTable{table: t}
}

// ownPit returns one of the learner's pits.
func ownPit(pit game.Pit) boardview.Spot { return boardview.Spot{Player: game.First, Pit: pit} }

// markAnswers lets any of a player's pits be tapped, and rings none of them.
func markAnswers(marks *boardview.Marks, player game.Player) {
	for pit := game.Pit(1); pit.Valid(); pit++ {
		marks.Remove(boardview.Playable, boardview.Spot{Player: player, Pit: pit})
		marks.Add(boardview.Answer, boardview.Spot{Player: player, Pit: pit})
	}
}

// markLap joins the two ends of a player's lap.
func markLap(marks *boardview.Marks, player game.Player, lap lesson.Lap) {
	marks.From, marks.To = boardview.Spot{Player: player, Pit: lap.From}, boardview.Spot{Player: player, Pit: lap.To}
	marks.Add(boardview.Selected, marks.To)
}

func markAcross(marks *boardview.Marks, s boardview.Spot) {
	inner, outer := s.Across()
	marks.Add(boardview.Prey, inner, outer)
}

// speak tells the learner something, with the sound of its tone.
func (t *lessonTable) speak(tone tone, line string, details ...string) {
	t.tone, t.said, t.worked = tone, line, strings.TrimSpace(strings.Join(details, "\n"))
	t.tell(t.said, t.worked)
	t.soundTone(tone)
}

func (a *app) soundTone(tone tone) {
	switch tone {
	case praising:
		a.sound(sound.Good)
	case correcting:
		a.sound(sound.Bad)
	}
}

// steps returns the steps of the move from a playable pit.
func (t *lessonTable) steps(pit game.Pit) (steps []game.Step) {
	_, _ = t.rules.Trace(t.position, game.Move{Pit: pit}, func(step game.Step) { steps = append(steps, step) })
	return steps
}

// sowLaps animates a move's first laps, and leaves the seeds where they fall.
func (t *lessonTable) sowLaps(laps []lesson.Lap) {
	count := 0
	for _, lap := range laps {
		count += 1 + lap.Seeds
	}
	t.last = ownPit(laps[0].From)
	t.animate(t.steps(laps[0].From)[:count])
}

// speech returns the words under the board, in a panel at least so many lines
// high, which keeps the board from moving under a finger as they change.
func (t *lessonTable) speech(lines float32) *ui.Node {
	const oneSum = 36 // bytes of a detail that is short enough to be shown large
	size := float32(15)
	switch {
	case t.viewport.Height >= 600 && t.viewport.Width >= 700:
		size = 21
	case t.viewport.Height >= 600:
		size = 17
	}
	if t.landscape() {
		lines = min(lines, 4)
	}
	said, worked := t.said, t.worked
	if !t.quiet {
		said, worked = t.line, t.detail
	}
	detail := ui.Text(worked).Font(size - 1)
	if len(worked) <= oneSum {
		detail.Font(size + 1).Bold()
	}
	words := ui.Column(ui.Text(said).Font(size), detail.Color(art.Gold)).Centered().Gap(2).Middle().Grow()
	return ui.Row(toneSign(t.tone, size*1.6), words).Pad(10, 4).Background(art.Panel).MinHeight(lines*paint.Font{Size: size}.LineHeight() + 10)
}

// arrangeLesson lays a stage out with more room for its words than a game
// needs: beside them, the prompt takes only a share of the screen's width.
func (a *app) arrangeLesson(s stage, promptShare float32) *ui.Node {
	if a.landscape() && a.sideFits() {
		prompt := ui.Column(s.prompt).Middle().Width(min(360, max(170, promptShare*a.viewport.Width)))
		s.talk, s.prompt = ui.Row(s.talk.Grow(), prompt), nil
	}
	return a.arrange(s)
}

// toneSign returns a tick or a cross on a disc, or nil for neither.
func toneSign(tone tone, size float32) *ui.Node {
	icon, color := art.Check, art.Green
	if tone == correcting {
		icon, color = art.Cross, art.Coral
	}
	return ui.If(tone != neutral, ui.Picture(func(c *paint.Canvas, r paint.Rect) {
		c.Disc(r.Center(), r.W/2, color)
		icon.Draw(c, r.Center(), r.W*0.7, art.Night)
	}).Size(size, size))
}

// lessonHeading returns a title over a row of beads, one for each step: a seed
// for those done, a cross for those missed, and a ring round the current one.
func lessonHeading(title, count string, steps []tone, current int) *ui.Node {
	beads := ui.Picture(func(c *paint.Canvas, r paint.Rect) {
		pitch := min(15, r.W/float32(len(steps)))
		for i, step := range steps {
			at := paint.Point{X: r.Right() - pitch*(float32(len(steps)-i)-0.5), Y: r.Center().Y}
			switch step {
			case praising:
				c.Disc(at, pitch*0.34, art.Green)
			case correcting:
				art.Cross.Draw(c, at, pitch, art.Coral)
			default:
				c.Disc(at, pitch*0.18, art.Edge)
			}
			if i == current {
				c.Ring(at, pitch*0.46, 1.5, 0, art.Gold)
			}
		}
	}).Height(16).Named(count)
	return ui.Column(ui.Heading(title).Font(16).Align(paint.Right), beads).Gap(2).Middle()
}

// verdictButtons returns the three answers to "and then?".
func (a *app) verdictButtons(answer func(lesson.Verdict)) *ui.Node {
	buttons := ui.Row().Gap(4)
	for i, verdict := range coach.Verdicts {
		buttons.Add(ui.Button(verdictID(i), a.coach().Verdict(verdict), func() { answer(verdict) }).Pad(4, 2).Grow())
	}
	return buttons
}

func verdictID(i int) string { return "verdict." + strconv.Itoa(i) }
