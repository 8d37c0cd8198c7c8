package school

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"
)

// TestTournaments plays five rounds with random results in classes of a usual
// size, with a few blocks.
func TestTournaments(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pupils := make([]Pupil, rapid.IntRange(16, 61).Draw(t, "pupils"))
		for i := range pupils {
			pupils[i].ID = int64(i + 1)
		}
		apart := blocks{{1, 2}: true, {3, 1}: true, {4, 5}: true}
		results := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "results"), 0))
		var rounds []Round
		for range 5 {
			var round Round
			seen := map[*Standing]bool{}
			for _, pair := range match(Standings(pupils, rounds), apart) {
				first, second := pair[0], pair[1]
				seen[first], seen[second] = true, true
				switch {
				case second == nil && first.Byes == 0:
					round.add(Pairing{First: first.Pupil, State: Bye})
				case second == nil || apart.has(first, second) || first.met[second.Pupil.ID] > 0 || first.firsts > second.firsts:
					t.Fatalf("round %d pairs %+v with %+v", len(rounds)+1, first, second)
				default:
					state := []State{Level, Decided, Decided, Decided}[results.IntN(4)]
					round.add(Pairing{First: first.Pupil, Second: second.Pupil, State: state, firstWon: results.IntN(2) == 0})
				}
			}
			if delete(seen, nil); len(seen) != len(pupils) || len(round.Pairings) != (len(pupils)+1)/2 {
				t.Fatalf("%d of %d pupils are in %d pairings", len(seen), len(pupils), len(round.Pairings))
			}
			rounds = append(rounds, round)
		}
		total := 0
		for _, s := range Standings(pupils, rounds) {
			total += s.Points
		}
		if want := winPoints * len(rounds) * len(rounds[0].Pairings); total != want {
			t.Fatalf("%d points were given, not %d", total, want)
		}
	})
}

func TestWinnersMeetWinners(t *testing.T) {
	var players []*Standing
	for i := range 40 {
		players = append(players, &Standing{Pupil: Person{ID: int64(i)}, Points: i % 2 * winPoints})
	}
	for _, pair := range match(players, nil) {
		if pair[0].Points != pair[1].Points {
			t.Errorf("%d points meet %d", pair[0].Points, pair[1].Points)
		}
	}
}
