package scenes

import (
	"strings"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/lesson"
	"github.com/igisoro/igisoro/game/save"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/boardview"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// praiseTime is how long a right call is praised before the game goes on, in seconds.
const praiseTime = 1.4

// callStep is how far a move has got in "Call it".
type callStep uint8

const (
	notCalling     callStep = iota
	callingLanding          // a pit is chosen
	callingVerdict          // so is where it lands
	callMade                // the move is being played and sown
	callShown               // the game waits while the player sees how the call went
)

// calling is one move of an offline game in "Call it" mode.
type calling struct {
	step  callStep
	mover game.Player
	pit   game.Pit
	call  lesson.Call

	lap   lesson.Lap // the move's first, once it is played
	slip  lesson.Slip
	since float32 // seconds in callShown
}

// updateCall follows the setting, and reports whether the game must wait.
func (b *boardScene) updateCall(seconds float32) (waits bool) {
	_, offline := b.match.(*localMatch)
	if b.beforeSow, b.onTap = nil, b.tapCall; offline && b.settings.CallIt {
		b.beforeSow = b.beginCall
	}
	switch c := &b.calling; {
	case c.step == callMade && !b.busy():
		c.step = callShown
		b.soundTone(toneOf(c.slip))
		b.tellCall()
	case c.step == callShown && c.slip == lesson.Right:
		if c.since += seconds; c.since >= praiseTime {
			b.endCall()
		}
	}
	return b.calling.step == callShown
}

func (b *boardScene) beginCall(pit game.Pit) {
	b.calling = calling{step: callingLanding, mover: b.position.Mover(), pit: pit}
	b.tellCall()
}

// tellCall asks for the next part of a call, or says how it went.
func (b *boardScene) tellCall() {
	switch c, words := &b.calling, b.coach(); {
	case c.step == callingLanding:
		b.tell(b.t("call.lands"), b.t("call.lands.detail", "pit", c.pit, "n", b.position.Sides[c.mover].Seeds(c.pit)))
	case c.step == callingVerdict:
		b.tell(b.t("call.then"), b.t("call.then.detail", "from", c.pit, "pit", c.call.Lands))
		b.root.Focus(verdictID(0))
	case c.step != callShown:
	case c.slip == lesson.Right:
		b.tell(b.t("call.right"), c.lap.Sum())
	default:
		b.tell(words.Slip(c.slip), c.lap.Sum()+". "+words.Why(c.lap))
		b.root.Focus("learn.next")
	}
}

// tapCall takes the taps that belong to a call.
func (b *boardScene) tapCall(s boardview.Spot) bool {
	switch c := &b.calling; {
	case c.step == notCalling:
		return false
	case c.step == callShown:
		b.endCall()
	case s.Player != c.mover:
		b.tell(b.t("call.lands"), b.t("call.side"))
	default:
		c.step, c.call.Lands = callingVerdict, s.Pit
		b.tellCall()
	}
	return true
}

func (b *boardScene) makeCall(verdict lesson.Verdict) {
	c, before, play := &b.calling, b.position, b.onMove
	c.step, c.call.Then = callMade, verdict
	b.onMove = func(move game.Move) {
		c.lap = lesson.Laps(b.rules, before, move, 1)[0]
		c.slip = c.call.Mark(c.lap)
		if m, ok := b.match.(*localMatch); ok {
			m.calls[c.mover].Count(c.slip == lesson.Right)
		}
		b.progress.Calls.Count(c.slip == lesson.Right)
		b.saveProgress()
		play(move)
	}
	b.focusCalledPit()
	b.sow(c.pit)
}

// endCall drops a call that is not yet made, or goes on after one, and reports
// whether there was either.
func (b *boardScene) endCall() bool {
	if step := b.calling.step; step == notCalling || step == callMade {
		return false
	}
	b.focusCalledPit()
	b.calling, b.greeted = calling{}, greeting{}
	b.refresh()
	return true
}

func (b *boardScene) focusCalledPit() {
	b.root.Focus(b.board.ID(boardview.Spot{Player: b.calling.mover, Pit: b.calling.pit}))
}

func (b *boardScene) markCall(marks *boardview.Marks) {
	switch c := b.calling; c.step {
	case callingLanding, callingVerdict:
		marks.Unnumbered = false
		markAnswers(marks, c.mover)
		marks.Add(boardview.Selected, boardview.Spot{Player: c.mover, Pit: c.pit})
		if c.step == callingVerdict {
			marks.From, marks.To = boardview.Spot{Player: c.mover, Pit: c.pit}, boardview.Spot{Player: c.mover, Pit: c.call.Lands}
		}
	case callShown:
		markLap(marks, c.mover, c.lap)
	}
}

// callPrompt returns the buttons that a call waits for, or nil.
func (b *boardScene) callPrompt() *ui.Node {
	end := func() { b.endCall() }
	switch c := b.calling; {
	case c.step == callingLanding:
		return b.button("cancel", end)
	case c.step == callingVerdict && b.landscape() && !b.sideFits():
		return ui.Column(b.verdictButtons(b.makeCall), b.button("cancel", end))
	case c.step == callingVerdict:
		return b.verdictButtons(b.makeCall).Add(ui.IconButton("cancel", b.t("cancel"), art.Cross, end).Width(36))
	case c.step == callShown && c.slip != lesson.Right:
		return b.button("learn.next", end).Primary()
	}
	return nil
}

// calledPerfectly reports whether the person played the computer to the end,
// and called every move right.
func (m *localMatch) calledPerfectly() bool {
	moves := 0
	for i := range m.game.Len() {
		if m.game.At(i).Mover() == m.bottom {
			moves++
		}
	}
	calls := m.calls[m.bottom]
	return m.againstComputer && m.resigned == nil && calls.Right == calls.Done && calls.Done >= max(1, moves)
}

func (a *app) accuracy(caller seat, calls save.Tally) string {
	return a.aboutSeat("call.accuracy", caller, "right", calls.Right, "total", calls.Done, "percent", calls.Percent())
}

// callsNode returns each caller's accuracy for the result scene, or nil.
func (r *resultScene) callsNode() *ui.Node {
	m, ok := r.match.(*localMatch)
	if !ok {
		return nil
	}
	var lines []string
	for player, calls := range m.calls {
		if calls.Done > 0 {
			lines = append(lines, r.accuracy(m.seat(game.Player(player)), calls))
		}
	}
	if m.calledPerfectly() {
		praise := r.t("call.perfect.top")
		if next, ok := nextLevel(m.level); ok {
			praise = r.t("call.perfect", "level", r.levelName(next))
		}
		lines = append(lines, praise)
	}
	return ui.Text(strings.Join(lines, "\n")).Font(15).Color(art.Green).Centered()
}
