package ai

import (
	"slices"
	"testing"
	"time"

	"github.com/igisoro/igisoro/game"
)

// frameSlice is what the board scene gives the search in each frame.
const frameSlice = 3500 * time.Microsecond

// samplePositions returns every unfinished position of a few games.
func samplePositions(rules game.Rules, games int) (all []*game.Game) {
	engine := NewEngine(1)
	for range games {
		g := playOut(engine, game.New(rules), Hard, Hard)
		for n := range g.Len() {
			all = append(all, g.Prefix(n))
		}
	}
	return all
}

func percentile(values []float64, percent int) float64 {
	slices.Sort(values)
	return values[(len(values)-1)*percent/100]
}

// BenchmarkAnswer plays in frame-sized slices. A move takes as many frames as it
// takes slices.
func BenchmarkAnswer(b *testing.B) {
	common, traditional := samplePositions(game.Common(), 6), samplePositions(game.Traditional(), 6)
	worst := slices.Repeat([]*game.Game{crowdedGame(game.Traditional())}, 10)
	for _, c := range []struct {
		name      string
		level     Level
		positions []*game.Game
	}{
		{"Master/common", Master, common},
		{"Master/traditional", Master, traditional},
		{"Master/crowded", Master, worst},
		{"Champion/common", Champion, common[:40]},
		{"Champion/crowded", Champion, worst[:2]},
	} {
		b.Run(c.name, func(b *testing.B) {
			var lengths, counts, sizes []float64
			var nodes int64
			for engine := NewEngine(1); b.Loop(); {
				for _, g := range c.positions {
					search, first := engine.Think(g, c.level), len(lengths)
					for done := false; !done; {
						began := time.Now()
						done = search.Run(frameSlice)
						lengths = append(lengths, time.Since(began).Seconds()*1000)
					}
					counts, nodes = append(counts, float64(len(lengths)-first)), nodes+search.nodes
					sizes = append(sizes, float64(search.nodes)/1000)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(nodes)/b.Elapsed().Seconds()/1e6, "Mnodes/s")
			b.ReportMetric(percentile(sizes, 95), "knodes-p95")
			b.ReportMetric(percentile(lengths, 50), "slice-ms-p50")
			b.ReportMetric(percentile(lengths, 99), "slice-ms-p99")
			b.ReportMetric(percentile(counts, 50), "frames-p50")
			b.ReportMetric(percentile(counts, 95), "frames-p95")
		})
	}
}

// BenchmarkInOneFrame times the calls that are not sliced.
func BenchmarkInOneFrame(b *testing.B) {
	p := must(game.ParsePosition(crowded))
	b.Run("Danger/crowded", func(b *testing.B) {
		for b.Loop() {
			Danger(game.Traditional(), p, game.Second)
		}
	})
	b.Run("Arrange", func(b *testing.B) {
		for seed := uint64(0); b.Loop(); seed++ {
			Arrange(Champion, seed)
		}
	})
}
