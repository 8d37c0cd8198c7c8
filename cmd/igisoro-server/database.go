package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"time"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
)

// An opener opens the database that --db names.
type opener func(ctx context.Context, source string) (*store.DB, error)

func openOrCreate(ctx context.Context, source string) (*store.DB, error) {
	return store.Open(ctx, source, time.Now)
}

// openExisting keeps a mistyped --db from passing for an empty database.
func openExisting(ctx context.Context, source string) (*store.DB, error) {
	if !store.IsPostgres(source) {
		if _, err := os.Stat(source); err != nil {
			return nil, fmt.Errorf("no database: %w; see --db", err)
		}
	}
	return openOrCreate(ctx, source)
}

// write opens a database and commits one change. Servers may be running on it.
func write(ctx context.Context, open opener, source string, change func(*store.Tx) error) error {
	db, err := open(ctx, source)
	if err != nil {
		return err
	}
	defer db.Close()
	return db.Write(ctx, change)
}

// list runs a command that takes only --db, and only reads.
func list(ctx context.Context, name string, args []string, show func(store.Querier) error) error {
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	source := dbFlag(flags)
	if err := parseFlags(flags, args); err != nil {
		return err
	}
	db, err := openExisting(ctx, *source)
	if err != nil {
		return err
	}
	defer db.Close()
	return show(db.Read(ctx))
}
