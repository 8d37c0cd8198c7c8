package board

import (
	"math"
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

// BenchmarkPerft counts the same move sequences with the yardstick and with
// Perft, turn about, and reports each one's best speed, which other work on the
// machine disturbs least. Both play every move, the last included.
func BenchmarkPerft(b *testing.B) {
	const depth = 6
	for _, test := range []struct{ name, position string }{
		{"start", game.Common().Start().String()},
		{"middle", "1,2,1,2,0,0,0,5,3,1,3,1,0,4,0,1/2,4,6,0,1,3,0,2,6,1,1,4,4,1,3,2 45"},
		{"crowded", "2,4,0,4,0,3,1,1,0,1,6,1,7,0,1,1/0,4,2,4,0,2,1,1,4,4,0,0,6,1,2,1 9"},
	} {
		b.Run(test.name, func(b *testing.B) {
			g := must(game.ParsePosition(test.position))
			p := From(g)
			plain, fast := math.Inf(1), math.Inf(1)
			var want, got uint64
			for b.Loop() {
				began := time.Now()
				want = plainPerft(&g.Sides[g.Mover()], &g.Sides[g.Mover().Opponent()], g.Played, depth)
				between := time.Now()
				got = Common().Perft(&p, depth)
				plain, fast = min(plain, between.Sub(began).Seconds()), min(fast, time.Since(between).Seconds())
			}
			if got != want {
				b.Fatalf("Perft counts %d and the plain loop %d", got, want)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(got)/plain/1e6, "plain-M/s")
			b.ReportMetric(float64(got)/fast/1e6, "fast-M/s")
			b.ReportMetric(plain/fast, "ratio")
		})
	}
}
