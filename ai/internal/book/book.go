// Package book plays the solution of the common rules. The book holds only the
// moves that a short proof search cannot find again; a [Player] joins the two.
package book

import (
	"errors"
	"slices"
	"sort"
	"strings"

	"github.com/igisoro/igisoro/ai/internal/board"
	assets "github.com/igisoro/igisoro/assets/book"
	"github.com/igisoro/igisoro/game"
)

// After the header come records in ascending order, each a big-endian number:
// 35 bits of the position's key, a bit for a proved move, four for the pit.
const (
	header     = "igisoro-book 1\n"
	recordSize = 5
	provedBit  = game.Pits
	entryBits  = 5
)

// Entry is a move to play.
type Entry struct {
	Pit    int  // from 0, as in package board
	Proved bool // the move wins by force; if not, it is only the toughest defence found
}

// Book maps positions under the common rules to moves. It is read in place.
type Book struct{ records string }

// Shipped returns the book that is built into the program.
func Shipped() Book {
	b, err := Parse(assets.Moves)
	if err != nil {
		panic(err)
	}
	return b
}

// Parse reads a book as [Encode] writes it.
func Parse(file string) (Book, error) {
	records, ok := strings.CutPrefix(file, header)
	if !ok || len(records)%recordSize != 0 {
		return Book{}, errors.New("not a whole book file of version 1")
	}
	return Book{records}, nil
}

// Encode returns the file of a book.
func Encode(entries map[board.Position]Entry) []byte {
	var records []uint64
	for p, entry := range entries {
		record := key(&p)<<entryBits | uint64(entry.Pit)
		if entry.Proved {
			record |= provedBit
		}
		records = append(records, record)
	}
	slices.Sort(records)
	file := []byte(header)
	for _, record := range records {
		for i := recordSize - 1; i >= 0; i-- {
			file = append(file, byte(record>>(8*i)))
		}
	}
	return file
}

// Len returns the number of positions in the book.
func (b Book) Len() int { return len(b.records) / recordSize }

// Lookup returns the book's move in p, which is always playable. Keys are
// short, so a few positions in ten million that are not in the book get another's move.
func (b Book) Lookup(p *board.Position) (Entry, bool) {
	want := key(p)
	i := sort.Search(b.Len(), func(i int) bool { return b.record(i)>>entryBits >= want })
	if i == b.Len() {
		return Entry{}, false
	}
	record := b.record(i)
	entry := Entry{Pit: int(record % game.Pits), Proved: record&provedBit != 0}
	if record>>entryBits != want || p.Playable()>>entry.Pit&1 == 0 {
		return Entry{}, false
	}
	return entry, true
}

func (b Book) record(i int) (record uint64) {
	for j := range recordSize {
		record = record<<8 | uint64(b.records[i*recordSize+j])
	}
	return record
}

// key includes the moves played, on which the opening and the move limit depend.
func key(p *board.Position) uint64 {
	return (p.Hash() + uint64(p.Played())*0x9e3779b97f4a7c15) >> (64 - 8*recordSize + entryBits)
}
