// Package store keeps the server's state in SQLite or PostgreSQL, with the same
// SQL for both. The database is the truth: servers hold only sockets.
//
// Reads run side by side. Writes run one at a time across all servers, so a
// transaction can check and then act without further locking, and those that
// queue up share one commit. Each announces what it changed as an [Event].
//
// A request that the state does not allow is refused with a [wire.Code].
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	_ "modernc.org/sqlite" // registers the driver
)

//go:embed migrations/*.sql
var migrations embed.FS

// readers is the most connections that one server uses for reading.
const readers = 8

// DB is an open database. It is safe for concurrent use.
type DB struct {
	pool     *sql.DB
	reads    statements
	postgres *pgx.ConnConfig // nil for SQLite
	now      func() time.Time
	pulse    atomic.Pointer[pulse]

	origin     int64 // tells this DB's notifications from other servers'
	subscriber atomic.Pointer[func(Event)]

	jobs    chan *job
	life    context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup
}

// IsPostgres reports whether source names a PostgreSQL database, not a file.
func IsPostgres(source string) bool {
	return strings.HasPrefix(source, "postgres://") || strings.HasPrefix(source, "postgresql://")
}

// Open opens the SQLite file or postgres:// URL, creating or updating its
// tables. All stored times come from now.
func Open(ctx context.Context, source string, now func() time.Time) (*DB, error) {
	db := &DB{now: now, origin: rand.Int64(), jobs: make(chan *job)}
	var err error
	if IsPostgres(source) {
		err = db.openPostgres(source)
	} else {
		err = db.openSQLite(source)
	}
	if err != nil {
		return nil, fmt.Errorf("opening the database: %w", err)
	}
	db.pool.SetMaxOpenConns(readers + 1)
	db.pool.SetMaxIdleConns(readers + 1)
	db.reads.on = db.pool
	var p pulse
	if err = db.migrate(ctx); err == nil {
		p, err = readPulse(db.Read(ctx))
	}
	if err != nil {
		db.pool.Close()
		return nil, fmt.Errorf("opening the database: %w", err)
	}
	db.pulse.Store(&p)
	db.life, db.stop = context.WithCancel(context.Background())
	db.workers.Go((&writer{db: db}).run)
	return db, nil
}

func (db *DB) openPostgres(source string) (err error) {
	if db.postgres, err = pgx.ParseConfig(source); err != nil {
		return err
	}
	if db.postgres.ConnectTimeout == 0 {
		db.postgres.ConnectTimeout = 5 * time.Second
	}
	// A server that freezes in a write must not hold the others up for long.
	db.postgres.RuntimeParams["idle_in_transaction_session_timeout"] = "5s"
	db.pool = stdlib.OpenDB(*db.postgres)
	return nil
}

func (db *DB) openSQLite(path string) error {
	if scheme, _, ok := strings.Cut(path, "://"); ok {
		return fmt.Errorf("%s:// is not supported: give a file or a postgres:// URL", scheme)
	}
	path, err := filepath.Abs(path) // or SQLite would take ":memory:" for no file at all
	if err != nil {
		return err
	}
	// SQLite would make the file readable by everyone.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		file.Close()
	} else if !errors.Is(err, fs.ErrExist) {
		return err
	}
	db.pool, err = sql.Open("sqlite", sqliteURI(path, url.Values{"_pragma": {
		"busy_timeout(5000)", "journal_mode(WAL)", "synchronous(FULL)", "foreign_keys(ON)",
		"secure_delete(ON)", "journal_size_limit(4194304)", // so that what is purged leaves the disk
	}}))
	return err
}

func sqliteURI(path string, options url.Values) string {
	escape := strings.NewReplacer("%", "%25", "?", "%3f", "#", "%23")
	return "file:" + escape.Replace(filepath.ToSlash(filepath.Clean(path))) + "?" + options.Encode()
}

func (db *DB) migrate(ctx context.Context) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	dialect, options := goose.DialectSQLite3, []goose.ProviderOption(nil)
	if db.postgres != nil {
		locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
		if err != nil {
			return err
		}
		dialect, options = goose.DialectPostgres, append(options, goose.WithSessionLocker(locker))
	}
	provider, err := goose.NewProvider(dialect, db.pool, files, options...)
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	have, known, err := provider.GetVersions(ctx)
	if err == nil && have > known {
		err = fmt.Errorf("it has version %d, and this server knows only %d: use a newer server", have, known)
	}
	return err
}

// Close finishes the write under way and closes the database.
func (db *DB) Close() error {
	db.stop()
	db.workers.Wait()
	return db.pool.Close()
}

// Shared reports whether other servers may be using the database too.
func (db *DB) Shared() bool { return db.postgres != nil }

// Now returns the time of day by the clock that the database was opened with.
func (db *DB) Now() time.Time { return db.now() }
