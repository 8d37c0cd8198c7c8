package store

import (
	"time"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/match"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/wire"
)

// SeekTime is how long "Find a player" looks before it gives up.
const SeekTime = 2 * time.Minute

// StartSeek pairs an account with whoever has waited longest, or else queues it.
func (tx *Tx) StartSeek(account int64) error {
	if err := tx.checkFree(account, wire.InGame); err != nil {
		return err
	}
	place, err := tx.NewID()
	if err != nil {
		return err
	}
	err = tx.do(`
		INSERT INTO seeks (account_id, place, deadline) VALUES ($1, $2, $3)
		ON CONFLICT (account_id) DO UPDATE SET place = $2, deadline = $3 WHERE seeks.deadline <= $4`,
		account, place, tx.db.Uptime().Add(SeekTime), tx.db.Uptime())
	if err != nil {
		return err
	}
	tx.emit(LobbyChanged, account)
	return tx.pairSeeker(account)
}

// CancelSeek takes an account out of the queue.
func (tx *Tx) CancelSeek(account int64) error {
	tx.emit(LobbyChanged, account)
	return tx.do(`DELETE FROM seeks WHERE account_id = $1`, account)
}

// pairSeeker starts a game for an account if it is in the queue, and so is
// someone connected whom it may meet.
func (tx *Tx) pairSeeker(account int64) error {
	var other int64
	err := tx.QueryRow(`
		SELECT b.id FROM seeks own JOIN accounts a ON a.id = own.account_id, seeks s JOIN accounts b ON b.id = s.account_id
		WHERE own.account_id = $1 AND own.deadline > $2 AND b.id <> a.id AND s.deadline > $2
			AND EXISTS (SELECT 1 FROM presence WHERE account_id = a.id)
			AND EXISTS (SELECT 1 FROM presence WHERE account_id = b.id)
			AND `+unblocked+` AND `+mayMeet+`
		ORDER BY s.place LIMIT 1`, account, tx.db.Uptime()).Scan(&other)
	if err != nil {
		return orRefuse(err, nil)
	}
	_, err = tx.startByLot(wire.Strangers, game.Common(), account, other)
	return err
}

// expireSeeks gives up the searches that have run out of time.
func (tx *Tx) expireSeeks() error {
	accounts, err := Column[int64](tx, `UPDATE seeks SET deadline = 0 WHERE deadline > 0 AND deadline <= $1 RETURNING account_id`,
		tx.db.Uptime())
	for _, account := range accounts {
		tx.emit(LobbyChanged, account)
	}
	return err
}

// Lobby returns what an account is waiting for.
func (db *DB) Lobby(q Querier, account int64) (*wire.Lobby, error) {
	var lobby wire.Lobby
	var deadline match.Uptime
	err := q.QueryRow(`SELECT deadline FROM seeks WHERE account_id = $1`, account).Scan(&deadline)
	if err == nil && deadline == 0 {
		lobby.GaveUp = true
	} else if err == nil {
		lobby.SeekLeft = max(db.Uptime().Until(deadline), time.Millisecond)
	} else if err := orRefuse(err, nil); err != nil {
		return nil, err
	}
	if lobby.Invite, err = openInvite(q, account, db.now()); err != nil {
		return nil, err
	}
	lobby.Game, err = UnfinishedGame(q, account)
	return &lobby, err
}
