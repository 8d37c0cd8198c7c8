package ai

import (
	"github.com/igisoro/igisoro/ai/internal/board"
	"github.com/igisoro/igisoro/game"
)

// sideWorth gives the worth of each pit of a side by its count. It spans every
// byte so that indexing it needs no bounds check.
type sideWorth [game.Pits][256]int16

// worth is for the mover's side, then the opponent's: the seeds themselves and
// the fitted [weights] together.
var worth [2]sideWorth

func init() {
	for side, sign := range [...]int{1, -1} {
		for pit, fitted := range weights[side] {
			for n := range game.TotalSeeds + 1 {
				worth[side][pit][n] = int16(sign*n*int(seed)) + fitted[min(n, len(fitted)-1)]
			}
		}
	}
}

// of adds up a side's two rows. It is written out because the compiler unrolls
// no loop, and this is a quarter of the search's time.
func (w *sideWorth) of(outer, inner uint64) score {
	return score(w[0][byte(outer)] + w[1][byte(outer>>8)] + w[2][byte(outer>>16)] + w[3][byte(outer>>24)] +
		w[4][byte(outer>>32)] + w[5][byte(outer>>40)] + w[6][byte(outer>>48)] + w[7][outer>>56] +
		w[8][byte(inner)] + w[9][byte(inner>>8)] + w[10][byte(inner>>16)] + w[11][byte(inner>>24)] +
		w[12][byte(inner>>32)] + w[13][byte(inner>>40)] + w[14][byte(inner>>48)] + w[15][inner>>56])
}

// evaluator scores positions without looking ahead.
type evaluator struct {
	plain bool // count only the seeds

	// The mover's side as last seen, and its worth. All the moves from one
	// position that eat nothing leave that side the same.
	outer, inner uint64
	moversWorth  score
}

func (e *evaluator) evaluate(p *board.Position) score {
	if p.Over() {
		return final(p)
	}
	if e.plain {
		return score(p.Lead()) * seed
	}
	outer, inner, otherOuter, otherInner := p.Rows()
	if outer != e.outer || inner != e.inner {
		e.outer, e.inner, e.moversWorth = outer, inner, worth[0].of(outer, inner)
	}
	return e.moversWorth + worth[1].of(otherOuter, otherInner)
}
