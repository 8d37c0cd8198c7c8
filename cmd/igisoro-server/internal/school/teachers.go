package school

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/auth"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/roster"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
)

const (
	// SessionTime is how long a teacher's sign-in lasts: one school day.
	SessionTime = 12 * time.Hour

	// MinPassword is the length of a teacher's shortest password, in characters.
	MinPassword = 10
)

// Teacher is a signed-in teacher. Teachers' names are apart from players'.
type Teacher struct {
	Name   string
	School School

	id           int64
	passwordHash string
	token        string
}

// NewTeacherPassword returns a random password and its hash.
func NewTeacherPassword(ctx context.Context) (password, hash string, err error) {
	letters := strings.ToLower(rand.Text())
	password = letters[:4] + "-" + letters[4:8] + "-" + letters[8:12]
	hash, err = auth.Hash(ctx, password)
	return password, hash, err
}

// AddTeacher gives the school a teacher, whose name no other on the server has.
func (s School) AddTeacher(tx *store.Tx, name, passwordHash string) error {
	if name = roster.Clean(name); name == "" {
		return errors.New("a teacher needs a name")
	}
	id, err := tx.NewID()
	if err != nil {
		return err
	}
	n, err := tx.Exec(`
		INSERT INTO teachers (id, school_id, name, name_key, password_hash) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (name_key) DO NOTHING`, id, s.ID, name, store.NameKey(name), passwordHash)
	if err == nil && n == 0 {
		return fmt.Errorf("there is already a teacher named %q on this server", name)
	}
	return err
}

// Teachers returns the names of the school's teachers.
func (s School) Teachers(q store.Querier) ([]string, error) {
	return store.Column[string](q, `SELECT name FROM teachers WHERE school_id = $1 ORDER BY name_key`, s.ID)
}

// ResetTeacher replaces a teacher's password and signs them out everywhere.
func ResetTeacher(tx *store.Tx, name, passwordHash string) error {
	if err := changeTeacher(tx, `UPDATE teachers SET password_hash = $2 WHERE name_key = $1`, name, passwordHash); err != nil {
		return err
	}
	return exec(tx, `DELETE FROM teacher_sessions WHERE teacher_id IN (SELECT id FROM teachers WHERE name_key = $1)`, store.NameKey(name))
}

// RemoveTeacher erases a teacher. Classes belong to the school, and stay.
func RemoveTeacher(tx *store.Tx, name string) error {
	return changeTeacher(tx, `DELETE FROM teachers WHERE name_key = $1`, name)
}

func changeTeacher(tx *store.Tx, query, name string, args ...any) error {
	n, err := tx.Exec(query, append([]any{store.NameKey(name)}, args...)...)
	if err == nil && n == 0 {
		return fmt.Errorf("there is no teacher named %q", name)
	}
	return err
}

// checkPassword refuses as [auth.Attempt.CheckPassword] does.
func (t *Teacher) checkPassword(ctx context.Context, db *store.DB, password, address string) error {
	return auth.Attempt{Name: "teacher " + t.Name, Address: address, Hash: t.passwordHash}.CheckPassword(ctx, db, password)
}

// SignIn checks a password sent from an address and returns a session's token.
// It refuses as [auth.Attempt.CheckPassword] does.
func SignIn(ctx context.Context, db *store.DB, name, password, address string) (string, error) {
	t := Teacher{Name: name}
	err := db.Read(ctx).QueryRow(`SELECT id, password_hash FROM teachers WHERE name_key = $1`, store.NameKey(name)).
		Scan(&t.id, &t.passwordHash)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return "", err
	}
	if err := t.checkPassword(ctx, db, password, address); err != nil {
		return "", err
	}
	token, digest := auth.NewToken()
	return token, db.Write(ctx, func(tx *store.Tx) error {
		if err := exec(tx, `DELETE FROM teacher_sessions WHERE expires_at <= $1`, tx.Now().UnixMilli()); err != nil {
			return err
		}
		// A reset since the check above leaves the token worthless.
		return exec(tx, `
			INSERT INTO teacher_sessions (token_hash, teacher_id, expires_at)
			SELECT $1, id, $2 FROM teachers WHERE id = $3 AND password_hash = $4`,
			digest, tx.Now().Add(SessionTime).UnixMilli(), t.id, t.passwordHash)
	})
}

// Resume returns the teacher whose session has the token, or [store.ErrNotFound].
func Resume(q store.Querier, token string, now time.Time) (*Teacher, error) {
	t := &Teacher{token: token}
	err := q.QueryRow(`
		SELECT s.id, s.name, typed_chat, local_only, t.id, t.name, password_hash
		FROM teacher_sessions JOIN teachers t ON t.id = teacher_id JOIN schools s ON s.id = school_id
		WHERE token_hash = $1 AND expires_at > $2`, auth.Digest(token), now.UnixMilli()).
		Scan(append(t.School.fields(), &t.id, &t.Name, &t.passwordHash)...)
	if err != nil {
		return nil, err
	}
	return t, nil
}

// SignOut ends the session, and with it the chance to print its cards.
func (t *Teacher) SignOut(tx *store.Tx) error {
	return exec(tx, `DELETE FROM teacher_sessions WHERE token_hash = $1`, auth.Digest(t.token))
}

// ChangePassword sets the teacher's password and ends their other sessions.
func (t *Teacher) ChangePassword(ctx context.Context, db *store.DB, old, password, address string) error {
	if utf8.RuneCountInString(auth.TidyPassword(password)) < MinPassword {
		return ErrShortPassword
	}
	if err := t.checkPassword(ctx, db, old, address); err != nil {
		return err
	}
	hash, err := auth.Hash(ctx, password)
	if err != nil {
		return err
	}
	return db.Write(ctx, func(tx *store.Tx) error {
		if err := exec(tx, `UPDATE teachers SET password_hash = $2 WHERE id = $1`, t.id, hash); err != nil {
			return err
		}
		return exec(tx, `DELETE FROM teacher_sessions WHERE teacher_id = $1 AND token_hash <> $2`, t.id, auth.Digest(t.token))
	})
}

// Proof returns what the session's forms must carry, and no other site can know.
func (t *Teacher) Proof() string { return hex.EncodeToString(t.secret("forms")) }

// secret returns 32 bytes that can't be worked out from the database.
func (t *Teacher) secret(purpose string) []byte {
	mac := hmac.New(sha256.New, []byte(t.token))
	mac.Write([]byte(purpose))
	return mac.Sum(nil)
}
