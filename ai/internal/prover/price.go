package prover

import (
	"math/bits"

	"github.com/igisoro/igisoro/ai/internal/board"
	"github.com/igisoro/igisoro/game"
)

// A price is a power of two, whose exponent is counted in steps.
const (
	steps       = 32
	maxExponent = 24 * steps
)

// The steps that each thing adds, tuned on the work that proofs of openings take.
const (
	base           = 56
	defenderSeed   = 8
	defenderMove   = 20
	attackerMove   = -6
	defenderAtRisk = -3
	attackerAtRisk = 2
)

// price guesses the cost of proving that the mover of p, the defender, loses.
func price(p *board.Position) Cost {
	ownOuter, ownInner, otherOuter, otherInner := p.Rows()
	exponent := base + defenderSeed*(p.Lead()+game.TotalSeeds)/2 +
		defenderMove*bits.OnesCount16(p.Playable()) +
		attackerMove*bits.OnesCount16(p.OtherPlayable()) +
		defenderAtRisk*atRisk(ownOuter, ownInner) +
		attackerAtRisk*atRisk(otherOuter, otherInner)
	exponent = min(max(exponent, 0), maxExponent)
	return Cost(steps+exponent%steps) << (exponent / steps) / steps
}

// atRisk counts a side's seeds that could be eaten: those in columns with both
// pits occupied.
func atRisk(outer, inner uint64) int {
	const eachByte = 0x0101010101010101
	inner = bits.ReverseBytes64(inner)
	both := (outer + 0x7f*eachByte) & (inner + 0x7f*eachByte) >> 7 & eachByte
	return int((outer + inner) & (both * 0xff) * eachByte >> 56)
}
