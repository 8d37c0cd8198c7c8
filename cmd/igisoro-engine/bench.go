package main

import (
	"flag"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/igisoro/igisoro/ai"
	"github.com/igisoro/igisoro/game"
)

// benchGames are the games whose positions bench searches: a rule set and moves.
var benchGames = [][2]string{
	{"common", "12 9 11 10"},
}

// benchStride is the number of moves from one searched position to the next. It
// is odd, so that both players get a turn.
const benchStride = 3

// bench prints the nodes that fixed searches take. The count is the search's
// signature: it is the same on every machine, and changes only with the search.
func bench(flags *flag.FlagSet, args []string, out io.Writer) error {
	depth := flags.Int("depth", 13, "moves to look ahead")
	if _, err := parseFlags(flags, args, 0); err != nil {
		return err
	}
	if *depth < 1 {
		return fmt.Errorf("--depth must be 1 or more: %w", errUsage)
	}
	engine, began := ai.NewEngine(1), time.Now()
	var positions, nodes int64
	for _, record := range benchGames {
		g, err := game.Restore(record[0], game.Common().Start().String(), strings.Fields(record[1]))
		if err != nil {
			return err
		}
		for n := 0; n < g.Len(); n += benchStride {
			positions++
			nodes += finish(engine.Analyse(g.Prefix(n), ai.Limits{Depth: *depth})).Report().Nodes
		}
	}
	elapsed := time.Since(began)
	fmt.Fprintf(out, "positions %d depth %d\nnodes %d\ntime %d ms\nnps %.0f\n",
		positions, *depth, nodes, elapsed.Milliseconds(), float64(nodes)/elapsed.Seconds())
	return nil
}
