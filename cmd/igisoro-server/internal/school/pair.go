package school

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/wire"
)

// PairRound ends the last round and starts a game for every two pupils who are
// present and free. It does nothing unless number is the class's next round, so
// a double click pairs one.
func (s School) PairRound(tx *store.Tx, c Class, number int, absent []int64) error {
	rounds, err := s.Rounds(tx, c)
	if err != nil || number != NextRound(rounds) {
		return err
	}
	if err := c.EndRound(tx); err != nil {
		return err
	}
	pupils, err := s.Pupils(tx, c)
	if err != nil {
		return err
	}
	apart, err := c.blocks(tx)
	if err != nil {
		return err
	}
	idle := map[State][]*Standing{}
	var free []*Standing
	for _, standing := range Standings(pupils, rounds) {
		playing, err := store.UnfinishedGame(tx, standing.Pupil.ID)
		switch {
		case err != nil:
			return err
		case slices.Contains(absent, standing.Pupil.ID):
		case playing != 0:
			idle[Busy] = append(idle[Busy], standing)
		default:
			free = append(free, standing)
		}
	}

	games := 0
	for _, pair := range match(free, apart) {
		first, second := pair[0], pair[1]
		switch {
		case second == nil:
			idle[Bye] = append(idle[Bye], first)
		case apart.has(first, second):
			idle[Unpaired] = append(idle[Unpaired], first, second)
		default:
			if err := c.startGame(tx, number, first.Pupil, second.Pupil); err != nil {
				return err
			}
			games++
		}
	}
	if games == 0 {
		return ErrNobodyToPair
	}
	for _, why := range []State{Bye, Busy, Unpaired} {
		for _, standing := range idle[why] {
			if err := c.savePairing(tx, number, standing.Pupil.ID, nil, nil, why); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c Class) startGame(tx *store.Tx, round int, first, second Person) error {
	id, err := tx.StartGame(wire.Class, game.Common(), first.ID, second.ID)
	if err != nil {
		return err
	}
	return c.savePairing(tx, round, first.ID, &second.ID, &id, "")
}

func (c Class) savePairing(tx *store.Tx, round int, first int64, second, gameID *int64, noGame State) error {
	id, err := tx.NewID()
	if err != nil {
		return err
	}
	return exec(tx, `INSERT INTO pairings (id, class_id, round, first_id, second_id, game_id, no_game) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		id, c.ID, round, first, second, gameID, string(noGame))
}

// blocks holds the pairs of accounts in which the first has blocked the second.
type blocks map[[2]int64]bool

func (b blocks) has(x, y *Standing) bool {
	return b[[2]int64{x.Pupil.ID, y.Pupil.ID}] || b[[2]int64{y.Pupil.ID, x.Pupil.ID}]
}

func (c Class) blocks(q store.Querier) (blocks, error) {
	pairs, err := store.Collect(q, func(pair *[2]int64) []any { return []any{&pair[0], &pair[1]} },
		`SELECT account_id, blocked_id FROM blocks JOIN pupils USING (account_id) WHERE class_id = $1`, c.ID)
	apart := blocks{}
	for _, pair := range pairs {
		apart[pair] = true
	}
	return apart, err
}

// cost says how poor a pair is. A block outweighs any number of repeats, and a
// repeat any gap in points. A nil y is the bye, which goes to a low score.
func cost(x, y *Standing, apart blocks) int64 {
	const repeat, blocked = 1 << 24, 1 << 48
	switch {
	case y == nil:
		return int64(x.Byes)*repeat + int64(x.Points*x.Points)
	case apart.has(x, y):
		return blocked
	}
	gap := x.Points - y.Points
	return int64(x.met[y.Pupil.ID])*repeat + int64(gap*gap)
}

// match pairs the players at a low total cost, the leaders' pairs first. In each
// pair, whoever has moved first less often is first; an odd player's second is nil.
func match(players []*Standing, apart blocks) [][2]*Standing {
	if len(players)%2 == 1 {
		players = append(slices.Clip(players), nil)
	}
	costs := make([][]int64, len(players))
	for i := range players {
		costs[i] = make([]int64, len(players))
		for j := range i {
			costs[i][j] = cost(players[j], players[i], apart)
			costs[j][i] = costs[i][j]
		}
	}
	var pairs [][2]*Standing
	for two := range slices.Chunk(cheapestOrder(costs), 2) {
		x, y := players[two[0]], players[two[1]]
		if x == nil || y != nil && y.firsts < x.firsts {
			x, y = y, x
		}
		pairs = append(pairs, [2]*Standing{x, y})
	}
	slices.SortStableFunc(pairs, func(a, b [2]*Standing) int { return cmp.Compare(b[0].Points, a[0].Points) })
	return pairs
}

// cheapestOrder orders the players so that each even one and the next are a
// cheap pair. It swaps partners while that helps, from several random starts.
func cheapestOrder(costs [][]int64) (best []int) {
	const starts = 16
	var least int64
	for range starts {
		order := rand.Perm(len(costs))
		for improved := true; improved; {
			improved = false
			for i := range order {
				for j := range i &^ 1 {
					a, b, mateA, mateB := order[i], order[j], order[i^1], order[j^1]
					if costs[b][mateA]+costs[a][mateB] < costs[a][mateA]+costs[b][mateB] {
						order[i], order[j], improved = b, a, true
					}
				}
			}
		}
		var total int64
		for two := range slices.Chunk(order, 2) {
			total += costs[two[0]][two[1]]
		}
		if best == nil || total < least {
			best, least = order, total
		}
	}
	return best
}
