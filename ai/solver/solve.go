package solver

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/igisoro/igisoro/ai/internal/board"
	"github.com/igisoro/igisoro/ai/internal/book"
	"github.com/igisoro/igisoro/ai/internal/prover"
	"github.com/igisoro/igisoro/game"
)

// A line's searches are allowed these many expansions, growing each time.
const (
	firstBudget = 1 << 10
	growth      = 4
	lastBudget  = 1 << 24 // about 2 GB of tree
)

// reportEvery is the least work between two lines of progress.
const reportEvery = 2_000_000

// Why [Solve] finds no proof.
var (
	ErrNoWin      = errors.New("the player to move cannot force a win")
	ErrOutOfReach = errors.New("a proof, if there is one, is beyond the largest search")
)

// Solve returns a proof that the mover of start wins. It lays out the first
// moves, picks the attacker's that look cheapest to prove, searches the lines
// that they leave open, and picks again, with longer searches each time.
//
// Every finished search is added to the journal, a file that Solve creates if
// need be. A later call with the same journal goes on from there.
func Solve(ctx context.Context, start game.Position, journalPath string, o Options) ([]game.Pit, error) {
	p, err := unfinished(start)
	if err != nil {
		return nil, err
	}
	journal, err := openJournal(journalPath)
	if err != nil {
		return nil, err
	}
	defer journal.file.Close()

	root := layOut(p, openingRounds, map[board.Position]*line{})
	spent, reported := 0, 0
	for root.toWin() != prover.Won {
		if root.toWin() == prover.Hopeless {
			return nil, ErrNoWin
		}
		needed := root.needed(nil)
		open := slices.DeleteFunc(slices.Clone(needed), func(l *line) bool { return l.cost == prover.Won })
		if spent > reported+max(reported/20, reportEvery) {
			o.report("%d million positions expanded; %d of the %d lines needed are proved", spent/1e6, len(needed)-len(open), len(needed))
			reported = spent
		}
		if err := deepen(ctx, open, journal, o); err != nil {
			return nil, err
		}
		for _, l := range open {
			spent += l.work
		}
	}
	o.report("proved with %d positions expanded", spent)
	return numbered(root.appendProof(nil)), nil
}

// deepen gives each line a longer search than its last.
func deepen(ctx context.Context, lines []*line, journal *journal, o Options) error {
	if slices.ContainsFunc(lines, func(l *line) bool { return l.budget >= lastBudget }) {
		return ErrOutOfReach
	}
	failures := make([]error, len(lines))
	err := o.each(ctx, book.Book{}, len(lines), func(player *book.Player, i int) {
		l := lines[i]
		if budget := max(firstBudget, l.budget*growth); !journal.recall(l, budget) {
			if l.search(player.Prover, budget); ctx.Err() == nil {
				failures[i] = journal.record(l)
			}
		}
	})
	return cmp.Or(append(failures, err)...)
}
