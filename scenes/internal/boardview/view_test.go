package boardview

import (
	"math/rand/v2"
	"testing"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/paint"
)

func TestFacingPitsShareAColumn(t *testing.T) {
	v := New(game.Common().Start(), game.Second)
	for s := range v.Spots() {
		column, row := s.Cell(v.Near)
		if SpotAt(column, row, v.Near) != s {
			t.Errorf("%v is not at its own cell", s)
		}
		if s.Pit.Inner() {
			inner, outer := s.Across()
			innerColumn, _ := inner.Cell(v.Near)
			if outerColumn, _ := outer.Cell(v.Near); innerColumn != column || outerColumn != column {
				t.Errorf("%v faces columns %d and %d from %d", s, innerColumn, outerColumn, column)
			}
		}
	}
}

func TestBowlsAreFortyPixelsAcrossOnASmallPhone(t *testing.T) {
	if g := fit(paint.Rect{W: 356, H: 245}); 2*g.radius < 40 {
		t.Errorf("a bowl is %v across", 2*g.radius)
	}
}

func TestAnimationKeepsEverySeedAndEndsOnThePosition(t *testing.T) {
	random, rules := rand.New(rand.NewPCG(3, 4)), game.Traditional()
	p := rules.Start()
	v := New(p, game.First)
	for p.Result() == game.Unfinished {
		var move game.Move
		for move = range rules.Moves(p) {
			if random.IntN(4) == 0 {
				break
			}
		}
		var steps []game.Step
		outcome, _ := rules.Trace(p, move, func(step game.Step) { steps = append(steps, step) })
		v.Sow(p.Mover(), steps, 1.8)
		shown, took := 0, float32(0)
		for v.Sowing() {
			seconds := random.Float32() / 4
			took += seconds
			v.Update(seconds, func([]game.Step) { shown++ })
			if total := v.Total(game.First) + v.Total(game.Second); total != game.TotalSeeds {
				t.Fatalf("%v, move %v: %d seeds are shown", p, move, total)
			}
		}
		if p = outcome.After; shown != len(steps) || took > longestMove+0.25 {
			t.Fatalf("move %v showed %d of %d steps in %v s", move, shown, len(steps), took)
		}
		for s := range v.Spots() {
			if v.Seeds(s) != p.Sides[s.Player].Seeds(s.Pit) {
				t.Fatalf("%v shows %d seeds in %v", s, v.Seeds(s), p)
			}
		}
	}
}
