// Package board makes moves quickly, for searches. It covers the rule sets in
// which a move is only a pit, allocates nothing, and is held equal to the rule
// book, package game, by its tests.
//
// Pits are indexes here: 0 to 15 stand for the rule book's pits 1 to 16.
package board

import (
	"encoding/binary"
	"math/bits"

	"github.com/igisoro/igisoro/game"
)

const (
	rowPits  = game.Pits / 2
	eachByte = 0x0101010101010101
	highBits = 0x80 * eachByte
)

// side holds one player's pits, a byte each, lowest pit in the lowest byte.
// No pit holds over 64 seeds, so sums never carry from one byte to the next.
type side struct{ outer, inner uint64 }

func pack(s game.Side) side {
	return side{binary.LittleEndian.Uint64(s[:rowPits]), binary.LittleEndian.Uint64(s[rowPits:])}
}

func (s side) unpack() (pits game.Side) {
	binary.LittleEndian.PutUint64(pits[:rowPits], s.outer)
	binary.LittleEndian.PutUint64(pits[rowPits:], s.inner)
	return pits
}

func (s side) seeds(pit uint) uint {
	row := s.outer
	if pit >= rowPits {
		row = s.inner
	}
	return uint(uint8(row >> (pit * 8 & 63)))
}

func (s side) total() int { return int((s.outer + s.inner) * eachByte >> 56) }

func (s side) playable() uint16 {
	return uint16(gather(atLeast(2, s.outer)) | gather(atLeast(2, s.inner))<<rowPits)
}

// atLeast sets the high bit of each byte of row that is n or more.
func atLeast(n, row uint64) uint64 { return (row + (0x80-n)*eachByte) & highBits }

// gather packs the high bits of a word's eight bytes into one byte.
func gather(high uint64) uint64 { return high * 0x0002040810204081 >> 56 }

// Position is the board as the player to move sees it. It is comparable.
type Position struct {
	own, other side
	played     int
}

// From packs a valid position.
func From(p game.Position) Position {
	mover := p.Mover()
	return Position{pack(p.Sides[mover]), pack(p.Sides[mover.Opponent()]), p.Played}
}

// Game is the inverse of [From].
func (p *Position) Game() game.Position {
	g := game.Position{Played: p.played}
	g.Sides[g.Mover()], g.Sides[g.Mover().Opponent()] = p.own.unpack(), p.other.unpack()
	return g
}

// Played returns the number of moves played, both players' together. The game
// is over when it reaches [game.MaxMoves].
func (p *Position) Played() int { return p.played }

// Playable has bit i set if the mover's pit i holds two seeds or more. With
// none set, the mover has lost.
func (p *Position) Playable() uint16 { return p.own.playable() }

// OtherPlayable is [Position.Playable] for the player who is waiting.
func (p *Position) OtherPlayable() uint16 { return p.other.playable() }

// Over reports whether the game has ended, by either rule.
func (p *Position) Over() bool {
	return atLeast(2, p.own.outer|p.own.inner) == 0 || p.played >= game.MaxMoves
}

// Lead returns the mover's seeds less the opponent's.
func (p *Position) Lead() int { return 2*p.own.total() - game.TotalSeeds }

// Rows returns the four rows for an evaluation to read: a pit in each byte,
// the lowest-numbered pit in the lowest.
func (p *Position) Rows() (ownOuter, ownInner, otherOuter, otherInner uint64) {
	return p.own.outer, p.own.inner, p.other.outer, p.other.inner
}

// Hash mixes the seeds as the mover sees them, the same way on every platform.
// It leaves out the moves played, which matter in the opening and near the
// move limit.
func (p *Position) Hash() uint64 {
	a := mix(p.own.outer*0x9e3779b97f4a7c15 + bits.RotateLeft64(p.own.inner*0xd6e8feb86659fd93, 29))
	return mix(a + p.other.outer*0xa0761d6478bd642f + bits.RotateLeft64(p.other.inner*0xe7037ed1a0b428db, 29))
}

func mix(x uint64) uint64 {
	x = (x ^ x>>32) * 0xbf58476d1ce4e5b9
	return x ^ x>>29
}
