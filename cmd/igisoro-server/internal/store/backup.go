package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
)

// Copy writes a checked snapshot of a SQLite database to a new file. It is safe
// while a server writes to the source, and either finishes or leaves no file.
func Copy(ctx context.Context, from, to string) error {
	if _, err := os.Stat(from); err != nil {
		return err
	}
	// A log left beside the target would be replayed into the copy.
	if err := cmp.Or(checkAbsent(to), checkAbsent(to+"-wal")); err != nil {
		return err
	}
	return CreateWhole(to, func(partial string) error {
		if err := withSQLite(from, func(db *sql.DB) error {
			_, err := db.ExecContext(ctx, `VACUUM INTO $1`, partial)
			return err
		}); err != nil {
			return fmt.Errorf("reading %s: %w", from, err)
		}
		if err := withSQLite(partial, func(db *sql.DB) error { return check(ctx, db) }); err != nil {
			return fmt.Errorf("%s is not a sound Igisoro database: %w", from, err)
		}
		return nil
	})
}

// CreateWhole has fill write an empty, private file, and gives it the path only
// once it is complete and on the disk. The path must be new.
func CreateWhole(path string, fill func(partial string) error) error {
	if err := checkAbsent(path); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".partial-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err = fill(file.Name()); err == nil {
		err = file.Sync()
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

func checkAbsent(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already: move it away, or choose another name", path)
	}
	return nil
}

func withSQLite(path string, use func(*sql.DB) error) error {
	db, err := sql.Open("sqlite", sqliteURI(path, url.Values{"mode": {"ro"}, "_pragma": {"busy_timeout(5000)"}}))
	if err != nil {
		return err
	}
	return errors.Join(use(db), db.Close())
}

func check(ctx context.Context, db *sql.DB) error {
	var verdict string
	if err := db.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return errors.New(verdict)
	}
	return db.QueryRowContext(ctx, `SELECT last_id FROM service`).Scan(new(int64))
}
