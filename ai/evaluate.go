package ai

import (
	"github.com/igisoro/igisoro/ai/internal/board"
	"github.com/igisoro/igisoro/game"
)

// rowWorth gives the worth of each pit in a row by its count. It spans every
// byte so that indexing it needs no bounds check.
type rowWorth [game.Pits / 2][256]int16

// worth holds the mover's outer and inner rows, then the opponent's: the seeds
// themselves and the fitted [weights] together.
var worth [4]rowWorth

func init() {
	for side, sign := range [...]int{1, -1} {
		for pit, fitted := range weights[side] {
			for n := range game.TotalSeeds + 1 {
				worth[2*side+pit/8][pit%8][n] = int16(sign*n*int(seed)) + fitted[min(n, len(fitted)-1)]
			}
		}
	}
}

func (w *rowWorth) of(row uint64) score {
	return score(w[0][byte(row)]) + score(w[1][byte(row>>8)]) + score(w[2][byte(row>>16)]) + score(w[3][byte(row>>24)]) +
		score(w[4][byte(row>>32)]) + score(w[5][byte(row>>40)]) + score(w[6][byte(row>>48)]) + score(w[7][row>>56])
}

// evaluate scores a position without looking ahead.
func (s *searcher) evaluate(p *board.Position) score {
	if p.Over() {
		return final(p)
	}
	if s.plain {
		return score(p.Lead()) * seed
	}
	ownOuter, ownInner, otherOuter, otherInner := p.Rows()
	return worth[0].of(ownOuter) + worth[1].of(ownInner) + worth[2].of(otherOuter) + worth[3].of(otherInner)
}
