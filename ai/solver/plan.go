package solver

import (
	"cmp"
	"math"
	"slices"

	"github.com/igisoro/igisoro/ai/internal/board"
	"github.com/igisoro/igisoro/ai/internal/prover"
	"github.com/igisoro/igisoro/game"
)

// A line's searches are allowed these many expansions, growing each time. One
// that outlasts them all is split: splitRounds moves by each player are laid out
// in full, and each position after them is a line of its own.
const (
	firstBudget = 1 << 10
	growth      = 4
	lastBudget  = 1 << 20
	splitRounds = 2
)

// effort is the work expected to finish part of a plan.
type effort int64

const (
	done      effort = 0
	maxEffort effort = 1 << 52 // leaves room to add and multiply
	never     effort = math.MaxInt64
)

// line is a position with the attacker to move, and its last search.
type line struct {
	start  board.Position
	budget int
	cost   prover.Cost
	work   int
	proof  []uint8
}

// search replaces what is known of l by the result of a search.
func (l *line) search(s *prover.Prover, budget int) {
	result := s.Prove(&l.start, budget)
	l.budget, l.cost, l.work = budget, result.Cost, result.Work
	if l.cost == prover.Won {
		l.proof = s.Proof()
	}
}

// plan is the top of the proof's tree: a line and, once that has been split,
// the attacker's moves in it.
type plan struct {
	line
	moves  []*try
	effort effort
}

// try is one of the attacker's moves, with a plan against each defence.
type try struct {
	pit      uint8
	defences []*plan
	effort   effort
}

// split lays out so many rounds, leaving out the moves that lose at once. Where
// the game is about to end it leaves the line whole, for a search to settle.
func (p *plan) split(rounds int) {
	var tries []*try
	for pit, attacked := range moves(p.start) {
		if attacked.Over() || attacked.Played()+1 == game.MaxMoves {
			return
		}
		t, safe := &try{pit: pit}, true
		for _, defended := range moves(attacked) {
			safe = safe && !defended.Over()
			t.defences = append(t.defences, newPlan(defended, rounds-1))
		}
		if safe {
			t.assess()
			tries = append(tries, t)
		}
	}
	p.moves = tries
}

func newPlan(start board.Position, rounds int) *plan {
	p := &plan{line: line{start: start, cost: 1}}
	if rounds > 0 {
		p.split(rounds)
	}
	p.assess()
	return p
}

// easiest returns the attacker's move that leaves the least to prove.
func (p *plan) easiest() *try {
	return slices.MinFunc(p.moves, func(a, b *try) int { return cmp.Compare(a.effort, b.effort) })
}

// open appends the unproved lines that the easiest moves lead to.
func (p *plan) open(lines []*line) []*line {
	switch {
	case p.effort == done:
	case p.moves == nil:
		lines = append(lines, &p.line)
	default:
		for _, defence := range p.easiest().defences {
			lines = defence.open(lines)
		}
	}
	return lines
}

// update takes in the searches of the lines that open listed.
func (p *plan) update() {
	switch {
	case p.effort == done:
		return
	case p.moves != nil:
		t := p.easiest()
		for _, defence := range t.defences {
			defence.update()
		}
		t.assess()
	case p.budget >= lastBudget && p.cost != prover.Won && p.cost != prover.Hopeless:
		p.split(splitRounds)
	}
	p.assess()
}

func (p *plan) assess() {
	switch cost := effort(p.cost); {
	case p.moves != nil:
		p.effort = p.easiest().effort
	case p.cost == prover.Hopeless:
		p.effort = never
	default:
		// The less of a line a search has seen, the more it underrates it.
		p.effort = min(max(cost, cost*cost/effort(max(p.budget, 1))), maxEffort)
	}
}

// assess adds up the defences. Any one still open may turn out to hold, so the
// sum is multiplied by their number.
func (t *try) assess() {
	var total, open effort
	for _, defence := range t.defences {
		if defence.effort == never {
			t.effort = never
			return
		}
		total, open = total+defence.effort, open+min(defence.effort, 1)
	}
	t.effort = min(total*open, maxEffort)
}

// appendProof appends the proof of a plan that is done.
func (p *plan) appendProof(proof []uint8) []uint8 {
	if p.moves == nil {
		return append(proof, p.proof...)
	}
	t := p.easiest()
	proof = append(proof, t.pit)
	for _, defence := range t.defences {
		proof = defence.appendProof(proof)
	}
	return proof
}
