package board

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/igisoro/igisoro/game"
)

// plainPlay is the yardstick: the common rules, a seed at a time, on arrays.
func plainPlay(own, other *game.Side, pit int, mayEat bool) {
	at, hand := pit, own[pit]
	own[pit] = 0
	for laps := 1; ; laps++ {
		for ; hand > 0; hand-- {
			at = (at + 1) & 15
			own[at]++
		}
		switch {
		case own[at] == 1 || laps == game.MaxLaps:
			return
		case mayEat && at >= 8 && other[23-at] > 0 && other[at-8] > 0:
			hand = other[23-at] + other[at-8]
			other[23-at], other[at-8], at = 0, 0, pit
		default:
			hand, own[at] = own[at], 0
		}
	}
}

func plainPerft(own, other *game.Side, played, depth int) (nodes uint64) {
	for pit, seeds := range own {
		if seeds < 2 {
			continue
		}
		sown, eaten := *own, *other
		plainPlay(&sown, &eaten, pit, played >= 4)
		if depth == 1 {
			nodes++
		} else {
			nodes += plainPerft(&eaten, &sown, played+1, depth-1)
		}
	}
	return nodes
}

// singlyPerft is Perft with one Play after another in place of Expand.
func singlyPerft(r Rules, p *Position, depth int) (nodes uint64) {
	for pits := p.Playable(); pits != 0; pits &= pits - 1 {
		var next Position
		r.Play(p, bits.TrailingZeros16(pits), &next)
		if depth == 1 {
			nodes++
		} else {
			nodes += singlyPerft(r, &next, depth-1)
		}
	}
	return nodes
}

// sampleGames returns the positions of some random games.
func sampleGames() (positions []game.Position) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 10 {
		for p := game.Common().Start(); p.Result() == game.Unfinished && p.Played < 60; {
			positions = append(positions, p)
			pits := p.Sides[p.Mover()].Playable()
			p = must(game.Common().Play(p, game.Move{Pit: pits[random.IntN(len(pits))]})).After
		}
	}
	return positions
}

// BenchmarkPerft counts the same move sequences in three ways, each of which
// plays every move, the last included. It adds up each position's best time, so
// that other work on the machine matters little, and reports millions of
// sequences a second.
func BenchmarkPerft(b *testing.B) {
	const depth = 4
	ways := []func(game.Position) uint64{
		func(g game.Position) uint64 {
			return plainPerft(&g.Sides[g.Mover()], &g.Sides[g.Mover().Opponent()], g.Played, depth)
		},
		func(g game.Position) uint64 { return singlyPerft(Common(), new(From(g)), depth) },
		func(g game.Position) uint64 { return Common().Perft(new(From(g)), depth) },
	}
	positions := sampleGames()
	best := slices.Repeat([]time.Duration{time.Hour}, len(ways)*len(positions))
	nodes := make([]uint64, len(ways))
	for b.Loop() {
		clear(nodes)
		for i := range best {
			way, began := i/len(positions), time.Now()
			nodes[way] += ways[way](positions[i%len(positions)])
			best[i] = min(best[i], time.Since(began))
		}
	}
	if slices.Min(nodes) != slices.Max(nodes) {
		b.Fatalf("the counts differ: %v", nodes)
	}
	seconds := make([]float64, len(ways))
	for i, took := range best {
		seconds[i/len(positions)] += took.Seconds()
	}
	for way, name := range []string{"plain", "Play", "Expand"} {
		b.ReportMetric(float64(nodes[way])/seconds[way]/1e6, name+"-M/s")
	}
	b.ReportMetric(seconds[0]/seconds[2], "ratio")
	b.ReportMetric(0, "ns/op")
}
