package store

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/match"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/wire"
)

type seat = game.Player

// gamesPerPage is the length of a page of past games.
const gamesPerPage = 50

// Game returns a game, or [wire.NoSuchGame].
func Game(q Querier, id int64) (*match.Game, error) {
	g := &match.Game{ID: id}
	var rules, start, moves string
	var hidden [2]string
	var ended int64
	fields := []any{&g.Revision, &g.Origin, &g.Phase, &rules, &start, &moves, &g.Result, &g.Ending, &ended}
	for p := range g.Seats {
		s := &g.Seats[p]
		fields = append(fields, &s.Account, &s.Name, &s.Alias, &s.QuickOnly,
			&hidden[p], &s.Deadline, &s.AwaySince, &s.Muting, &s.Rematch)
	}
	err := q.QueryRow(`
		SELECT revision, origin, phase, rules, start, moves, result, ending, ended_at,
			COALESCE(a.id, 0), COALESCE(a.name, ''), COALESCE(a.alias, ''), COALESCE(NOT sa.typed_chat, FALSE),
			first_hidden, first_deadline, first_away, first_muting, first_rematch,
			COALESCE(b.id, 0), COALESCE(b.name, ''), COALESCE(b.alias, ''), COALESCE(NOT sb.typed_chat, FALSE),
			second_hidden, second_deadline, second_away, second_muting, second_rematch
		FROM games g
		LEFT JOIN accounts a ON a.id = first_id LEFT JOIN schools sa ON sa.id = a.school_id
		LEFT JOIN accounts b ON b.id = second_id LEFT JOIN schools sb ON sb.id = b.school_id
		WHERE g.id = $1`, id).Scan(fields...)
	if err != nil {
		return nil, orRefuse(err, wire.NoSuchGame)
	}
	if g.Rules, err = game.ParseRules(rules); err == nil {
		g.Start, err = game.ParsePosition(start)
	}
	if err != nil {
		return nil, fmt.Errorf("game %d is damaged: %w", id, err)
	}
	g.Moves = strings.Fields(moves)
	for p := range g.Seats {
		g.Seats[p].Hidden = strings.Fields(hidden[p])
	}
	if ended != 0 {
		g.Ended = time.UnixMilli(ended)
	}
	return g, nil
}

// GameOf returns a game and the account's seat, or [wire.NoSuchGame] if the
// account did not play in it.
func GameOf(q Querier, id, account int64) (*match.Game, game.Player, error) {
	g, err := Game(q, id)
	if err != nil {
		return nil, 0, err
	}
	p, err := g.SeatOf(account)
	return g, p, err
}

// saveGame stores the next revision of g, unless another write got there first.
// Nothing may change g afterwards.
func (tx *Tx) saveGame(g *match.Game) (saved bool, err error) {
	var ended int64
	if g.Phase == wire.Over {
		if g.Ended.IsZero() {
			g.Ended = tx.Now()
		}
		ended = g.Ended.UnixMilli()
	}
	args := []any{g.ID, g.Revision, string(g.Phase), g.Start.String(), strings.Join(g.Moves, " "), len(g.Moves),
		int64(g.Result), string(g.Ending), ended, int64(g.Deadline())}
	for _, s := range g.Seats {
		args = append(args, strings.Join(s.Hidden, " "), int64(s.Deadline), int64(s.AwaySince), s.Muting, string(s.Rematch))
	}
	n, err := tx.Exec(`
		UPDATE games SET revision = revision + 1,
			phase = $3, start = $4, moves = $5, move_count = $6, result = $7, ending = $8, ended_at = $9, deadline = $10,
			first_hidden = $11, first_deadline = $12, first_away = $13, first_muting = $14, first_rematch = $15,
			second_hidden = $16, second_deadline = $17, second_away = $18, second_muting = $19, second_rematch = $20
		WHERE id = $1 AND revision = $2`, args...)
	if n == 0 {
		return false, err
	}
	g.Revision++
	players := [2]int64{g.Seats[game.First].Account, g.Seats[game.Second].Account}
	tx.events = append(tx.events, Event{Topic: GameChanged, Accounts: players, Game: g.ID, State: g})
	return true, nil
}

// Play applies a player's change to a game and returns once that is durable.
// The reading and judging happen outside the transaction, so moves hold up
// other writes for one statement only. The change runs again if it was overtaken.
func (db *DB) Play(ctx context.Context, id, account int64, change func(*match.Game, game.Player) error) error {
	for saved := false; !saved; {
		g, p, err := GameOf(db.Read(ctx), id, account)
		if err == nil {
			err = change(g, p)
		}
		if err != nil {
			return ignoreUnchanged(err)
		}
		err = db.submit(&job{ctx: ctx, single: true, change: func(tx *Tx) (err error) {
			saved, err = tx.saveGame(g)
			return err
		}})
		if err != nil {
			return err
		}
	}
	return nil
}

func ignoreUnchanged(err error) error {
	if errors.Is(err, match.ErrUnchanged) {
		return nil
	}
	return err
}

func (tx *Tx) changeGame(id int64, change func(*match.Game) error) error {
	g, err := Game(tx, id)
	if err == nil {
		err = change(g)
	}
	if err == nil {
		_, err = tx.saveGame(g)
	}
	return ignoreUnchanged(err)
}

// changeOwnGame is changeGame for one of the game's players.
func (tx *Tx) changeOwnGame(id, account int64, change func(*match.Game, seat) error) error {
	return tx.changeGame(id, func(g *match.Game) error {
		p, err := g.SeatOf(account)
		if err != nil {
			return err
		}
		return change(g, p)
	})
}

// changeLatestGame changes the account's latest game, if it has one.
func (tx *Tx) changeLatestGame(account int64, change func(*match.Game, seat) error) error {
	var id int64
	if err := tx.QueryRow(`SELECT game_id FROM accounts WHERE id = $1`, account).Scan(&id); err != nil || id == 0 {
		return orRefuse(err, nil)
	}
	return tx.changeOwnGame(id, account, change)
}

// CallOff ends a game with no result, unless it is over already.
func (tx *Tx) CallOff(id int64) error { return tx.changeGame(id, (*match.Game).CallOff) }

// UnfinishedGame returns the id of the account's unfinished game, or 0.
func UnfinishedGame(q Querier, account int64) (id int64, err error) {
	err = q.QueryRow(`SELECT g.id FROM accounts a JOIN games g ON g.id = a.game_id WHERE a.id = $1 AND g.phase <> 'over'`,
		account).Scan(&id)
	return id, orRefuse(err, nil)
}

const (
	// ownGames selects the games of account $1 as g, with the opponent as o.
	ownGames = `games g LEFT JOIN accounts o ON o.id = CASE WHEN first_id = $1 THEN second_id ELSE first_id END
		WHERE (first_id = $1 OR second_id = $1)`

	// opponentName is the name by which the account knows o.
	opponentName = `COALESCE(CASE WHEN origin = 'seek' THEN o.alias ELSE o.name END, '')`
)

// PastGames returns a page of an account's finished games with ids below before.
func PastGames(q Querier, account, before int64) (*wire.Games, error) {
	if before <= 0 {
		before = math.MaxInt64
	}
	games, err := Collect(q, func(s *wire.Summary) []any {
		return []any{&s.ID, &s.Ended, &s.Origin, &s.Seat, &s.Opponent, &s.Rules, &s.Moves, &s.Result, &s.Ending}
	}, `
		SELECT g.id, ended_at / 1000, origin, CASE WHEN first_id = $1 THEN 0 ELSE 1 END,
			`+opponentName+`, rules, move_count, result, ending
		FROM `+ownGames+` AND g.id < $2 AND result <> 0
		ORDER BY g.id DESC LIMIT $3`, account, before, gamesPerPage+1)
	return &wire.Games{Games: games[:min(len(games), gamesPerPage)], More: len(games) > gamesPerPage}, err
}
