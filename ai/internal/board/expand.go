package board

import (
	"math/bits"

	"github.com/igisoro/igisoro/game"
)

// Children holds the position after each playable pit, at that pit's index.
// The other entries are meaningless.
type Children [game.Pits]Position

// A sowing is a move under way, in one word: from the top, four bits for the
// pit it began in, twelve for its next lap's index in laps, and sixteen for the
// pits in which it can still eat.
type sowing = uint32

const (
	beganShift = 28
	lapShift   = 16
	lapField   = (2*lapTable - 1) << lapShift
)

// spared[m] masks out of the opponent's side the columns that face the mover's
// inner pits in m.
var spared = func() (masks [1 << rowPits]side) {
	for m := range masks {
		var columns uint64
		for column := range rowPits {
			columns |= uint64(m>>column&1) * 0xff << (8 * column)
		}
		masks[m] = side{^columns, ^bits.ReverseBytes64(columns)}
	}
	return masks
}()

// Expand plays every playable pit of an unfinished position and returns
// [Position.Playable]. It is the quicker way when most moves will be needed.
// p must not be one of next's entries.
//
// No processor can predict when a turn will end or eat. So the moves take turns
// in a queue, a lap each, and those two decisions are arithmetic, not branches.
func (r Rules) Expand(p *Position, next *Children) uint16 {
	if r.resowLast {
		return r.expandSingly(p, next)
	}
	var (
		queue      [game.Pits]sowing
		eaten      [game.Pits]uint8 // the columns that each move has emptied
		head, tail uint
	)
	playable, prey := p.Playable(), sowing(r.prey(p))
	for pits := playable; pits != 0; pits &= pits - 1 {
		pit := uint(bits.TrailingZeros16(pits)) % game.Pits
		next[pit].other = p.own
		queue[tail%game.Pits] = sowing(pit<<beganShift|(p.own.seeds(pit)*game.Pits+pit)<<lapShift) | prey
		tail++
	}
	meals := p.other.outer + bits.ReverseBytes64(p.other.inner)
	for ; head != tail; head++ {
		if head == game.MaxLaps { // a move may be endless, and its own laps must be counted
			return r.expandSingly(p, next)
		}
		s := queue[head%game.Pits]
		began, index := s>>beganShift, s&lapField>>lapShift
		own, lap := &next[began].other, &laps[index]
		after := side{own.outer + lap.outer, own.inner + lap.inner}
		*own, eaten[began] = after, uint8((s^prey)>>rowPits)

		at := uint(index+index/game.Pits) % game.Pits
		landed, meal := after.seeds(at), sowing(uint8(meals>>(at*8&63)))
		s &^= lapField
		then, eat := s|sowing(landed*game.Pits+at)<<lapShift, s&^(1<<at)|(lapTable+meal*game.Pits+began)<<lapShift
		if s>>at&1 != 0 {
			then = eat
		}
		queue[tail%game.Pits] = then
		tail += (landed + 126) / 128 // 1 unless the pit was empty
	}
	for pits := playable; pits != 0; pits &= pits - 1 {
		pit := uint(bits.TrailingZeros16(pits)) % game.Pits
		mask := &spared[eaten[pit]]
		next[pit].own, next[pit].played = side{p.other.outer & mask.outer, p.other.inner & mask.inner}, p.played+1
	}
	return playable
}

func (r Rules) expandSingly(p *Position, next *Children) uint16 {
	playable := p.Playable()
	for pits := playable; pits != 0; pits &= pits - 1 {
		pit := bits.TrailingZeros16(pits)
		r.Play(p, pit, &next[pit%game.Pits])
	}
	return playable
}
