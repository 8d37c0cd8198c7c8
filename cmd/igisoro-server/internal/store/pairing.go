package store

import (
	"math/rand/v2"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/match"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/wire"
)

// Conditions on a pair of accounts named a and b.
const (
	// unblocked holds if neither has blocked the other.
	unblocked = `NOT EXISTS (SELECT 1 FROM blocks
		WHERE account_id = a.id AND blocked_id = b.id OR account_id = b.id AND blocked_id = a.id)`

	// mayMeet holds if their schools let them be paired as strangers.
	mayMeet = `NOT EXISTS (SELECT 1 FROM schools WHERE local_only AND id IN (a.school_id, b.school_id)
		AND COALESCE(a.school_id, 0) <> COALESCE(b.school_id, 0))`
)

// StartGame creates a game between two accounts and returns its id. Both are
// taken to it, now or when they sign in, and it begins once both are there.
//
// It refuses with [wire.InGame] if first has an unfinished game,
// [wire.OpponentBusy] if second has, and [wire.CannotPair] if the two may not meet.
func (tx *Tx) StartGame(origin wire.Origin, rules game.Rules, first, second int64) (int64, error) {
	if err := tx.checkPair(origin, first, second); err != nil {
		return 0, err
	}
	id, err := tx.NewID()
	if err != nil {
		return 0, err
	}
	err = tx.do(`INSERT INTO games (id, origin, first_id, second_id, rules, created_at) VALUES ($1, $2, $3, $4, $5, $6)`,
		id, origin, first, second, rules.String(), tx.Now().UnixMilli())
	if err != nil {
		return 0, err
	}
	g := match.New(origin, rules, first, second, tx.db.Uptime())
	g.ID = id
	for _, p := range []seat{game.First, game.Second} {
		if err := tx.takeSeat(g, p); err != nil {
			return 0, err
		}
	}
	if _, err := tx.saveGame(g); err != nil {
		return 0, err
	}
	tx.events[len(tx.events)-1].State = nil // it lacks what a read adds about the players
	return id, nil
}

// startByLot is StartGame with the first move drawn by lot. Its refusals are
// worded for the account that asks.
func (tx *Tx) startByLot(origin wire.Origin, rules game.Rules, asker, other int64) (int64, error) {
	if err := tx.checkPair(origin, asker, other); err != nil {
		return 0, err
	}
	if rand.IntN(2) == 0 {
		return tx.StartGame(origin, rules, other, asker)
	}
	return tx.StartGame(origin, rules, asker, other)
}

func (tx *Tx) checkPair(origin wire.Origin, asker, other int64) error {
	var allowed, acquainted bool
	err := tx.QueryRow(`SELECT `+unblocked+`, `+mayMeet+` FROM accounts a, accounts b WHERE a.id = $1 AND b.id = $2`,
		asker, other).Scan(&allowed, &acquainted)
	if err != nil {
		return orRefuse(err, wire.CannotPair)
	}
	if !allowed || asker == other || origin == wire.Strangers && !acquainted {
		return wire.CannotPair
	}
	if err := tx.checkFree(asker, wire.InGame); err != nil {
		return err
	}
	return tx.checkFree(other, wire.OpponentBusy)
}

// checkFree returns refusal if the account has an unfinished game.
func (tx *Tx) checkFree(account int64, refusal wire.Code) error {
	id, err := UnfinishedGame(tx, account)
	if id != 0 {
		return refusal
	}
	return err
}

// takeSeat moves a player from whatever they were waiting for to a new game.
func (tx *Tx) takeSeat(g *match.Game, p seat) error {
	account := g.Seats[p].Account
	err := tx.changeLatestGame(account, func(last *match.Game, was seat) error {
		if other := last.Seats[was.Opponent()]; other.Rematch == wire.Wanted && other.Account == g.Seats[p.Opponent()].Account {
			return match.ErrUnchanged // this is the rematch
		}
		last.Seats[was].Rematch = wire.Declined
		return nil
	})
	if err != nil {
		return err
	}
	if err := tx.do(`UPDATE accounts SET game_id = $2 WHERE id = $1`, account, g.ID); err != nil {
		return err
	}
	if err := tx.CancelSeek(account); err != nil {
		return err
	}
	present, err := tx.present(account)
	if err != nil {
		return err
	}
	return ignoreUnchanged(g.SetPresent(p, present, tx.db.Uptime()))
}

// Rematch records whether a player wants another game, and starts it with the
// seats swapped once both do.
func (tx *Tx) Rematch(id, account int64, want bool) error {
	g, p, err := GameOf(tx, id, account)
	if err != nil {
		return err
	}
	own, other := &g.Seats[p], g.Seats[p.Opponent()]
	switch {
	case g.Phase != wire.Over:
		return wire.TooEarly
	case own.Rematch == wire.Wanted && (want || other.Rematch == wire.Wanted):
		return nil
	case !want:
		own.Rematch = wire.Declined
		_, err := tx.saveGame(g)
		return err
	}
	if err := tx.checkPair(g.Origin, account, other.Account); err != nil {
		return err
	}
	if movedOn, err := exists(tx, `SELECT 1 FROM accounts WHERE id IN ($1, $2) AND game_id <> $3`, account, other.Account, id); err != nil {
		return err
	} else if movedOn {
		return wire.CannotPair
	}
	own.Rematch = wire.Wanted
	if _, err := tx.saveGame(g); err != nil || other.Rematch != wire.Wanted {
		return err
	}
	_, err = tx.StartGame(g.Origin, g.Rules, g.Seats[game.Second].Account, g.Seats[game.First].Account)
	return err
}

// Block mutes an account's opponent in a game and keeps the two apart for good.
func (tx *Tx) Block(id, account int64) error {
	return tx.changeOwnGame(id, account, func(g *match.Game, p seat) error {
		g.Seats[p].Muting = true
		if g.Phase == wire.Over {
			g.Seats[p].Rematch = wire.Declined
		}
		return tx.do(`INSERT INTO blocks (account_id, blocked_id) SELECT $1, id FROM accounts WHERE id = $2 ON CONFLICT DO NOTHING`,
			account, g.Seats[p.Opponent()].Account)
	})
}
