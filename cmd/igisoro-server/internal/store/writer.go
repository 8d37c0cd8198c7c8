package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"runtime/debug"
	"time"
)

const (
	maxBatch     = 256              // writes that may share a commit
	batchTimeout = 10 * time.Second // after which PostgreSQL counts as down

	// writeLock is the advisory lock that makes PostgreSQL's writers take turns
	// as SQLite's do. The number spells "igisoro".
	writeLock = "SELECT pg_advisory_xact_lock(29668575160529519)"
)

var errClosed = errors.New("the database is closed")

// Tx is a write transaction. No other runs at the same time, on any server.
type Tx struct {
	reader
	db     *DB
	events []Event
}

// Exec runs a statement and returns the number of rows that it changed.
func (tx *Tx) Exec(query string, args ...any) (int64, error) {
	stmt, err := tx.statements.prepare(tx.ctx, query)
	if err != nil {
		return 0, err
	}
	result, err := stmt.ExecContext(tx.ctx, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// do is Exec for callers that have no use for the count.
func (tx *Tx) do(query string, args ...any) error {
	_, err := tx.Exec(query, args...)
	return err
}

// NewID returns an id above all that were ever given out, for any table.
func (tx *Tx) NewID() (id int64, err error) {
	err = tx.QueryRow(`UPDATE service SET last_id = last_id + 1 RETURNING last_id`).Scan(&id)
	return id, err
}

// Now returns the time of day.
func (tx *Tx) Now() time.Time { return tx.db.now() }

// A job is one write that waits for its commit.
type job struct {
	ctx    context.Context
	change func(*Tx) error
	single bool // one statement, which needs no savepoint
	err    error
	done   chan struct{}
}

// Write runs change in a transaction, and returns nil once that is durable. If
// change returns an error, nothing that it did is kept. All other writes wait
// for it, so it must do no slow work, and must not call Write.
func (db *DB) Write(ctx context.Context, change func(*Tx) error) error {
	return db.submit(&job{ctx: ctx, change: change})
}

func (db *DB) submit(j *job) error {
	j.done = make(chan struct{})
	select {
	case db.jobs <- j:
		<-j.done
		return j.err
	case <-j.ctx.Done():
		return j.ctx.Err()
	case <-db.life.Done():
		return errClosed
	}
}

// writer owns the one connection on which a server writes.
type writer struct {
	db         *DB
	conn       *sql.Conn
	statements *statements
}

func (w *writer) run() {
	defer w.disconnect()
	for {
		select {
		case first := <-w.db.jobs:
			w.finish(w.gather(first))
		case <-w.db.life.Done():
			return
		}
	}
}

// gather returns the jobs that queued up during the last commit.
func (w *writer) gather(first *job) []*job {
	batch := []*job{first}
	for len(batch) < maxBatch {
		select {
		case next := <-w.db.jobs:
			batch = append(batch, next)
		default:
			return batch
		}
	}
	return batch
}

// finish commits a batch, announces its events and releases its callers.
func (w *writer) finish(batch []*job) {
	ctx, cancel := context.WithTimeout(context.Background(), batchTimeout)
	defer cancel()
	tx, err := w.begin(w.db.cancellable(ctx))
	if err != nil && w.db.postgres != nil {
		tx, err = w.begin(ctx) // the connection may only have gone stale
	}
	if err == nil {
		if err = tx.commit(batch); err != nil {
			w.disconnect()
		}
		for _, event := range tx.events {
			if err != nil {
				event.State = nil // a commit can fail after it took effect, so have it re-read
			}
			w.db.announce(event)
		}
	}
	for _, j := range batch {
		if err != nil {
			j.err = fmt.Errorf("writing to the database: %w", err)
		}
		close(j.done)
	}
}

func (w *writer) begin(ctx context.Context) (tx *Tx, err error) {
	if w.conn == nil {
		if w.conn, err = w.db.pool.Conn(ctx); err != nil {
			return nil, err
		}
		w.statements = &statements{on: w.conn}
	}
	begin := "BEGIN IMMEDIATE"
	if w.db.postgres != nil {
		begin = "BEGIN ISOLATION LEVEL READ COMMITTED; " + writeLock
	}
	if _, err := w.conn.ExecContext(ctx, begin); err != nil {
		w.disconnect()
		return nil, err
	}
	return &Tx{reader: reader{ctx, w.statements}, db: w.db}, nil
}

// disconnect discards the connection, and with it any transaction left open.
func (w *writer) disconnect() {
	if w.conn == nil {
		return
	}
	w.statements.close()
	_ = w.conn.Raw(func(any) error { return driver.ErrBadConn }) // keeps it out of the pool
	w.conn = nil
}

// commit runs the jobs and commits. An error means that the whole batch failed.
func (tx *Tx) commit(batch []*job) error {
	for _, j := range batch {
		if j.err = j.ctx.Err(); j.err != nil {
			continue
		}
		if err := tx.attempt(j); err != nil {
			return err
		}
	}
	if err := tx.publish(); err != nil {
		return err
	}
	return tx.do("COMMIT")
}

// attempt runs one job, and undoes it alone if it fails.
func (tx *Tx) attempt(j *job) error {
	if j.single {
		return j.change(tx)
	}
	if err := tx.do("SAVEPOINT job"); err != nil {
		return err
	}
	announced := len(tx.events)
	if j.err = tx.guard(j.change); j.err != nil {
		tx.events = tx.events[:announced]
		if tx.do("ROLLBACK TO job") != nil {
			return j.err
		}
	}
	return tx.do("RELEASE job")
}

// guard keeps a bug in one write from ending every game on the server.
func (tx *Tx) guard(change func(*Tx) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return change(tx)
}
