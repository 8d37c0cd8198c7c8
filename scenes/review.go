package scenes

import (
	"github.com/igisoro/igisoro/ai"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/host"
	"github.com/igisoro/igisoro/scenes/internal/boardview"
)

// studied is a game to look back on.
type studied struct {
	game  *game.Game
	near  game.Player
	seats [2]seat
	end   ending // the zero value while the game is unfinished
	again *plan  // how to play on from a position; nil asks
}

// studyMatch returns a match's game as it now stands.
func studyMatch(m match) studied {
	g := m.record()
	s := studied{game: g.Prefix(g.Len()), near: m.near()}
	s.end, _ = m.ending()
	for p, who := range seatsOf(m) {
		s.seats[p] = seat{name: who.name, detail: who.detail, you: who.you}
	}
	if local, ok := m.(*localMatch); ok {
		s.again = &local.plan
	}
	return s
}

// reviewScene steps through a game while the engine judges its moves. At rest
// it shows the position before a move, and speaks of that move.
type reviewScene struct {
	*table
	studied

	at      int  // the moves before the position shown
	showing bool // the board has the better move in place of the one played
	begun   bool // the scene has had a frame

	review  *ai.Review
	percent int // of the analysis, as last shown; 100 once it is over
}

func newReviewScene(a *app, s studied) *reviewScene {
	r := &reviewScene{table: newTable(a, s.game.Rules(), s.game.At(0), s.near), studied: s, review: a.computer().Review(s.game)}
	r.decorate, r.onTap = r.mark, r.tap
	r.onRest = func() {
		if r.showing {
			r.tell(r.t("review.shown", "move", r.moveName(r.verdict(r.at).Better)), r.gain(r.verdict(r.at)))
			return
		}
		r.seek(r.at)
	}
	r.comment()
	return r
}

func (r *reviewScene) title() string {
	if r.game.Len() == 0 {
		return r.t("review.position")
	}
	return r.t("review")
}

func (r *reviewScene) leave() { r.review.Stop() }

func (r *reviewScene) escape() {
	if !r.cancel() {
		r.back()
	}
}

func (r *reviewScene) analysed() bool { return r.percent == 100 }

func (r *reviewScene) update(seconds float32) {
	const percentStep = 4
	if !r.begun && r.game.Len() > 0 {
		r.begun = true
		r.root.Focus("review.graph")
	}
	r.table.update(seconds)
	if r.analysed() {
		return
	}
	percent := 100
	if !r.review.Run(r.slice) {
		percent = min(99, int(100*r.review.Progress())/percentStep*percentStep)
	}
	if percent == r.percent {
		return
	}
	r.percent = percent
	r.refresh()
	if !r.busy() && !r.showing {
		r.comment()
	}
	if r.analysed() && r.game.Len() > 0 {
		r.host.Announce(r.tally(r.near) + " " + r.tally(r.near.Opponent()))
	}
}

// verdict returns the finding on move i, or the zero one if there is none yet.
func (r *reviewScene) verdict(i int) ai.Verdict {
	if i < 0 || i >= r.game.Len() {
		return ai.Verdict{}
	}
	return r.review.Verdicts()[i]
}

// seek shows the position after so many moves.
func (r *reviewScene) seek(moves int) {
	r.at, r.showing = min(max(moves, 0), r.game.Len()), false
	r.jump(r.game.At(r.at))
	r.comment()
	r.host.Announce(r.line + " " + r.detail)
}

// forward sows the next move, cutting short one that is being sown.
func (r *reviewScene) forward() {
	if r.at == r.game.Len() {
		r.board.Skip()
		return
	}
	move, _ := r.game.Move(r.at)
	r.sowAside(move)
	r.at, r.showing = r.at+1, false
}

func (r *reviewScene) backward() {
	if r.showing {
		r.seek(r.at)
		return
	}
	r.seek(r.at - 1)
}

func (r *reviewScene) showBetter() {
	r.sowAside(r.verdict(r.at).Better)
	r.showing = true
}

// sowAside animates a move from the current position, whatever the board shows.
func (r *reviewScene) sowAside(move game.Move) {
	r.jump(r.game.At(r.at))
	r.board.Settle()
	r.replay(move)
}

// marked returns the moves that the review found fault with.
func (r *reviewScene) marked() (moves []int) {
	for i, v := range r.review.Verdicts() {
		if v.Mark != ai.Fine {
			moves = append(moves, i)
		}
	}
	return moves
}

// nextMarked returns the reader's next marked move, going round at the end, or
// -1. Where the reader is neither player, or made no slip, it is anyone's.
func (r *reviewScene) nextMarked() int {
	moves := r.marked()
	var own []int
	for _, i := range moves {
		if r.seats[r.game.At(i).Mover()].you {
			own = append(own, i)
		}
	}
	if own != nil {
		moves = own
	}
	for _, i := range moves {
		if i > r.at {
			return i
		}
	}
	return append(moves, -1)[0]
}

// playFromHere starts a game at the position that is being looked at. Against
// the computer, a reader who took part keeps their seat.
func (r *reviewScene) playFromHere() {
	g := r.game.Prefix(r.at)
	switch {
	case r.again != nil:
		r.playOn(*r.again, g)
	case r.seats[r.near].you:
		r.chooseOpponent(g, r.near)
	default:
		r.chooseOpponent(g, g.Position().Mover())
	}
}

func (r *reviewScene) mark(marks *boardview.Marks) {
	if r.busy() || r.showing || r.at == r.game.Len() {
		return
	}
	move, _ := r.game.Move(r.at)
	played := boardview.Spot{Player: r.position.Mover(), Pit: move.Pit}
	marks.Add(boardview.Selected, played)
	if v := r.verdict(r.at); v.Mark != ai.Fine {
		marks.Add(boardview.Suggested, boardview.Spot{Player: played.Player, Pit: v.Better.Pit})
	}
}

// tap sows a ringed pit: the one that was played, or the better one.
func (r *reviewScene) tap(s boardview.Spot) bool {
	switch {
	case r.board.Marks.Has(boardview.Suggested, s):
		r.showBetter()
	case r.board.Marks.Has(boardview.Selected, s):
		r.forward()
	}
	return true
}

// stepKeys returns a handler by which two keys step through the game.
func (r *reviewScene) stepKeys(backward, forward string) func(host.Event) bool {
	return func(e host.Event) bool {
		step, ok := map[string]func(){backward: r.backward, forward: r.forward}[e.Text]
		if ok {
			step()
		}
		return ok
	}
}
