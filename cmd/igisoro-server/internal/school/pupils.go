package school

import (
	"time"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/roster"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
	"github.com/igisoro/igisoro/game/wire"
)

// members is a table of the accounts of school $1, and is the only way in which
// a real name is read. Joined to it, anyone else has no id and no name.
const members = `(
	SELECT a.id, a.name AS login, COALESCE(real_name, a.name) AS name, COALESCE(class_id, 0) AS class_id
	FROM accounts a LEFT JOIN pupils ON account_id = a.id WHERE school_id = $1)`

// Person is a pupil as a teacher knows them. The zero Person is someone who is
// not in the school, or no longer.
type Person struct {
	ID   int64
	Name string // the real name if there is one, else the one to sign in with
}

// Pupil is an account in a school. Only a [School] hands them out.
type Pupil struct {
	Person
	Login   string
	ClassID int64
}

func (p *Pupil) fields() []any { return []any{&p.ID, &p.Name, &p.Login, &p.ClassID} }

const selectPupils = `SELECT id, name, login, class_id FROM ` + members + ` m`

// Pupils returns a class's pupils, by name.
func (s School) Pupils(q store.Querier, c Class) ([]Pupil, error) {
	pupils, err := store.Collect(q, (*Pupil).fields, selectPupils+` WHERE class_id = $2 ORDER BY id`, s.ID, c.ID)
	sortByName(pupils, func(p Pupil) string { return p.Name })
	return pupils, err
}

// Pupil returns one of the school's pupils.
func (s School) Pupil(q store.Querier, id int64) (p Pupil, err error) {
	err = q.QueryRow(selectPupils+` WHERE id = $2`, s.ID, id).Scan(p.fields()...)
	return p, err
}

// Place sets a pupil's real name and class.
func (s School) Place(tx *store.Tx, pupil, class int64, name string) error {
	p, err := s.Pupil(tx, pupil)
	if err != nil {
		return err
	}
	c, err := s.Class(tx, class)
	switch name = roster.Clean(name); {
	case err != nil:
		return err
	case name == "":
		return ErrNoName
	case c.ID != p.ClassID && c.Size >= MaxClass:
		return ErrClassFull
	}
	return exec(tx, `
		INSERT INTO pupils (account_id, class_id, real_name, batch) VALUES ($1, $2, $3, '')
		ON CONFLICT (account_id) DO UPDATE SET class_id = $2, real_name = $3`, p.ID, c.ID, name)
}

// RemovePupil erases a pupil's account. A game that hasn't begun is called off.
func (s School) RemovePupil(tx *store.Tx, id int64) error {
	if _, err := s.Pupil(tx, id); err != nil {
		return err
	}
	return tx.DeleteAccount(id)
}

// Outcome is how a game ended for one of its players.
type Outcome string

// The outcomes.
const (
	Won   Outcome = "won"
	Drawn Outcome = "drawn"
	Lost  Outcome = "lost"
)

// finished joins each member m to their games g that have a result, and outcome
// is that result for them.
const (
	finished = members + ` m JOIN games g ON (first_id = m.id OR second_id = m.id) AND result <> 0`
	outcome  = `CASE WHEN result = 3 THEN 'drawn' WHEN (result = 1) = (COALESCE(first_id, 0) = m.id) THEN 'won' ELSE 'lost' END`
)

// Game is a finished online game, from one pupil's side.
type Game struct {
	Opponent Person
	Origin   wire.Origin
	Outcome  Outcome
	Ending   wire.Ending
	Moves    int
	Ended    Moment
}

// Moment is a stored time.
type Moment int64

// Time returns the moment in the server's time zone.
func (m Moment) Time() time.Time { return time.UnixMilli(int64(m)) }

// Games returns up to limit of a pupil's games, the newest first.
func (s School) Games(q store.Querier, p Pupil, limit int) ([]Game, error) {
	return store.Collect(q, func(g *Game) []any {
		return []any{&g.Opponent.ID, &g.Opponent.Name, &g.Origin, &g.Outcome, &g.Ending, &g.Moves, &g.Ended}
	}, `
		SELECT COALESCE(o.id, 0), COALESCE(o.name, ''), origin, `+outcome+`, ending, move_count, ended_at
		FROM `+finished+` LEFT JOIN `+members+` o ON o.id = CASE WHEN first_id = m.id THEN second_id ELSE first_id END
		WHERE m.id = $2 ORDER BY g.id DESC LIMIT $3`, s.ID, p.ID, limit)
}

// Record counts games by their outcome.
type Record struct{ Won, Drawn, Lost int }

// Played returns the number of games.
func (r Record) Played() int { return r.Won + r.Drawn + r.Lost }

// Practice is a pupil's progress in one activity.
type Practice struct {
	wire.Activity
	Updated Moment
}

// Progress is how a pupil is getting on.
type Progress struct {
	Pupil
	Record   Record
	Practice []Practice
}

// Answers adds up the activities that are marked right or wrong, which are
// those with no end to reach.
func (p Progress) Answers() (sum wire.Activity) {
	for _, practice := range p.Practice {
		if practice.Total == 0 {
			sum.Done += practice.Done
			sum.Right += practice.Right
		}
	}
	return sum
}

// Progress returns a pupil's record and practice.
func (s School) Progress(q store.Querier, pupil Pupil) (Progress, error) {
	p := Progress{Pupil: pupil}
	err := q.QueryRow(`
		SELECT COUNT(*) FILTER (WHERE outcome = 'won'), COUNT(*) FILTER (WHERE outcome = 'drawn'), COUNT(*) FILTER (WHERE outcome = 'lost')
		FROM (SELECT `+outcome+` AS outcome FROM `+finished+` WHERE m.id = $2) played`, s.ID, p.ID).
		Scan(&p.Record.Won, &p.Record.Drawn, &p.Record.Lost)
	if err != nil {
		return p, err
	}
	p.Practice, err = store.Collect(q, func(a *Practice) []any { return []any{&a.Name, &a.Done, &a.Right, &a.Total, &a.Updated} },
		`SELECT activity, done, correct, total, updated_at FROM progress WHERE account_id = $1 ORDER BY activity`, p.ID)
	return p, err
}

// ClassProgress returns the progress of each pupil in a class, by name.
func (s School) ClassProgress(q store.Querier, c Class) ([]Progress, error) {
	pupils, err := s.Pupils(q, c)
	all := make([]Progress, len(pupils))
	for i := 0; err == nil && i < len(pupils); i++ {
		all[i], err = s.Progress(q, pupils[i])
	}
	return all, err
}
