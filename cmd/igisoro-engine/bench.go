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
	{"common", "12 16 11 13 4 11 9 10 13 4 4 16 1 11 7 6 4 12 10 13 16 7"},
	{"common", "14 12 12 14 10 9 1 10 9 4 10 13 3 11 9 14 7"},
	{"common", "11 14 10 12 12 13 15 11 9 10 13 7 12 8 15 13 7 4 14 12 9 11"},
	{"capture=optional,reverse=on,together=on", "14 11 16 12 15r 4 9 14 16ppppxrpx 9 12 10 15frpx 13x 6xr"},
}

// benchStride is the number of moves from one searched position to the next. It
// is odd, so that both players get a turn.
const benchStride = 3

// bench prints the nodes that fixed searches take. The count is the search's
// signature: it is the same on every machine, and changes only with the search.
func bench(flags *flag.FlagSet, args []string, out io.Writer) error {
	depth := flags.Int("depth", 14, "moves to look ahead")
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
		limits := ai.Limits{Depth: *depth}
		if g.Rules().OptionalCapture { // its many moves would swamp the count
			limits.Depth = (*depth + 1) / 2
		}
		for n := 0; n < g.Len(); n += benchStride {
			positions++
			nodes += finish(engine.Analyse(g.Prefix(n), limits)).Report().Nodes
		}
	}
	elapsed := time.Since(began)
	fmt.Fprintf(out, "positions %d depth %d\nnodes %d\ntime %d ms\nnps %.0f\n",
		positions, *depth, nodes, elapsed.Milliseconds(), float64(nodes)/elapsed.Seconds())
	return nil
}
