package scenes

import (
	"strings"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/host"
	"github.com/igisoro/igisoro/scenes/internal/boardview"
)

// lastMovesWarning is how many moves before the limit the board starts to count down.
const lastMovesWarning = 40

// boardScene plays a match on a table.
type boardScene struct {
	*table
	match match
	moves moveList

	calling calling

	shown   int      // how many moves of the record the table has taken up
	greeted greeting // what the lines under the board were last set for
	endWait float32  // seconds for which the finished board has been on screen
}

// greeting is a state of rest: the lines under the board are set once for each.
type greeting struct {
	position game.Position
	ours     bool
	waiting  string
}

func newBoardScene(a *app, m match) *boardScene {
	g := m.record()
	b := &boardScene{table: newTable(a, g.Rules(), g.Position(), m.near()), match: m}
	b.decorate = b.mark
	b.onRest = b.announceMove
	b.catchUp()
	return b
}

func (b *boardScene) title() string { return b.t("board.title") }

func (b *boardScene) update(seconds float32) {
	b.table.update(seconds)
	b.match.update(b.atRest())
	if b.top() != scene(b) {
		return
	}
	shown := b.shown
	if b.follow(seconds); b.shown > shown && b.pace() == 0 {
		// With the animation off, a move and the turn after it take one frame.
		b.table.update(0)
		b.follow(0)
	}
}

// follow takes the table one step nearer to the match.
func (b *boardScene) follow(seconds float32) {
	g := b.match.record()
	end, ended := b.match.ending()
	switch {
	case b.shown > g.Len() || g.At(b.shown) != b.position || ended && b.turn != nil:
		b.catchUp()
	case b.updateCall(seconds), b.busy():
	case b.shown < g.Len():
		b.showNextMove()
	case ended:
		b.onMove = nil
		if b.endWait += seconds; b.endWait >= 0.8*b.pace() || end.reason == "resign" {
			b.replace(newResultScene(b.app, b.match, end))
		}
	default:
		b.greet()
	}
}

func (b *boardScene) atRest() bool {
	return !b.busy() && b.shown == b.match.record().Len() && b.calling.step < callMade
}

// catchUp jumps to the end of the record.
func (b *boardScene) catchUp() {
	g := b.match.record()
	b.shown, b.onMove, b.greeted, b.endWait = g.Len(), nil, greeting{}, 0
	b.calling = calling{}
	b.jump(g.Position())
	b.say("", "")
	if b.shown > 0 {
		move, _ := g.Move(b.shown - 1)
		b.last = boardview.Spot{Player: g.At(b.shown - 1).Mover(), Pit: move.Pit}
	}
}

func (b *boardScene) showNextMove() {
	move, outcome := b.match.record().Move(b.shown)
	b.shown, b.onMove, b.closed = b.shown+1, nil, ""
	if b.match.seat(b.position.Mover()).veiled {
		b.jump(outcome.After)
		b.board.Settle()
		return
	}
	b.replay(move)
}

// greet opens or closes the table and says whose turn it is, when that has changed.
func (b *boardScene) greet() {
	ours, waiting := b.match.awaits()
	now := greeting{b.position, ours, waiting}
	if now == b.greeted && b.line != "" {
		return
	}
	b.greeted, b.onMove, b.closed = now, nil, waiting
	if !ours {
		b.selected = 0
		b.sayAfterMove(waiting)
		return
	}
	b.onMove = func(move game.Move) {
		b.shown++
		b.match.play(move)
	}
	turn := b.forSeat("turn", b.position.Mover())
	b.sayAfterMove(turn)
	b.host.Announce(turn)
}

// sayAfterMove says what is next. Under it stands what matters most: an endless
// move's explanation, the opening, the moves left, or else the last move.
func (b *boardScene) sayAfterMove(line string) {
	detail := b.lastMove()
	switch left := game.MaxMoves - b.position.Played; {
	case b.shown > 0 && b.lastOutcome().Endless:
		detail = b.t("lap.endless.detail")
	case b.rules.InOpening(b.position) && b.onMove != nil:
		detail = b.t("turn.opening")
	case left <= lastMovesWarning:
		detail = b.t("turn.left", "n", left)
	}
	b.say(line, detail)
}

func (b *boardScene) lastOutcome() game.Outcome {
	_, outcome := b.match.record().Move(b.shown - 1)
	return outcome
}

// lastMove words the last move shown, unless there is none or it is hidden.
func (b *boardScene) lastMove() string {
	if b.shown == 0 || b.last.Pit == 0 || b.match.seat(b.last.Player).veiled {
		return ""
	}
	if eaten := b.lastOutcome().Eaten; eaten > 0 {
		return b.forSeat("last.ate", b.last.Player, "pit", b.last.Pit, "n", eaten)
	}
	return b.forSeat("last.sowed", b.last.Player, "pit", b.last.Pit)
}

func (b *boardScene) forSeat(key string, p game.Player, args ...any) string {
	return b.aboutSeat(key, b.match.seat(p), args...)
}

// aboutSeat returns the text under key with the seat's {name}, or under
// key+".you" if the seat is spoken to.
func (a *app) aboutSeat(key string, s seat, args ...any) string {
	if s.you {
		key += ".you"
	}
	return a.t(key, append(args, "name", s.name)...)
}

// announceMove tells a screen reader and the host of the move just shown.
func (b *boardScene) announceMove() {
	g := b.match.record()
	if b.shown == 0 || b.shown > g.Len() {
		return
	}
	move, outcome := g.Move(b.shown - 1)
	b.host.Announce(b.lastMove() + " " + b.detail)
	position := outcome.After.String()
	if b.match.seat(b.last.Player.Opponent()).veiled {
		position = ""
	}
	b.host.Report(host.Report{Kind: "move", Detail: map[string]any{
		"number": b.shown, "player": int(b.last.Player) + 1, "move": move.String(), "eaten": outcome.Eaten, "position": position,
	}})
}

func (b *boardScene) mark(marks *boardview.Marks) {
	for p := range marks.Veiled {
		marks.Veiled[p] = b.match.seat(game.Player(p)).veiled
	}
	if m, ok := b.match.(*localMatch); ok {
		m.assist(b, marks)
	}
	b.markCall(marks)
}

// resume says again what the board waits for, in what may be another language.
func (b *boardScene) resume() {
	b.selected = 0
	switch b.say("", ""); {
	case b.asking():
		b.askChoice()
	case !b.busy():
		b.tellCall()
	}
}

func (b *boardScene) escape() {
	if !b.cancel() && !b.endCall() {
		b.back()
	}
}

// shortcut does the action whose key a letter stands for.
func (b *boardScene) shortcut(e host.Event) bool {
	key := map[string]string{"u": "undo", "h": "hint"}[strings.ToLower(e.Text)]
	for _, act := range b.match.actions(b) {
		if act.key == key && !act.disabled && !e.Control {
			act.do()
			return true
		}
	}
	return false
}

func (b *boardScene) leave() {
	if m, ok := b.match.(leaver); ok {
		m.leave()
	}
}
