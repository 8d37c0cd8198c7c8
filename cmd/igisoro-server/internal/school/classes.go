package school

import (
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/roster"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
)

// MaxClass is the most pupils in one class.
const MaxClass = roster.MaxEntries

// Class is a class. Only a [School] hands them out. The zero Class stands for
// the school's pupils who are in none.
type Class struct {
	ID   int64
	Name string
	Size int
}

const selectClasses = `SELECT id, name, (SELECT COUNT(*) FROM pupils WHERE class_id = classes.id) FROM classes WHERE school_id = $1`

func (c *Class) fields() []any { return []any{&c.ID, &c.Name, &c.Size} }

// Classes returns the school's classes, by name.
func (s School) Classes(q store.Querier) ([]Class, error) {
	classes, err := store.Collect(q, (*Class).fields, selectClasses, s.ID)
	sortByName(classes, func(c Class) string { return c.Name })
	return classes, err
}

// Class returns one of the school's classes.
func (s School) Class(q store.Querier, id int64) (c Class, err error) {
	err = q.QueryRow(selectClasses+` AND id = $2`, s.ID, id).Scan(c.fields()...)
	return c, err
}

// CreateClass adds an empty class.
func (s School) CreateClass(tx *store.Tx, name string) (c Class, err error) {
	if c.Name, err = s.className(tx, 0, name); err != nil {
		return c, err
	}
	if c.ID, err = tx.NewID(); err != nil {
		return c, err
	}
	return c, exec(tx, `INSERT INTO classes (id, school_id, name) VALUES ($1, $2, $3)`, c.ID, s.ID, c.Name)
}

// RenameClass changes a class's name.
func (s School) RenameClass(tx *store.Tx, c Class, name string) error {
	name, err := s.className(tx, c.ID, name)
	if err != nil {
		return err
	}
	return exec(tx, `UPDATE classes SET name = $2 WHERE id = $1`, c.ID, name)
}

// className tidies a name for the class with an id, unless another class has it.
func (s School) className(q store.Querier, id int64, name string) (string, error) {
	if name = roster.Clean(name); name == "" {
		return "", ErrNoName
	}
	classes, err := s.Classes(q)
	if slices.ContainsFunc(classes, func(c Class) bool { return c.ID != id && store.NameKey(c.Name) == store.NameKey(name) }) {
		return "", ErrClassExists
	}
	return name, err
}

// Remove erases the class and its pupils' accounts.
func (c Class) Remove(tx *store.Tx) error {
	if err := c.EndRound(tx); err != nil {
		return err
	}
	if err := forEach(tx, tx.DeleteAccount, `SELECT account_id FROM pupils WHERE class_id = $1`, c.ID); err != nil {
		return err
	}
	return exec(tx, `DELETE FROM classes WHERE id = $1`, c.ID)
}

// sortByName sorts as a register does: Émile beside Emma, and P2 before P10.
func sortByName[T any](list []T, name func(T) string) {
	order := collate.New(language.Und, collate.Numeric)
	slices.SortStableFunc(list, func(a, b T) int { return order.CompareString(name(a), name(b)) })
}
