package school

import (
	"cmp"
	"slices"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
)

// State is how a pairing stands.
type State string

// The states. Those from Bye on have one pupil and no game.
const (
	Waiting   State = "waiting"
	Playing   State = "playing"
	Decided   State = "won"
	Level     State = "drawn"
	CalledOff State = "called-off"

	Bye      State = "bye"      // the odd one out, who scores as for a win
	Busy     State = "busy"     // still in another game when the round was paired
	Unpaired State = "unpaired" // blocks left nobody to play
)

// The points for a game.
const (
	winPoints  = 2
	drawPoints = 1
)

// Pairing is two pupils' game in a round, or one pupil without one.
type Pairing struct {
	First, Second Person
	Paired        bool
	State         State
	Move          int // the one being played, from 1

	round    int
	firstWon bool
	away     [2]bool
}

// Late returns the one pupil whom a Waiting game still lacks, or nobody.
func (p Pairing) Late() Person {
	switch {
	case p.State != Waiting || p.away[0] == p.away[1]:
		return Person{}
	case p.away[0]:
		return p.First
	}
	return p.Second
}

// Winner returns who won a Decided game.
func (p Pairing) Winner() Person {
	if p.firstWon {
		return p.First
	}
	return p.Second
}

// Round is one round of a class.
type Round struct {
	Number   int
	Pairings []Pairing

	Games, Waiting, Finished int
}

// Rounds returns a class's rounds as they stand now, the latest first.
func (s School) Rounds(q store.Querier, c Class) ([]Round, error) {
	pairings, err := store.Collect(q, func(p *Pairing) []any {
		return []any{
			&p.round, &p.First.ID, &p.First.Name, &p.Second.ID, &p.Second.Name,
			&p.Paired, &p.Move, &p.firstWon, &p.away[0], &p.away[1], &p.State,
		}
	}, `
		SELECT round, COALESCE(a.id, 0), COALESCE(a.name, ''), COALESCE(b.id, 0), COALESCE(b.name, ''),
			g.id IS NOT NULL, COALESCE(move_count, 0) + 1, COALESCE(result, 0) = 1, COALESCE(first_away, 0) > 0, COALESCE(second_away, 0) > 0,
			CASE WHEN g.id IS NULL THEN no_game WHEN phase = 'waiting' THEN 'waiting' WHEN phase <> 'over' THEN 'playing'
				WHEN result = 0 THEN 'called-off' WHEN result = 3 THEN 'drawn' ELSE 'won' END
		FROM pairings p LEFT JOIN games g ON g.id = p.game_id
		LEFT JOIN `+members+` a ON a.id = p.first_id LEFT JOIN `+members+` b ON b.id = p.second_id
		WHERE p.class_id = $2 ORDER BY round DESC, p.id`, s.ID, c.ID)
	var rounds []Round
	for _, p := range pairings {
		if len(rounds) == 0 || rounds[len(rounds)-1].Number != p.round {
			rounds = append(rounds, Round{Number: p.round})
		}
		rounds[len(rounds)-1].add(p)
	}
	return rounds, err
}

func (r *Round) add(p Pairing) {
	r.Pairings = append(r.Pairings, p)
	if p.Paired {
		r.Games++
	}
	switch p.State {
	case Waiting:
		r.Waiting++
	case Decided, Level, CalledOff:
		r.Finished++
	}
}

// NextRound returns the number of the round that follows those from [School.Rounds].
func NextRound(rounds []Round) int {
	if len(rounds) == 0 {
		return 1
	}
	return rounds[0].Number + 1
}

// Standing is a pupil's line in the standings.
type Standing struct {
	Record
	Pupil  Person
	Place  int // shared by those with equal points
	Points int
	Byes   int

	firsts int           // games in which they moved first
	met    map[int64]int // games against each opponent
}

// Standings ranks the pupils by their points in the rounds, keeping their order
// among equals.
func Standings(pupils []Pupil, rounds []Round) []*Standing {
	table := make([]*Standing, len(pupils))
	byID := map[int64]*Standing{}
	for i, p := range pupils {
		table[i] = &Standing{Pupil: p.Person, met: map[int64]int{}}
		byID[p.ID] = table[i]
	}
	for _, round := range rounds {
		for _, p := range round.Pairings {
			if s := byID[p.First.ID]; s != nil {
				s.count(p, true, p.Second)
			}
			if s := byID[p.Second.ID]; s != nil {
				s.count(p, false, p.First)
			}
		}
	}
	slices.SortStableFunc(table, func(a, b *Standing) int { return cmp.Compare(b.Points, a.Points) })
	for i, s := range table {
		if s.Place = i + 1; i > 0 && s.Points == table[i-1].Points {
			s.Place = table[i-1].Place
		}
	}
	return table
}

func (s *Standing) count(p Pairing, first bool, opponent Person) {
	switch {
	case p.State == Bye:
		s.Byes++
	case p.State == Level:
		s.Drawn++
	case p.State == Decided && p.firstWon == first:
		s.Won++
	case p.State == Decided:
		s.Lost++
	}
	s.Points = winPoints*(s.Won+s.Byes) + drawPoints*s.Drawn
	if p.State == Decided || p.State == Level {
		s.met[opponent.ID]++
		if first {
			s.firsts++
		}
	}
}

// EndRound calls off the games of the class's rounds that haven't begun, which
// frees the pupils who were waiting. Games under way go on.
func (c Class) EndRound(tx *store.Tx) error {
	return forEach(tx, tx.CallOff, `SELECT g.id FROM pairings JOIN games g ON g.id = game_id WHERE class_id = $1 AND phase = 'waiting'`, c.ID)
}

// ClearRounds forgets the class's rounds. Its pupils keep their games.
func (c Class) ClearRounds(tx *store.Tx) error {
	if err := c.EndRound(tx); err != nil {
		return err
	}
	return exec(tx, `DELETE FROM pairings WHERE class_id = $1`, c.ID)
}
