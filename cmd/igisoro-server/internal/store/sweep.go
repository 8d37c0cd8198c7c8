package store

import (
	"context"
	"errors"
	"time"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/match"
)

// How long things are kept.
const (
	ChatTime   = 7 * 24 * time.Hour
	ReportTime = 90 * 24 * time.Hour

	// closedInviteTime is how long a closed invite's code is still told from an
	// unknown one.
	closedInviteTime = 7 * 24 * time.Hour
)

// sweepLimit is the most rows that a sweep handles at once, so that moves never
// wait long for it. The rest are left to the next.
const sweepLimit = 500

// Sweep acts on the deadlines that have passed. Every server calls it each
// second, and whichever comes first finds the work.
func (db *DB) Sweep(ctx context.Context) error {
	return errors.Join(
		db.Write(ctx, (*Tx).expireGames),
		db.Write(ctx, (*Tx).expireSeeks),
		db.Write(ctx, (*Tx).buryNodes),
	)
}

func (tx *Tx) expireGames() error {
	now := tx.db.Uptime()
	return tx.changeGames(func(g *match.Game) error { return g.Expire(now) },
		`SELECT id FROM games WHERE deadline > 0 AND deadline <= $1 LIMIT $2`, now, sweepLimit)
}

func (tx *Tx) changeGames(change func(*match.Game) error, query string, args ...any) error {
	ids, err := Column[int64](tx, query, args...)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := tx.changeGame(id, change); err != nil {
			return err
		}
	}
	return nil
}

// Purge erases what has been kept long enough, and calls off the games that a
// player never came to. Servers call it each minute.
func (db *DB) Purge(ctx context.Context) error {
	return db.Write(ctx, func(tx *Tx) error {
		ago := func(age time.Duration) int64 { return tx.Now().Add(-age).UnixMilli() }
		for query, age := range map[string]time.Duration{
			`DELETE FROM chat_lines WHERE id IN (SELECT id FROM chat_lines WHERE sent_at <= $1 LIMIT 10000)`: ChatTime,

			`DELETE FROM reports WHERE created_at <= $1`:  ReportTime,
			`DELETE FROM invites WHERE expires_at <= $1`:  closedInviteTime,
			`DELETE FROM sessions WHERE expires_at <= $1`: 0,
			`DELETE FROM guesses WHERE resets_at <= $1`:   0,
		} {
			if err := tx.do(query, ago(age)); err != nil {
				return err
			}
		}
		if err := tx.do(`DELETE FROM seeks WHERE deadline = 0 AND NOT EXISTS (SELECT 1 FROM presence WHERE account_id = seeks.account_id)`); err != nil {
			return err
		}
		return tx.changeGames((*match.Game).CallOff,
			`SELECT id FROM games WHERE phase = 'waiting' AND created_at <= $1 LIMIT $2`, ago(InviteTime), sweepLimit)
	})
}
