// Package school keeps teachers, classes, pupils' real names, sign-in cards and
// rounds. Package schoolsite shows them.
//
// Whatever takes an id from outside is a method of [School], and answers
// [store.ErrNotFound] for another school's class or pupil, just as for none.
package school

import (
	"errors"
	"fmt"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/roster"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
)

// The refusals that a teacher can meet.
var (
	ErrNoName        = errors.New("the name is empty")
	ErrClassExists   = errors.New("the school already has a class of that name")
	ErrClassFull     = errors.New("the class would have too many pupils")
	ErrNobodyToPair  = errors.New("no two pupils can be paired")
	ErrShortPassword = errors.New("the password is too short")
)

// School is a school and its two switches.
type School struct {
	ID        int64
	Name      string
	TypedChat bool
	LocalOnly bool // "Find a player" stays within the school
}

func (s *School) fields() []any { return []any{&s.ID, &s.Name, &s.TypedChat, &s.LocalOnly} }

// All returns every school, by name.
func All(q store.Querier) ([]School, error) {
	return store.Collect(q, (*School).fields, `SELECT id, name, typed_chat, local_only FROM schools ORDER BY name`)
}

// Find returns the school with a name, in any letter case.
func Find(q store.Querier, name string) (School, error) {
	schools, err := All(q)
	if err != nil {
		return School{}, err
	}
	for _, s := range schools {
		if store.NameKey(s.Name) == store.NameKey(name) {
			return s, nil
		}
	}
	return School{}, fmt.Errorf("there is no school named %q", name)
}

// Create adds a school, with typed chat off.
func Create(tx *store.Tx, name string) (s School, err error) {
	if s.Name = roster.Clean(name); s.Name == "" {
		return s, errors.New("a school needs a name")
	}
	if _, err := Find(tx, s.Name); err == nil {
		return s, store.ErrSchoolExists
	}
	s.ID, err = tx.CreateSchool(s.Name)
	return s, err
}

// Enrol moves the account with a name into the school, from any other.
func (s School) Enrol(tx *store.Tx, name string) error {
	account, err := store.AccountByName(tx, name)
	if errors.Is(err, store.ErrNotFound) {
		return fmt.Errorf("there is no account named %q", name)
	} else if err != nil || account.School == s.ID {
		return err
	}
	return move(tx, account.ID, s.ID)
}

// Release takes the account with a name out of the school.
func (s School) Release(tx *store.Tx, name string) error {
	account, err := store.AccountByName(tx, name)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	} else if account.School != s.ID {
		return fmt.Errorf("%s has no account named %q", s.Name, name)
	}
	return move(tx, account.ID, 0)
}

// move erases the real name that an account's last school gave it.
func move(tx *store.Tx, account, school int64) error {
	for _, forget := range []string{
		`DELETE FROM pupils WHERE account_id = $1`,
		`DELETE FROM cards WHERE account_id = $1`,
	} {
		if err := exec(tx, forget, account); err != nil {
			return err
		}
	}
	return tx.SetAccountSchool(account, school)
}

// Remove erases the school with its teachers, classes and pupils' accounts.
func (s School) Remove(tx *store.Tx) error {
	if err := forEach(tx, tx.DeleteAccount, `SELECT id FROM accounts WHERE school_id = $1`, s.ID); err != nil {
		return err
	}
	return exec(tx, `DELETE FROM schools WHERE id = $1`, s.ID)
}

func exec(tx *store.Tx, query string, args ...any) error {
	_, err := tx.Exec(query, args...)
	return err
}

// forEach calls do with each id that a query finds, until one fails.
func forEach(tx *store.Tx, do func(int64) error, query string, args ...any) error {
	ids, err := store.Column[int64](tx, query, args...)
	for i := 0; err == nil && i < len(ids); i++ {
		err = do(ids[i])
	}
	return err
}
