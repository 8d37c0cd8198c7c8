package hub_test

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/client"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/clienttest"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/hub"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/storetest"
	"github.com/igisoro/igisoro/game/wire"
)

func TestMain(m *testing.M) { storetest.Main(m) }

type (
	player = clienttest.Player
	table  = clienttest.Table
)

// service is the whole server side under a clock that only the test moves. It
// has one node on SQLite and two on PostgreSQL, which players reach in turn.
type service struct {
	*testing.T
	source  string
	config  hub.Config
	elapsed atomic.Int64
	nodes   []*node
	dialled int
}

type node struct {
	db      *store.DB
	hub     *hub.Hub
	server  *httptest.Server
	log     bytes.Buffer
	metrics *prometheus.Registry
	frozen  bool // it does not tick
}

func eachService(t *testing.T, test func(*service)) {
	storetest.EachSource(t, func(t *testing.T, source string) { test(newService(t, source, hub.Config{})) })
}

// sqliteService is for what has nothing to do with the database.
func sqliteService(t *testing.T, config hub.Config) *service {
	return newService(t, storetest.SQLite(t), config)
}

func newService(t *testing.T, source string, config hub.Config) *service {
	s := &service{T: t, source: source, config: config}
	s.start()
	t.Cleanup(s.stop)
	return s
}

func (s *service) now() time.Time {
	return time.Date(2026, 3, 2, 8, 0, 0, 0, time.UTC).Add(time.Duration(s.elapsed.Load()))
}

func (s *service) start() {
	for len(s.nodes) == 0 || len(s.nodes) == 1 && store.IsPostgres(s.source) {
		n, config := &node{metrics: prometheus.NewRegistry()}, s.config
		config.Metrics = n.metrics
		config.Log = slog.New(slog.NewTextHandler(&n.log, nil))
		var err error
		if n.db, err = store.Open(s.Context(), s.source, s.now); err == nil {
			n.hub, err = hub.New(s.Context(), n.db, config)
		}
		if err != nil {
			s.Fatal(err)
		}
		n.server = httptest.NewServer(n.hub)
		s.nodes = append(s.nodes, n)
	}
}

// stop shuts every node down. Nothing in these tests is worth a line in the log.
func (s *service) stop() {
	for _, n := range s.nodes {
		n.server.Close()
		if err := n.hub.Close(context.Background()); err != nil {
			s.Error(err)
		}
		n.db.Close()
		if n.log.Len() > 0 {
			s.Errorf("the server logged:\n%s", &n.log)
		}
	}
	s.nodes = nil
}

// restart keeps every node down for a while.
func (s *service) restart(downtime time.Duration) {
	s.stop()
	s.elapsed.Add(int64(downtime))
	s.start()
}

// wait lets time pass with the nodes running.
func (s *service) wait(d time.Duration) {
	for ; d > 0; d -= store.MaxGap {
		s.skip(min(d, store.MaxGap))
	}
}

// skip lets time pass in one tick. Game clocks take a long one for downtime.
func (s *service) skip(d time.Duration) {
	s.elapsed.Add(int64(d))
	errs := make(chan error)
	for _, n := range s.nodes {
		go func() {
			if n.frozen {
				errs <- nil
				return
			}
			errs <- n.hub.Tick(s.Context())
		}()
	}
	for range s.nodes {
		if err := <-errs; err != nil {
			s.Error(err)
		}
	}
}

func (s *service) db() *store.DB { return s.nodes[0].db }

func (s *service) url() string {
	s.dialled++
	return s.nodes[s.dialled%len(s.nodes)].server.URL
}

func (s *service) dial() *player { return clienttest.Dial(s.T, s.url()) }

func (s *service) enrol(name string) (token string) {
	tokens, err := client.Enrol(s.Context(), s.db(), name)
	if err != nil {
		s.Fatal(err)
	}
	return tokens[0]
}

// player returns a new account, signed in.
func (s *service) player() *player {
	return clienttest.Resume(s.T, s.url(), s.enrol(fmt.Sprint("player ", s.dialled)))
}

// again signs in to p's account on a new socket.
func (s *service) again(p *player) *player { return clienttest.Resume(s.T, s.url(), p.Session.Token) }

func (s *service) friends(rules string) table {
	return clienttest.Befriend(s.player(), s.player(), rules)
}

func strangers(a, b *player) table {
	a.Do(&wire.Seek{})
	b.Do(&wire.Seek{})
	return clienttest.Seat(a, b)
}

func (s *service) id(p *player) int64 {
	account, err := store.AccountByName(s.db().Read(s.Context()), p.Session.Name)
	if err != nil {
		s.Fatal(err)
	}
	return account.ID
}

func (s *service) write(change func(*store.Tx) error) { storetest.Write(s.T, s.db(), change) }

// school makes a school of the players.
func (s *service) school(name string, pupils ...*player) (id int64) {
	s.write(func(tx *store.Tx) (err error) {
		id, err = tx.CreateSchool(name)
		return err
	})
	for _, pupil := range pupils {
		account := s.id(pupil)
		s.write(func(tx *store.Tx) error { return tx.SetAccountSchool(account, id) })
	}
	return id
}

// column returns the texts that a query finds.
func (s *service) column(query string) []string {
	values, err := store.Column[string](s.db().Read(s.Context()), query)
	if err != nil {
		s.Fatal(err)
	}
	return values
}

// leave drops a player's connection, and waits until the server has noticed.
func (s *service) leave(p *player) {
	p.Close()
	query := fmt.Sprint("SELECT node_id FROM presence WHERE account_id = ", s.id(p))
	for deadline := time.Now().Add(clienttest.Patience); len(s.column(query)) > 0; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			s.Fatal("the player still counts as present")
		}
	}
}

func away(g *wire.Game) bool    { return g.Away }
func present(g *wire.Game) bool { return !g.Away }

func equal[T comparable](s *service, what string, got, want T) {
	s.Helper()
	if got != want {
		s.Errorf("%s is %v, want %v", what, got, want)
	}
}
