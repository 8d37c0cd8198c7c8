package prover

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/igisoro/igisoro/ai/internal/board"
	"github.com/igisoro/igisoro/game"
)

// after returns the position that the pits lead to from the start.
func after(t testing.TB, pits ...game.Pit) board.Position {
	t.Helper()
	g := game.New(game.Common())
	for _, pit := range pits {
		if err := g.Play(game.Move{Pit: pit}); err != nil {
			t.Fatal(err)
		}
	}
	return board.From(g.Position())
}

// midGame returns an unfinished position from a random game.
func midGame(t *rapid.T, rules game.Rules) game.Position {
	p := rules.Start()
	for range rapid.IntRange(4, 40).Draw(t, "moves") {
		pit := rapid.SampledFrom(p.Sides[p.Mover()].Playable()).Draw(t, "pit")
		out, _ := rules.Play(p, game.Move{Pit: pit})
		if out.After.Result() != game.Unfinished {
			break
		}
		p = out.After
	}
	return p
}

// forces reports whether winner can force a win from p, trying every move.
func forces(rules game.Rules, p game.Position, winner game.Player) bool {
	if p.Result() != game.Unfinished {
		return p.Result() == game.WinFor(winner)
	}
	attacking := p.Mover() == winner
	for _, out := range rules.Moves(p) {
		if forces(rules, out.After, winner) == attacking {
			return attacking
		}
	}
	return !attacking
}

// follow plays a proof by the rule book, and returns what is left of it.
func follow(t *rapid.T, rules game.Rules, p game.Position, winner game.Player, proof []uint8) []uint8 {
	switch {
	case p.Result() == game.WinFor(winner):
		return proof
	case p.Result() != game.Unfinished:
		t.Fatalf("the proof reaches %v, which is not won", p)
	case p.Mover() == winner:
		out, err := rules.Play(p, game.Move{Pit: game.Pit(proof[0]) + 1})
		if err != nil {
			t.Fatal(err)
		}
		return follow(t, rules, out.After, winner, proof[1:])
	}
	for _, out := range rules.Moves(p) {
		proof = follow(t, rules, out.After, winner, proof)
	}
	return proof
}

func TestWinsAreReal(t *testing.T) {
	wins := 0
	rapid.Check(t, func(t *rapid.T) {
		rules := game.Rules{ResowLast: rapid.Bool().Draw(t, "resowLast")}
		fast, _ := board.RulesOf(rules)
		g := midGame(t, rules)
		s, p := New(fast), board.From(g)
		if result := s.Prove(&p, 2000); result.Cost == Won {
			wins++
			proof := s.Proof()
			if rest := follow(t, rules, g, g.Mover(), proof); len(rest) > 0 || int(proof[0]) != result.Pit {
				t.Fatalf("%v: pit %d, proof %v, of which %v is left over", g, result.Pit, proof, rest)
			}
		}
	})
	if wins == 0 {
		t.Error("no win was found")
	}
}

func TestSettlesTheLastMovesBeforeTheLimit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := midGame(t, game.Common())
		g.Played = game.MaxMoves - 2*rapid.IntRange(1, 2).Draw(t, "rounds") + g.Played%2
		want, p := Hopeless, board.From(g)
		if forces(game.Common(), g, g.Mover()) {
			want = Won
		}
		if got := New(board.Common()).Prove(&p, 100_000); got.Cost != want {
			t.Fatalf("%v: got %+v, want cost %d", g, got, want)
		}
	})
}

func TestPausingChangesNothingUnlessItGivesUp(t *testing.T) {
	const budget = 5000
	s, p := New(board.Common()), after(t, 12, 15, 11, 13)
	want := s.Prove(&p, budget)
	if want.Work < budget || want.Work > budget+game.Pits {
		t.Fatalf("a budget of %d gave %+v", budget, want)
	}
	s.Pause = func() bool { return true }
	if got := s.Prove(&p, budget); got != want {
		t.Errorf("got %+v with pauses, %+v without", got, want)
	}
	s.Pause = func() bool { return false }
	if got := s.Prove(&p, budget); got.Work > pauseEvery+game.Pits || got.Cost == Won {
		t.Errorf("got %+v after giving up", got)
	}
}

func BenchmarkProve(b *testing.B) {
	s, p, work := New(board.Common()), after(b, 12, 15, 11, 13), 0
	for b.Loop() {
		work += s.Prove(&p, 20_000).Work
	}
	b.ReportMetric(float64(work)/b.Elapsed().Seconds(), "expansions/s")
}
