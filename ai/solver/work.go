package solver

import (
	"context"
	"fmt"
	"io"
	"iter"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/igisoro/igisoro/ai/internal/board"
	"github.com/igisoro/igisoro/ai/internal/book"
	"github.com/igisoro/igisoro/game"
)

var rules = board.Common()

// maxThreads is more than there are lines to share out at most times.
const maxThreads = 64

// Options says how long work is run. The zero value is silent and uses every core.
type Options struct {
	Threads  int
	Progress io.Writer // gets a line now and then
}

func (o Options) report(format string, args ...any) {
	if o.Progress != nil {
		fmt.Fprintf(o.Progress, format+"\n", args...)
	}
}

// crew is a player, with its finishing search, for each thread.
type crew []*book.Player

func (o Options) hire(b book.Book) crew {
	threads := o.Threads
	if threads <= 0 {
		threads = runtime.GOMAXPROCS(0)
	}
	c := make(crew, min(threads, maxThreads))
	for i := range c {
		c[i] = book.NewPlayer(b)
	}
	return c
}

// each shares out the calls of do for 0 to n-1. Once ctx is cancelled, searches
// give up and their results mean nothing.
func (c crew) each(ctx context.Context, n int, do func(player *book.Player, i int)) error {
	var (
		group sync.WaitGroup
		taken atomic.Int64
	)
	for _, player := range c[:min(len(c), n)] {
		player.Pause = func() bool { return ctx.Err() == nil }
		group.Go(func() {
			for i := int(taken.Add(1)); i <= n && ctx.Err() == nil; i = int(taken.Add(1)) {
				do(player, i-1)
			}
		})
	}
	group.Wait()
	return ctx.Err()
}

// moves yields each playable pit of p, in order, with the position after it.
func moves(p board.Position) iter.Seq2[uint8, board.Position] {
	return func(yield func(uint8, board.Position) bool) {
		for pit := range game.Pits {
			if !p.Over() && p.Playable()>>pit&1 != 0 && !yield(uint8(pit), after(p, uint8(pit))) {
				return
			}
		}
	}
}

func after(p board.Position, pit uint8) board.Position {
	rules.Play(&p, int(pit), &p)
	return p
}

// numbered turns package board's pits into the rule book's.
func numbered(proof []uint8) []game.Pit {
	pits := make([]game.Pit, len(proof))
	for i, pit := range proof {
		pits[i] = game.Pit(pit) + 1
	}
	return pits
}

// unfinished packs start if there is a move to play in it.
func unfinished(start game.Position) (board.Position, error) {
	if err := start.Validate(); err != nil {
		return board.Position{}, err
	}
	if start.Result() != game.Unfinished {
		return board.Position{}, game.ErrGameOver
	}
	return board.From(start), nil
}

// defences yields the unfinished positions that can follow pit and a reply.
func defences(p board.Position, pit uint8) iter.Seq[board.Position] {
	return func(yield func(board.Position) bool) {
		for _, next := range moves(after(p, pit)) {
			if !next.Over() && !yield(next) {
				return
			}
		}
	}
}
