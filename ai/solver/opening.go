package solver

import (
	"cmp"
	"slices"

	"github.com/igisoro/igisoro/ai/internal/board"
	"github.com/igisoro/igisoro/ai/internal/prover"
)

// openingRounds is the number of moves by each player that are laid out in
// full. Each position after them is a search of its own.
const openingRounds = 2

// opening is a node in the tree of the first few moves.
type opening struct {
	position board.Position
	pit      uint8      // the move that led here
	next     []*opening // none at a leaf, where the attacker is always to move
	*line               // only at a leaf
}

// line is what is known of a leaf. Leaves with equal positions share one.
type line struct {
	start  board.Position
	budget int // of the last search
	cost   prover.Cost
	work   int
	proof  []uint8
}

// layOut returns the tree below p, in which the attacker moves. It stops short
// wherever the game could end, and leaves that to the search.
func layOut(p board.Position, rounds int, lines map[board.Position]*line) *opening {
	o := &opening{position: p}
	if rounds == 0 || mayEnd(p) {
		if lines[p] == nil {
			lines[p] = &line{start: p, cost: 1}
		}
		o.line = lines[p]
		return o
	}
	for pit, attacked := range moves(p) {
		move := &opening{position: attacked, pit: pit}
		for pit, defended := range moves(attacked) {
			defence := layOut(defended, rounds-1, lines)
			defence.pit, move.next = pit, append(move.next, defence)
		}
		o.next = append(o.next, move)
	}
	return o
}

// mayEnd reports whether the game can be over within a move by each player.
func mayEnd(p board.Position) bool {
	for _, attacked := range moves(p) {
		for _, defended := range moves(attacked) {
			if defended.Over() {
				return true
			}
		}
		if attacked.Over() {
			return true
		}
	}
	return false
}

// lines returns the leaves that the attacker's moves as picked by choose lead
// to, each once.
func (o *opening) lines(found []*line, choose func(*opening) []*opening) []*line {
	if o.line != nil {
		if slices.Contains(found, o.line) {
			return found
		}
		return append(found, o.line)
	}
	for _, move := range choose(o) {
		for _, defence := range move.next {
			found = defence.lines(found, choose)
		}
	}
	return found
}

func everyMove(o *opening) []*opening { return o.next }

// cheapestMove returns, alone in a slice, the attacker's move that leaves the
// least to prove.
func cheapestMove(o *opening) []*opening {
	return []*opening{slices.MinFunc(o.next, func(a, b *opening) int { return cmp.Compare(a.toAnswer(), b.toAnswer()) })}
}

// toWin is the cost of proving a win from an attacker's node.
func (o *opening) toWin() prover.Cost {
	if o.line != nil {
		return o.expected()
	}
	return cheapestMove(o)[0].toAnswer()
}

// toAnswer is the cost of answering every defence at a defender's node.
func (o *opening) toAnswer() (total prover.Cost) {
	for _, defence := range o.next {
		cost := defence.toWin()
		if cost == prover.Hopeless {
			return cost
		}
		total += cost
	}
	return min(total, prover.Hopeless-1)
}

// appendProof appends the proof of an attacker's node that is won.
func (o *opening) appendProof(proof []uint8) []uint8 {
	if o.line != nil {
		return append(proof, o.proof...)
	}
	move := cheapestMove(o)[0]
	proof = append(proof, move.pit)
	for _, defence := range move.next {
		proof = defence.appendProof(proof)
	}
	return proof
}

// expected is the line's cost, raised by as much as it is beyond the last
// search's budget: the less of a line has been seen, the more it is underrated.
func (l *line) expected() prover.Cost {
	switch {
	case l.budget == 0 || l.cost == prover.Won || l.cost == prover.Hopeless:
		return l.cost
	case l.budget >= lastBudget:
		return prover.Hopeless - 1
	}
	return min(max(l.cost, l.cost*l.cost/prover.Cost(l.budget)), prover.Hopeless-1)
}

// search replaces what is known of l by the result of a search.
func (l *line) search(s *prover.Prover, budget int) {
	result := s.Prove(&l.start, budget)
	l.budget, l.cost, l.work = budget, result.Cost, result.Work
	if l.cost == prover.Won {
		l.proof = s.Proof()
	}
}
