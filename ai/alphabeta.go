package ai

import "github.com/igisoro/igisoro/ai/internal/board"

const (
	maxDepth       = 60
	nodesPerBreath = 64 // work between two readings of the clock
)

// searcher is an alpha-beta search and all the memory that it needs.
type searcher struct {
	generator
	table table
	lists [maxDepth + 1][maxInnerMoves]move // by depth left
	task  *task
	plain bool // see [Limits.Plain]

	nodes      int64
	nodeLimit  int64
	nextBreath int64
	stopped    bool // the task was stopped
	halted     bool // stopped or out of nodes: scores mean nothing from here on
}

// spend counts work done, and pauses or halts the search when it is time to.
func (s *searcher) spend(nodes int) {
	if s.nodes += int64(nodes); s.nodes >= s.nextBreath {
		s.breathe()
	}
}

func (s *searcher) breathe() {
	s.task.nodes, s.nextBreath = s.nodes, s.nodes+nodesPerBreath
	s.stopped = s.stopped || !s.task.breathe()
	s.halted = s.stopped || s.nodes >= s.nodeLimit
}

// search returns p's score, looking depth moves ahead. A result outside the
// window from alpha to beta is only a bound. A win or loss is always a proof.
func (s *searcher) search(p *board.Position, depth int, alpha, beta score) score {
	if depth <= 0 || p.Over() {
		return s.evaluate(p)
	}
	slot, check := s.table.slot(p)
	known := *slot
	if known.check == check && known.settles(depth, alpha, beta) {
		return score(known.score)
	}

	moves, nodes, complete := s.list(p, s.lists[depth][:])
	s.spend(nodes)
	for i := range moves {
		moves[i].score = -s.evaluate(&moves[i].after)
	}
	if known.check == check && int(known.best) < len(moves) {
		moves[known.best].score = infinity
	}

	best, bestIndex := -infinity, uint8(0)
	for i := 0; i < len(moves) && best < beta; i++ {
		bringBestForward(moves[i:])
		value := s.try(&moves[i], i, depth, max(alpha, best), beta)
		if s.halted {
			return 0
		}
		if value > best {
			best, bestIndex = value, moves[i].index
		}
	}
	if !complete {
		best = max(best, -proved+1) // a move left out might save the game
	}
	*slot = newEntry(check, depth, alpha, beta, best, bestIndex)
	return best
}

// try scores m, the rank-th most promising move of a position. Moves after the
// first are only checked to be no better than alpha, the later ones less
// deeply, and get a full search if that check fails.
func (s *searcher) try(m *move, rank, depth int, alpha, beta score) score {
	if rank > 0 && depth > 1 {
		reduced := s.reduction(rank, depth, alpha)
		value := -s.search(&m.after, depth-1-reduced, -alpha-1, -alpha)
		if value <= alpha || s.halted || value >= beta && reduced == 0 {
			return value
		}
	}
	return -s.search(&m.after, depth-1, -beta, -alpha)
}

// reduction returns how much less deeply a late move is searched. It is even,
// so that the same player has the last word in every line.
func (s *searcher) reduction(rank, depth int, alpha score) int {
	if s.plain || rank < 2 || depth < 4 || alpha.wins() {
		return 0
	}
	return 2
}

// bringBestForward swaps the best-scored move into first place.
func bringBestForward(moves []move) {
	best := 0
	for i := 1; i < len(moves); i++ {
		if moves[i].score > moves[best].score {
			best = i
		}
	}
	if best != 0 {
		moves[0], moves[best] = moves[best], moves[0]
	}
}
