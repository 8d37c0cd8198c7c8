package prover

import (
	"errors"
	"math/bits"
	"strings"
	"sync"

	"github.com/igisoro/igisoro/ai/internal/board"
	"github.com/igisoro/igisoro/assets/book"
	"github.com/igisoro/igisoro/game"
)

// A price is a power of two, whose exponent is counted in eighths.
const (
	eighths     = 8
	maxExponent = 24 * eighths
)

// Where each table starts among the weights. The first five have a row for
// every four seeds that the defender holds, and the columns' one for every
// eight. Counts beyond the last row or entry share it.
const (
	maxSeeds = 47
	rowWidth = 32
	rows     = (maxSeeds/4 + 1) * rowWidth

	bySeeds          = 0
	byDefenderMoves  = bySeeds + rows
	byAttackerMoves  = byDefenderMoves + rows
	byDefenderAtRisk = byAttackerMoves + rows
	byAttackerAtRisk = byDefenderAtRisk + rows
	byColumn         = byAttackerAtRisk + rows

	columnStages = 4
	columnWidth  = 8 * 8 // 0 to 7 seeds in each of a column's two pits
	weightCount  = byColumn + columnStages*game.Pits*columnWidth
)

const (
	eachByte = 0x0101010101010101
	highBits = 0x80 * eachByte
)

// Weights guess the size of the proof that the player to move loses. Each
// feature of a position picks one weight, and their sum is the exponent.
type Weights [weightCount]int8

const weightsHeader = "igisoro-weights 1\n"

// Shipped returns the weights that are built into the program.
var Shipped = sync.OnceValue(func() *Weights {
	w, err := ParseWeights(book.Weights)
	if err != nil {
		panic(err)
	}
	return w
})

// ParseWeights reads weights as [Weights.Bytes] writes them.
func ParseWeights(file string) (*Weights, error) {
	body, ok := strings.CutPrefix(file, weightsHeader)
	if !ok || len(body) != weightCount {
		return nil, errors.New("not a whole weights file of version 1")
	}
	w := new(Weights)
	for i := range w {
		w[i] = int8(body[i])
	}
	return w, nil
}

// Bytes returns a header line and a signed byte for each weight.
func (w *Weights) Bytes() []byte {
	file := []byte(weightsHeader)
	for _, weight := range w {
		file = append(file, byte(weight))
	}
	return file
}

// Price guesses the cost of proving that the mover of p loses.
func (w *Weights) Price(p *board.Position) Cost {
	var f features
	exponent := f.read(p)
	for _, i := range &f {
		exponent += int(w[i])
	}
	exponent = min(max(exponent, 0), maxExponent)
	return Cost(eighths+exponent%eighths) << (exponent / eighths) / eighths
}

// features are the indexes of the weights that a position picks.
type features [5 + game.Pits]uint16

// read fills f for p, in which the defender moves, and returns the exponent
// that the weights correct: each seed makes a proof about 1.4 times larger.
func (f *features) read(p *board.Position) (exponent int) {
	ownOuter, ownInner, otherOuter, otherInner := p.Rows()
	ownInner, otherInner = bits.ReverseBytes64(ownInner), bits.ReverseBytes64(otherInner)
	seeds := min((p.Lead()+game.TotalSeeds)/2, maxSeeds)

	row := seeds / 4 * rowWidth
	f[0] = uint16(bySeeds + seeds)
	f[1] = uint16(byDefenderMoves + row + bits.OnesCount16(p.Playable()))
	f[2] = uint16(byAttackerMoves + row + bits.OnesCount16(p.OtherPlayable()))
	f[3] = uint16(byDefenderAtRisk + row + min(atRisk(ownOuter, ownInner)/2, rowWidth-1))
	f[4] = uint16(byAttackerAtRisk + row + min(atRisk(otherOuter, otherInner)/2, rowWidth-1))

	table := uint16(byColumn + min(seeds/8, columnStages-1)*game.Pits*columnWidth)
	own, other := upTo7(ownOuter)<<3|upTo7(ownInner), upTo7(otherOuter)<<3|upTo7(otherInner)
	for i := 5; i < len(f); i += 2 {
		f[i], f[i+1] = table+uint16(uint8(own)), table+columnWidth+uint16(uint8(other))
		table, own, other = table+2*columnWidth, own>>8, other>>8
	}
	return seeds * eighths / 2
}

// atRisk counts the seeds in the columns that could be eaten: those with both
// pits occupied. The two rows must be in the same order.
func atRisk(outer, inner uint64) int {
	both := (outer + 0x7f*eachByte) & (inner + 0x7f*eachByte) & highBits
	return int((outer + inner) & (both >> 7 * 0xff) * eachByte >> 56)
}

// upTo7 lowers each byte of row that is over 7 to 7.
func upTo7(row uint64) uint64 {
	over := (row + (0x80-8)*eachByte) & highBits
	return (row | over>>7*7) & (7 * eachByte)
}
