package store

import (
	"errors"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/match"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/wire"
)

// ErrSchoolExists refuses a second school of the same name.
var ErrSchoolExists = errors.New("there is already a school of that name")

// maxActivities is the most activities whose progress is kept for one pupil.
const maxActivities = 256

// CreateSchool adds a school, with typed chat off, and returns its id.
func (tx *Tx) CreateSchool(name string) (int64, error) {
	id, err := tx.NewID()
	if err != nil {
		return 0, err
	}
	n, err := tx.Exec(`INSERT INTO schools (id, name) VALUES ($1, $2) ON CONFLICT (name) DO NOTHING`, id, name)
	if err == nil && n == 0 {
		return 0, ErrSchoolExists
	}
	return id, err
}

// SetSchool sets whether a school's pupils may type to friends, and whether
// "Find a player" keeps them within the school. Both apply at once: games with
// strangers from outside are called off.
func (tx *Tx) SetSchool(id int64, typedChat, localOnly bool) error {
	if err := tx.do(`UPDATE schools SET typed_chat = $2, local_only = $3 WHERE id = $1`, id, typedChat, localOnly); err != nil {
		return err
	}
	pupils, err := Column[int64](tx, `
		SELECT a.id FROM accounts a WHERE school_id = $1 AND (
			EXISTS (SELECT 1 FROM presence WHERE account_id = a.id) OR
			EXISTS (SELECT 1 FROM games g WHERE g.id = a.game_id AND phase <> 'over'))`, id)
	if err != nil {
		return err
	}
	for _, pupil := range pupils {
		if err := tx.applySchool(pupil); err != nil {
			return err
		}
	}
	return nil
}

// SetAccountSchool puts an account in a school, or in none for 0.
func (tx *Tx) SetAccountSchool(account, school int64) error {
	err := tx.do(`DELETE FROM progress WHERE account_id IN (SELECT id FROM accounts WHERE id = $1 AND school_id <> $2)`, account, school)
	if err != nil {
		return err
	}
	if err := tx.do(`UPDATE accounts SET school_id = $2 WHERE id = $1`, account, nullable(school)); err != nil {
		return err
	}
	return tx.applySchool(account)
}

// applySchool brings an account's game and search in line with its school's
// switches. Saving the game, changed or not, tells its players how they may chat.
func (tx *Tx) applySchool(account int64) error {
	err := tx.changeLatestGame(account, func(g *match.Game, _ seat) error {
		if g.Origin != wire.Strangers {
			return nil
		}
		allowed, err := exists(tx, `SELECT 1 FROM accounts a, accounts b WHERE a.id = $1 AND b.id = $2 AND `+mayMeet,
			g.Seats[game.First].Account, g.Seats[game.Second].Account)
		if err != nil || allowed {
			return err
		}
		return g.CallOff()
	})
	if err != nil {
		return err
	}
	return tx.pairSeeker(account)
}

// Progress returns what is kept of a pupil's practice.
func Progress(q Querier, account int64) ([]wire.Activity, error) {
	return Collect(q, func(a *wire.Activity) []any { return []any{&a.Name, &a.Done, &a.Right, &a.Total} },
		`SELECT activity, done, correct, total FROM progress WHERE account_id = $1 ORDER BY activity`, account)
}

// SaveProgress keeps a pupil's progress in an activity, unless more was done
// before. It keeps nothing for an account with no school.
func (tx *Tx) SaveProgress(account int64, a wire.Activity) error {
	return tx.do(`
		INSERT INTO progress (account_id, activity, done, correct, total, updated_at)
		SELECT id, $2, $3, $4, $5, $6 FROM accounts WHERE id = $1 AND school_id IS NOT NULL
			AND (SELECT COUNT(*) FROM progress WHERE account_id = $1 AND activity <> $2) < $7
		ON CONFLICT (account_id, activity) DO UPDATE SET done = $3, correct = $4, total = $5, updated_at = $6
		WHERE progress.done < $3 OR progress.done = $3 AND progress.correct < $4`,
		account, a.Name, a.Done, a.Right, a.Total, tx.Now().UnixMilli(), maxActivities)
}
