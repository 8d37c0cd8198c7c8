package store

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/match"
	"github.com/igisoro/igisoro/game/wire"
)

// SessionTime is how long a sign-in lasts.
const SessionTime = 30 * 24 * time.Hour

// Account is a player who can sign in.
type Account struct {
	ID           int64
	Name         string // for signing in; friends and classmates see it
	Alias        string // what strangers see
	PasswordHash string
	RecoveryHash string // empty if the account has no recovery code
	School       int64  // 0 for none
	SchoolName   string
}

// NameKey returns what is the same in two ways of typing one name.
func NameKey(name string) string {
	name = strings.NewReplacer("’", "'", "\x00", "").Replace(strings.ToValidUTF8(name, ""))
	return cases.Fold().String(strings.Join(strings.Fields(norm.NFKC.String(name)), " "))
}

// animals, in Kinyarwanda, begin the aliases.
var animals = []string{
	"Intare", "Ingwe", "Inzovu", "Imbogo", "Impala", "Ingagi", "Imvubu", "Inkura",
	"Isha", "Inuma", "Kagoma", "Umusambi", "Inyange", "Imparage", "Urukwavu", "Inyambo",
}

// CreateAccount stores a's name, hashes and school, and fills in its id and
// alias. It refuses with [wire.NameTaken], and leaves the transaction usable.
func (tx *Tx) CreateAccount(a *Account) (err error) {
	if a.ID, err = tx.NewID(); err != nil {
		return err
	}
	a.Alias = fmt.Sprint(animals[rand.IntN(len(animals))], " ", 100+rand.IntN(900))
	n, err := tx.Exec(`
		INSERT INTO accounts (id, name, name_key, alias, password_hash, recovery_hash, school_id, created_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (name_key) DO NOTHING`,
		a.ID, a.Name, NameKey(a.Name), a.Alias, a.PasswordHash, a.RecoveryHash, nullable(a.School), tx.Now().UnixMilli())
	if err == nil && n == 0 {
		return wire.NameTaken
	}
	return err
}

func findAccount(q Querier, where string, arg any) (a Account, err error) {
	err = q.QueryRow(`
		SELECT a.id, a.name, alias, password_hash, recovery_hash, COALESCE(s.id, 0), COALESCE(s.name, '')
		FROM accounts a LEFT JOIN schools s ON s.id = school_id WHERE `+where, arg).
		Scan(&a.ID, &a.Name, &a.Alias, &a.PasswordHash, &a.RecoveryHash, &a.School, &a.SchoolName)
	return a, err
}

// AccountByID returns an account, or [ErrNotFound].
func AccountByID(q Querier, id int64) (Account, error) { return findAccount(q, "a.id = $1", id) }

// AccountByName returns the account with a name as typed, or [ErrNotFound].
func AccountByName(q Querier, name string) (Account, error) {
	return findAccount(q, "name_key = $1", NameKey(name))
}

// SetPassword replaces an account's password hash and ends its sessions.
func (tx *Tx) SetPassword(account int64, hash string) error {
	if err := tx.do(`UPDATE accounts SET password_hash = $2 WHERE id = $1`, account, hash); err != nil {
		return err
	}
	return tx.EndSessions(account)
}

// SetRecovery replaces the hash of an account's recovery code.
func (tx *Tx) SetRecovery(account int64, hash string) error {
	return tx.do(`UPDATE accounts SET recovery_hash = $2 WHERE id = $1`, account, hash)
}

// DeleteAccount erases an account, resigning its unfinished game. Its games
// remain, without its name, for as long as their other player does.
func (tx *Tx) DeleteAccount(account int64) error {
	err := tx.changeLatestGame(account, func(g *match.Game, p seat) error {
		s := &g.Seats[p]
		s.Name, s.Alias, s.Rematch, s.AwaySince = "", "", wire.Declined, tx.db.Uptime()
		return ignoreUnchanged(g.Resign(p, tx.db.Uptime()))
	})
	if err != nil {
		return err
	}
	err = tx.do(`DELETE FROM games WHERE first_id = $1 AND second_id IS NULL OR second_id = $1 AND first_id IS NULL`, account)
	if err != nil {
		return err
	}
	tx.emit(SessionsChanged, account)
	return tx.do(`DELETE FROM accounts WHERE id = $1`, account)
}

// Session is one sign-in.
type Session struct {
	TokenHash string
	Account   int64
	Expires   time.Time
}

// SaveSession stores a session.
func (tx *Tx) SaveSession(s Session) error {
	return tx.do(`INSERT INTO sessions (token_hash, account_id, expires_at) VALUES ($1, $2, $3)`,
		s.TokenHash, s.Account, s.Expires.UnixMilli())
}

// FindSession returns the session with a token's hash, or [wire.SignedOut].
func FindSession(q Querier, tokenHash string, now time.Time) (Session, error) {
	s := Session{TokenHash: tokenHash}
	var expires int64
	err := q.QueryRow(`SELECT account_id, expires_at FROM sessions WHERE token_hash = $1 AND expires_at > $2`,
		tokenHash, now.UnixMilli()).Scan(&s.Account, &expires)
	s.Expires = time.UnixMilli(expires)
	return s, orRefuse(err, wire.SignedOut)
}

// EndSession signs one session out.
func (tx *Tx) EndSession(s Session) error {
	tx.emit(SessionsChanged, s.Account)
	return tx.do(`DELETE FROM sessions WHERE token_hash = $1`, s.TokenHash)
}

// EndSessions signs an account out everywhere.
func (tx *Tx) EndSessions(account int64) error {
	tx.emit(SessionsChanged, account)
	return tx.do(`DELETE FROM sessions WHERE account_id = $1`, account)
}
