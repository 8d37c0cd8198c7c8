package ai

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/igisoro/igisoro/ai/internal/board"
	"github.com/igisoro/igisoro/game"
)

// refuteBudget is the positions that the proof search may expand to show that
// one of Champion's moves loses.
const refuteBudget = 1_500

// Champion's shorter searches.
var (
	glance    = Limits{Depth: 3}       // gives a fair move to a search that is stopped early
	firstLook = Limits{Nodes: 100_000} // tells whether it is behind

	// counter stands for a strong opponent who sees only the seeds.
	counter = Limits{Depth: 9, Nodes: 150_000, Plain: true}

	ifAnswered = Limits{Nodes: 15_000} // the position after a move
	ifFallenIn = Limits{Nodes: 35_000} // the position after the counter's reply
)

// trappyReplies are the second player's first moves under the common rules, by
// the first player's pit. Their traps spring too late for setTrap to see, so
// they were picked by matches in the arena against the counter. After pit 9
// every reply won, and after pit 13 none.
var trappyReplies = [game.Pits + 1][]game.Pit{
	10: {12}, 11: {14}, 12: {13, 14, 15}, 14: {13, 14}, 15: {13, 14}, 16: {13, 14},
}

// firstReplies returns the [trappyReplies] for p, if it has any.
func (s *searcher) firstReplies(p *board.Position) []game.Pit {
	start := board.From(game.Common().Start())
	for pit, replies := range trappyReplies {
		if s.fast == board.Common() && replies != nil {
			var after board.Position
			if s.fast.Play(&start, pit-1, &after); after == *p {
				return replies
			}
		}
	}
	return nil
}

// champion puts first the book's move or a proved win. Failing those it searches
// the moves that it can't prove to lose, and if it is behind it sets a trap.
func (s *searcher) champion(r *root, limits Limits, random *rand.Rand) {
	s.deepen(r, glance)
	if replies := s.firstReplies(&r.position); len(replies) > 0 {
		r.promote(r.find(int(replies[random.IntN(len(replies))]) - 1))
		return
	}
	if pit, ok := s.winningPit(&r.position); ok {
		r.promote(r.find(pit))
		r.moves[0].score = proved
		return
	}
	lost := s.dropRefuted(r)
	if !lost {
		if s.deepen(r, firstLook); r.steadyScore() >= 0 {
			s.deepen(r, limits)
			return
		}
	}
	s.setTrap(r, lost, random)
	if lost {
		r.moves[0].score = -proved
	}
}

// dropRefuted removes the moves that are proved to lose. If they all are, it
// reports so and keeps them, the hardest to refute first.
func (s *searcher) dropRefuted(r *root) (lost bool) {
	var sizes [maxInnerMoves]int // by pit; 0 for a move that stands
	lost = true
	for i := range r.moves {
		size, refuted := s.proofSize(&r.moves[i].after, refuteBudget)
		if lost = lost && refuted; refuted {
			sizes[r.moves[i].pit] = 1 + size
		}
	}
	if lost {
		slices.SortStableFunc(r.moves, func(a, b move) int { return cmp.Compare(sizes[b.pit], sizes[a.pit]) })
	} else {
		r.moves = slices.DeleteFunc(r.moves, func(m move) bool { return sizes[m.pit] > 0 })
	}
	return lost
}

// setTrap puts first the move that does best if the opponent replies as a
// counter of seeds would, allowing for how it does if they see further. A move
// that is seen to lose is no trap unless the game is lost anyway.
func (s *searcher) setTrap(r *root, lost bool, random *rand.Rand) {
	ahead, most := new(root), -infinity
	for i := 0; i < len(r.moves) && len(r.moves) > 1 && !s.stopped; i++ {
		m := &r.moves[i]
		m.score = -s.assess(ahead, m.after, ifAnswered, random)
		if m.score.loses() && !lost {
			continue
		}
		hope := m.score
		if !m.after.Over() {
			s.assess(ahead, m.after, counter, random)
			hope = s.assess(ahead, ahead.best().after, ifFallenIn, random)
		}
		if worth := 2*hope.capped() + m.score.capped(); worth > most && !s.stopped {
			most = worth
			r.promote(i)
		}
	}
}
