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
	pit   uint8      // the move that led here
	next  []*opening // none at a leaf, where the attacker is always to move
	*line            // only at a leaf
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
	o := new(opening)
	if rounds == 0 || mayEnd(p) {
		if lines[p] == nil {
			lines[p] = &line{start: p, cost: 1}
		}
		o.line = lines[p]
		return o
	}
	for pit, attacked := range moves(p) {
		move := &opening{pit: pit}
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

// needed appends, once each, the leaves that the attacker's cheapest moves lead to.
func (o *opening) needed(lines []*line) []*line {
	if o.line == nil {
		for _, defence := range o.cheapestMove().next {
			lines = defence.needed(lines)
		}
	} else if !slices.Contains(lines, o.line) {
		lines = append(lines, o.line)
	}
	return lines
}

// cheapestMove returns the attacker's move that leaves the least to prove.
func (o *opening) cheapestMove() *opening {
	return slices.MinFunc(o.next, func(a, b *opening) int { return cmp.Compare(a.toAnswer(), b.toAnswer()) })
}

// toWin is the cost of proving a win from an attacker's node.
func (o *opening) toWin() prover.Cost {
	if o.line != nil {
		return o.expected()
	}
	return o.cheapestMove().toAnswer()
}

// toAnswer is the cost of answering every defence at a defender's node. Any one
// still open may turn out to hold, so the sum is multiplied by their number.
func (o *opening) toAnswer() prover.Cost {
	var total, open prover.Cost
	for _, defence := range o.next {
		cost := defence.toWin()
		if cost == prover.Hopeless {
			return cost
		}
		total, open = total+cost, open+min(cost, 1)
	}
	return min(total*open, prover.Hopeless-1)
}

// appendProof appends the proof of an attacker's node that is won.
func (o *opening) appendProof(proof []uint8) []uint8 {
	if o.line != nil {
		return append(proof, o.proof...)
	}
	move := o.cheapestMove()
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
