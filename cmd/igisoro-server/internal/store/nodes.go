package store

import (
	"context"
	"time"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/match"
)

const (
	// MaxGap is the longest pause between beats that still counts as uptime.
	MaxGap = 5 * time.Second

	// Lease is how long after its last beat a server counts as dead, and its
	// players as away.
	Lease = 10 * time.Second

	// noticeablePause is the downtime after which clients that stayed connected
	// are sent their clocks again, since theirs ran on.
	noticeablePause = 15 * time.Second

	// maxSkew is how far a server's clock may lag before it is taken to have
	// been set back.
	maxSkew = time.Minute
)

// pulse is the service's clock as of a beat.
type pulse struct {
	at      int64 // Unix milliseconds
	uptime  match.Uptime
	resyncs int64
}

func readPulse(q Querier) (p pulse, err error) {
	err = q.QueryRow(`SELECT beat_at, uptime, resyncs FROM service`).Scan(&p.at, &p.uptime, &p.resyncs)
	return p, err
}

func (p pulse) gap(now time.Time) time.Duration {
	return time.Duration(now.UnixMilli()-p.at) * time.Millisecond
}

// Uptime returns the time on the service's clock. While beats fail, it stops
// after [MaxGap], and gives those seconds back when they resume.
func (db *DB) Uptime() match.Uptime {
	p := db.pulse.Load()
	return p.uptime.Add(min(max(p.gap(db.now()), 0), MaxGap))
}

// Beat advances the service's clock and renews a server's lease. Every server
// calls it each second. It reports whether the lease had lapsed, in which case
// the server must record its players' presence again.
func (db *DB) Beat(ctx context.Context, node int64) (lapsed bool, err error) {
	var p pulse
	err = db.Write(ctx, func(tx *Tx) error {
		if p, err = readPulse(tx); err != nil {
			return err
		}
		now := tx.Now()
		switch gap := p.gap(now); {
		case gap > MaxGap || gap < -maxSkew:
			p.at = now.UnixMilli()
		case gap > 0:
			p.at, p.uptime = now.UnixMilli(), p.uptime.Add(gap)
		}
		if err := tx.do(`UPDATE service SET beat_at = $1, uptime = $2`, p.at, p.uptime); err != nil {
			return err
		}
		alive, err := exists(tx, `SELECT 1 FROM nodes WHERE id = $1 AND lease >= $2`, node, p.uptime)
		if err != nil {
			return err
		}
		lapsed = !alive
		return tx.do(`INSERT INTO nodes (id, lease) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET lease = $2`,
			node, p.uptime.Add(Lease))
	})
	if err != nil {
		return false, err
	}
	last := db.pulse.Swap(&p)
	paused := last.gap(time.UnixMilli(p.at)) - last.uptime.Until(p.uptime)
	if last.resyncs != p.resyncs || paused.Abs() > noticeablePause {
		db.announce(Event{Topic: Anything})
	}
	return lapsed, nil
}

// Retire ends the lease of a server that is shutting down.
func (tx *Tx) Retire(node int64) error {
	return tx.do(`UPDATE nodes SET lease = 0 WHERE id = $1`, node)
}

// SetPresent records whether an account has a socket on a server, and tells its
// latest game whether it has one on any.
func (tx *Tx) SetPresent(account, node int64, present bool) error {
	query := `DELETE FROM presence WHERE account_id = $1 AND node_id = $2`
	if present {
		query = `INSERT INTO presence (account_id, node_id) SELECT id, $2 FROM accounts WHERE id = $1 ON CONFLICT DO NOTHING`
	}
	if err := tx.do(query, account, node); err != nil {
		return err
	}
	anywhere, err := tx.present(account)
	if err != nil {
		return err
	}
	err = tx.changeLatestGame(account, func(g *match.Game, p seat) error {
		return g.SetPresent(p, anywhere, tx.db.Uptime())
	})
	if err != nil || !present {
		return err
	}
	return tx.pairSeeker(account) // a search goes on after a reload
}

func (tx *Tx) present(account int64) (bool, error) {
	return exists(tx, `SELECT 1 FROM presence WHERE account_id = $1 LIMIT 1`, account)
}

// buryNodes marks the players of dead servers as away.
func (tx *Tx) buryNodes() error {
	now := tx.db.Uptime()
	type row struct{ account, node int64 }
	rows, err := Collect(tx, func(r *row) []any { return []any{&r.account, &r.node} },
		`SELECT account_id, node_id FROM presence WHERE node_id IN (SELECT id FROM nodes WHERE lease < $1) LIMIT $2`,
		now, sweepLimit)
	if err != nil {
		return err
	}
	for _, r := range rows {
		if err := tx.SetPresent(r.account, r.node, false); err != nil {
			return err
		}
	}
	return tx.do(`DELETE FROM nodes WHERE lease < $1 AND NOT EXISTS (SELECT 1 FROM presence WHERE node_id = nodes.id)`, now)
}
