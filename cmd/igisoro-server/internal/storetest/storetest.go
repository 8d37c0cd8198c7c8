// Package storetest gives tests fresh databases of both kinds.
//
// Tests on PostgreSQL are skipped unless IGISORO_REQUIRE_POSTGRES is set. Then
// they start a cluster of their own, and fail if they cannot.
package storetest

import (
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/pgtemp"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
)

var shared struct {
	managed bool // Main will close the cluster
	once    sync.Once
	cluster *pgtemp.Cluster
	err     error
}

// Main must be the TestMain of a package that uses PostgreSQL. It removes the
// cluster that the tests shared.
func Main(m *testing.M) {
	shared.managed = true
	m.Run()
	if shared.cluster != nil {
		shared.cluster.Close()
	}
}

// NeedPostgres skips the test unless PostgreSQL was asked for.
func NeedPostgres(t *testing.T) {
	t.Helper()
	if os.Getenv("IGISORO_REQUIRE_POSTGRES") == "" {
		t.Skip("set IGISORO_REQUIRE_POSTGRES=1 to test on PostgreSQL")
	}
}

// SQLite returns the path for a new database file.
func SQLite(t *testing.T) string { return filepath.Join(t.TempDir(), "igisoro.db") }

// Postgres returns the URL of a new, empty database.
func Postgres(t *testing.T) string {
	t.Helper()
	NeedPostgres(t)
	if !shared.managed {
		t.Fatal("this package's TestMain must call storetest.Main")
	}
	shared.once.Do(func() { shared.cluster, shared.err = pgtemp.Start() })
	if shared.err != nil {
		t.Fatal(shared.err)
	}
	url, err := shared.cluster.NewDatabase(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return url
}

// EachSource runs a test on a new database of each kind, given as --db takes it.
func EachSource(t *testing.T, test func(t *testing.T, source string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

// Each runs a test on an open database of each kind.
func Each(t *testing.T, test func(t *testing.T, db *store.DB)) {
	EachSource(t, func(t *testing.T, source string) { test(t, Open(t, source, time.Now)) })
}

// Open opens a database until the test ends.
func Open(t *testing.T, source string, now func() time.Time) *store.DB {
	t.Helper()
	db, err := store.Open(t.Context(), source, now)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

// Write commits a change, or fails the test.
func Write(t *testing.T, db *store.DB, change func(*store.Tx) error) {
	t.Helper()
	if err := db.Write(t.Context(), change); err != nil {
		t.Fatal(err)
	}
}
