package ai

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/igisoro/igisoro/game"
)

// eatable returns by the rule book the inner pits of owner's that the opponent's
// next move could empty, and the most that it could eat.
func eatable(rules game.Rules, p game.Position, owner game.Player) (pits []game.Pit, most int) {
	if p.Mover() == owner {
		p.Played++
	}
	for _, outcome := range rules.Moves(p) {
		most = max(most, outcome.Eaten)
		for pit := game.Pit(9); pit.Valid(); pit++ {
			if outcome.After.Sides[owner].Seeds(pit) != p.Sides[owner].Seeds(pit) {
				pits = append(pits, pit)
			}
		}
	}
	slices.Sort(pits)
	return slices.Compact(pits), most
}

func TestDangerIsWhatTheOpponentCanEat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, owner := anyGame(t), game.Player(rapid.IntRange(0, 1).Draw(t, "owner"))
		rules, p := g.Rules(), g.Position()
		rules.OptionalCapture = false // or the rule book might list moves for minutes
		want, _ := eatable(rules, p, owner)
		if blind(rules, p) {
			want = nil
		}
		var got []game.Pit
		for _, threat := range Danger(rules, p, owner) {
			got = append(got, threat.Inner)
			if side := p.Sides[owner]; threat.Inner+threat.Outer != 17 || threat.Seeds != side.Seeds(threat.Inner)+side.Seeds(threat.Outer) {
				t.Errorf("%v: %+v is not a column", p, threat)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%v %v: got %v, want %v", rules, p, got, want)
		}
	})
}

func TestHintsGiveTrueReasons(t *testing.T) {
	rules, engine, given := game.Common(), NewEngine(1), map[Reason]bool{}
	for _, g := range samplePositions(rules, 14) {
		hint := engine.Hint(g)
		finish(hint, time.Hour)
		a, p, mover := hint.Advice(), g.Position(), g.Position().Mover()
		outcome := must(rules.Play(p, a.Move))
		dangerBefore, _ := eatable(rules, p, mover)
		dangerAfter, risk := eatable(rules, outcome.After, mover)
		_, gain := eatable(rules, outcome.After, mover.Opponent())
		soon := func() bool {
			value, _ := minimax(rules, outcome.After, min(2*a.Moves-2, 4))
			return a.Moves == 4 || a.Moves > 1 && value.loses()
		}
		given[a.Reason] = true
		if !map[Reason]bool{
			WinsNow:   outcome.After.Result() == game.WinFor(mover),
			WinsSoon:  a.Reason == WinsSoon && soon(),
			OnlyMove:  len(p.Sides[mover].Playable()) == 1,
			Eats:      a.Seeds > 0 && a.Seeds == outcome.Eaten,
			Saves:     slices.Contains(dangerBefore, a.Column.Inner) && !slices.Contains(dangerAfter, a.Column.Inner),
			Threatens: a.Seeds > 0 && a.Seeds == gain,
			Opens:     rules.InOpening(p),
			Safe:      risk == 0,
			HoldsOut:  risk > 0,
			BestLater: a.Seeds > 0 && a.Seeds == risk,
		}[a.Reason] {
			t.Errorf("%v: %+v is untrue", p, a)
		}
	}
	for reason := WinsNow; reason <= BestLater; reason++ {
		if !given[reason] {
			t.Errorf("reason %d was never given", reason)
		}
	}
}
