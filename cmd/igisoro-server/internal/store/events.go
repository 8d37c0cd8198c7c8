package store

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/match"
)

// Topic says what an [Event] is about.
type Topic string

// The topics.
const (
	GameChanged     Topic = "game"
	ChatChanged     Topic = "chat"
	LobbyChanged    Topic = "lobby"
	SessionsChanged Topic = "sessions"

	// Anything concerns every account: events were missed, so all must be re-read.
	Anything Topic = "anything"
)

// Event tells the servers that something of one or two accounts may have
// changed. It carries no truth of its own, so a needless one does no harm.
type Event struct {
	Topic    Topic    `json:"t"`
	Accounts [2]int64 `json:"a"`
	Game     int64    `json:"g,omitempty"`

	// State spares the server that wrote a game from reading it again. It is
	// shared, and must not be changed.
	State *match.Game `json:"-"`
}

// notification is what servers send each other through PostgreSQL.
type notification struct {
	Origin int64   `json:"origin"`
	Events []Event `json:"events"`
}

const (
	channel         = "igisoro_v1" // named for the version of notification
	eventsPerNotify = 64           // keeps a payload under PostgreSQL's 8,000 bytes
	listenerCheck   = 5 * time.Second
	listenerRetry   = 250 * time.Millisecond
)

// Subscribe has handle called with the events of every server, after their
// commit. It must not block. A DB has at most one subscriber.
func (db *DB) Subscribe(handle func(Event)) {
	db.subscriber.Store(&handle)
	if db.postgres != nil {
		db.workers.Go(db.keepListening)
	}
}

func (db *DB) announce(event Event) {
	if handle := db.subscriber.Load(); handle != nil {
		(*handle)(event)
	}
}

func (tx *Tx) emit(topic Topic, account int64) {
	tx.events = append(tx.events, Event{Topic: topic, Accounts: [2]int64{account}})
}

// publish sends the transaction's events to other processes as part of its commit.
func (tx *Tx) publish() error {
	if tx.db.postgres == nil {
		if len(tx.events) == 0 || tx.db.subscriber.Load() != nil {
			return nil
		}
		// This is a subcommand. The server finds out at its next beat.
		return tx.do(`UPDATE service SET resyncs = resyncs + 1`)
	}
	for events := range slices.Chunk(tx.events, eventsPerNotify) {
		payload, err := json.Marshal(notification{tx.db.origin, events})
		if err != nil {
			return err
		}
		if err := tx.do(`SELECT pg_notify($1, $2)`, channel, string(payload)); err != nil {
			return err
		}
	}
	return nil
}

func (db *DB) keepListening() {
	for {
		db.listen()
		select {
		case <-time.After(listenerRetry):
		case <-db.life.Done():
			return
		}
	}
}

// listen passes on other servers' events until the connection is lost.
func (db *DB) listen() {
	conn, err := pgx.ConnectConfig(db.life, db.postgres)
	if err != nil {
		return
	}
	defer conn.Close(db.life)
	if _, err := conn.Exec(db.life, "LISTEN "+channel); err != nil {
		return
	}
	db.announce(Event{Topic: Anything})
	for db.receive(conn) == nil {
		continue
	}
}

// receive handles one notification or, after a silence, checks the connection.
func (db *DB) receive(conn *pgx.Conn) error {
	ctx, cancel := context.WithTimeout(db.life, listenerCheck)
	defer cancel()
	received, err := conn.WaitForNotification(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		ctx, cancel := context.WithTimeout(db.life, listenerCheck)
		defer cancel()
		return conn.Ping(ctx)
	}
	if err != nil {
		return err
	}
	var n notification
	if err := json.Unmarshal([]byte(received.Payload), &n); err != nil {
		return err
	}
	if n.Origin != db.origin {
		for _, event := range n.Events {
			db.announce(event)
		}
	}
	return nil
}
