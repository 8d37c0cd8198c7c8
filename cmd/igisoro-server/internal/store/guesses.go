package store

import (
	"crypto/sha256"
	"encoding/hex"
	"time"

	"github.com/igisoro/igisoro/game/wire"
)

// Limit allows so many tries at something in a window, across all servers.
type Limit struct {
	Subject string // what is counted; only its hash is stored
	Tries   int
	Window  time.Duration
}

func (l Limit) key() string {
	sum := sha256.Sum256([]byte(l.Subject))
	return hex.EncodeToString(sum[:16])
}

// Charge counts a try against each limit. If one is used up, it returns a
// [*wire.Refusal] that says how long to wait, and the write must be abandoned.
func (tx *Tx) Charge(limits ...Limit) error {
	now := tx.Now()
	for _, limit := range limits {
		var tries int
		var resets int64
		err := tx.QueryRow(`
			INSERT INTO guesses (subject, tries, resets_at) VALUES ($1, 1, $3)
			ON CONFLICT (subject) DO UPDATE SET
				tries = CASE WHEN guesses.resets_at > $2 THEN guesses.tries + 1 ELSE 1 END,
				resets_at = CASE WHEN guesses.resets_at > $2 THEN guesses.resets_at ELSE $3 END
			RETURNING tries, resets_at`,
			limit.key(), now.UnixMilli(), now.Add(limit.Window).UnixMilli()).Scan(&tries, &resets)
		if err != nil {
			return err
		}
		if tries > limit.Tries {
			return &wire.Refusal{Code: wire.TooManyTries, Wait: time.UnixMilli(resets).Sub(now)}
		}
	}
	return nil
}

// Refund takes back a try that turned out not to be a guess.
func (tx *Tx) Refund(limits ...Limit) error {
	for _, limit := range limits {
		if err := tx.do(`UPDATE guesses SET tries = tries - 1 WHERE subject = $1 AND tries > 0`, limit.key()); err != nil {
			return err
		}
	}
	return nil
}
