// Package load has many pairs of players play real games at once. They rejoin
// after any failure, and remember each move that was acknowledged.
package load

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/client"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/match"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/wire"
)

// joinsAtOnce keeps connecting within the kernel's queue of new connections.
const joinsAtOnce = 64

// Load is a crowd of players.
type Load struct {
	// Server returns the address for the next connection, as a load balancer would.
	Server func() string

	// Interval is the time between two moves of one game.
	Interval time.Duration

	pairs   []*pair
	joining chan struct{}

	mu    sync.Mutex
	tally Tally
}

// Tally is what happened since the last one was taken.
type Tally struct {
	// Delays holds, for each move, the time from its sending to the opponent being told.
	Delays []time.Duration

	// Failures counts the times that a pair had to reconnect, for LastError among others.
	Failures  int
	LastError error
}

// Enrol adds pairs of players to a database that no server need have open yet.
// Each pair is some way into a game, as a real crowd would be.
func (l *Load) Enrol(ctx context.Context, db *store.DB, pairs int) error {
	for i := range pairs {
		p := &pair{load: l, random: rand.New(rand.NewPCG(uint64(i), 0)), changed: make(chan struct{}, 1)}
		names := []string{fmt.Sprint("first ", i), fmt.Sprint("second ", i)}
		var err error
		if p.tokens, err = client.Enrol(ctx, db, names...); err != nil {
			return err
		}
		moves := partOfAGame(p.random)
		if err := db.Write(ctx, func(tx *store.Tx) error { return resumeAt(tx, names, moves) }); err != nil {
			return err
		}
		l.pairs = append(l.pairs, p)
	}
	return nil
}

// partOfAGame returns a random game's moves up to a random turn of the first player.
func partOfAGame(random *rand.Rand) (moves []string) {
	rules := game.Common()
	for position := rules.Start(); position.Result() == game.Unfinished; {
		pits := position.Sides[position.Mover()].Playable()
		move := game.Move{Pit: pits[random.IntN(len(pits))]}
		outcome, _ := rules.Play(position, move) // a playable pit is a whole legal move
		position, moves = outcome.After, append(moves, move.String())
	}
	return moves[:random.IntN(len(moves))&^1]
}

func resumeAt(tx *store.Tx, names, moves []string) error {
	var ids [2]int64
	for i, name := range names {
		account, err := store.AccountByName(tx, name)
		if err != nil {
			return err
		}
		ids[i] = account.ID
	}
	id, err := tx.StartGame(wire.Friends, game.Common(), ids[0], ids[1])
	if err == nil {
		_, err = tx.Exec(`UPDATE games SET moves = $2 WHERE id = $1`, id, strings.Join(moves, " "))
	}
	return err
}

// Run plays until ctx ends.
func (l *Load) Run(ctx context.Context) {
	l.joining = make(chan struct{}, joinsAtOnce)
	var pairs sync.WaitGroup
	for _, p := range l.pairs {
		pairs.Go(func() { p.run(ctx) })
	}
	pairs.Wait()
}

// AwaitMoves returns once every pair has made n more moves.
func (l *Load) AwaitMoves(ctx context.Context, n int64) error {
	targets := make([]int64, len(l.pairs))
	for i, p := range l.pairs {
		targets[i] = p.told.Load() + n
	}
	for i, p := range l.pairs {
		for p.told.Load() < targets[i] {
			if !sleep(ctx, 10*time.Millisecond) {
				return errors.Join(errors.New("the games have stalled"), l.TakeTally().LastError)
			}
		}
	}
	return nil
}

// TakeTally returns the tally and starts a new one.
func (l *Load) TakeTally() (tally Tally) {
	l.mu.Lock()
	defer l.mu.Unlock()
	tally, l.tally = l.tally, Tally{}
	return tally
}

func (l *Load) count(delay time.Duration, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if err != nil {
		l.tally.Failures++
		l.tally.LastError = err
	} else {
		l.tally.Delays = append(l.tally.Delays, delay)
	}
}

// Missing counts the acknowledged moves that a database lacks. Run must have returned.
func (l *Load) Missing(q store.Querier) (missing int, err error) {
	g := &match.Game{}
	for _, p := range l.pairs {
		for _, move := range p.acknowledged {
			if move.Game != g.ID {
				if g, err = store.Game(q, move.Game); errors.Is(err, wire.NoSuchGame) {
					g = &match.Game{ID: move.Game}
				} else if err != nil {
					return 0, err
				}
			}
			if move.Number >= len(g.Moves) || g.Moves[move.Number] != move.Move {
				missing++
			}
		}
	}
	return missing, nil
}

// sleep reports whether d passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
