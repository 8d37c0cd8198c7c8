// Package hub is the server's side of the WebSocket protocol. It turns requests
// into reads and writes of the store, and the store's events into pushes. All
// that it remembers is which sockets are open.
package hub

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/time/rate"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/auth"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
)

// The default limits on one server's open sockets.
const (
	DefaultMaxSockets    = 20_000
	DefaultMaxPerAddress = 2_000
)

const (
	maxPerAccount = 8               // signed-in sockets; one more closes the oldest
	closeTimeout  = 3 * time.Second // for clients to answer a shutdown
)

// Config holds a hub's settings. Each may be left out.
type Config struct {
	Log     *slog.Logger
	Metrics prometheus.Registerer
	Proxies auth.Proxies

	MaxSockets, MaxPerAddress int

	// PingAfter is how long a socket may be silent before it is pinged. It then
	// has twice as long to answer.
	PingAfter time.Duration
}

// Hub is one server's share of the players. It is the WebSocket's HTTP handler.
type Hub struct {
	db      *store.DB
	config  Config
	node    int64
	metrics *metrics
	trouble rate.Sometimes // spaces out the log lines of an outage

	healthy atomic.Bool

	purged, failing time.Time // when Tick last purged, and since when its beats fail

	life    context.Context // ends when sockets may no longer close politely
	kill    context.CancelFunc
	serving sync.WaitGroup

	mu        sync.Mutex
	closing   bool
	sockets   map[*socket]struct{}
	admitted  int
	byAddress map[string]int
	byAccount map[int64][]*socket
	unsaved   map[int64]struct{} // accounts whose presence the store may have wrong
}

// New joins the servers that share db. The caller must then call [Hub.Run], or
// [Hub.Tick] each second, and in the end [Hub.Close].
func New(ctx context.Context, db *store.DB, config Config) (*Hub, error) {
	config.Log = cmp.Or(config.Log, slog.Default())
	config.MaxSockets = cmp.Or(config.MaxSockets, DefaultMaxSockets)
	config.MaxPerAddress = cmp.Or(config.MaxPerAddress, DefaultMaxPerAddress)
	config.PingAfter = cmp.Or(config.PingAfter, 15*time.Second)
	h := &Hub{
		db: db, config: config, metrics: newMetrics(config.Metrics),
		trouble:   rate.Sometimes{Interval: 5 * time.Second},
		sockets:   map[*socket]struct{}{},
		byAddress: map[string]int{},
		byAccount: map[int64][]*socket{},
		unsaved:   map[int64]struct{}{},
	}
	err := db.Write(ctx, func(tx *store.Tx) (err error) {
		h.node, err = tx.NewID()
		return err
	})
	if err == nil {
		err = h.Tick(ctx)
	}
	if err != nil {
		return nil, err
	}
	h.life, h.kill = context.WithCancel(context.Background())
	db.Subscribe(h.dispatch)
	return h, nil
}

// ServeHTTP accepts a WebSocket. Any origin may open one, because a socket
// carries no authority until it sends a password or a token.
func (h *Hub) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	address := h.config.Proxies.Address(r)
	if !h.admit(address) {
		h.metrics.turnedAway.Inc()
		w.Header().Set("Retry-After", "10")
		http.Error(w, "The server has no room for another connection.", http.StatusServiceUnavailable)
		return
	}
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		h.release(address)
		return
	}
	// Returning frees the request, which would otherwise last as long as the socket.
	go func() {
		defer h.release(address)
		newSocket(h, conn, address).serve()
	}()
}

func (h *Hub) admit(address string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closing || h.admitted >= h.config.MaxSockets || h.byAddress[address] >= h.config.MaxPerAddress {
		return false
	}
	h.admitted++
	h.byAddress[address]++
	h.serving.Add(1)
	h.metrics.sockets.Inc()
	return true
}

func (h *Hub) release(address string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.admitted--
	if h.byAddress[address]--; h.byAddress[address] == 0 {
		delete(h.byAddress, address)
	}
	h.serving.Done()
	h.metrics.sockets.Dec()
}

// track lists a socket for Close, until the returned function is called.
func (h *Hub) track(s *socket) (untrack func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.sockets[s] = struct{}{}
	return func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.sockets, s)
	}
}

// attach has a socket receive an account's events.
func (h *Hub) attach(s *socket, account int64) {
	h.mu.Lock()
	others := h.byAccount[account]
	if len(others) >= maxPerAccount {
		others[len(others)-maxPerAccount].hangUp()
	}
	h.byAccount[account] = append(others, s)
	h.metrics.players.Set(float64(len(h.byAccount)))
	h.mu.Unlock()
	if len(others) == 0 {
		h.savePresence(account)
	}
}

func (h *Hub) detach(s *socket, account int64) {
	h.mu.Lock()
	others := slices.DeleteFunc(h.byAccount[account], func(other *socket) bool { return other == s })
	if h.byAccount[account] = others; len(others) == 0 {
		delete(h.byAccount, account)
	}
	h.metrics.players.Set(float64(len(h.byAccount)))
	gone := len(others) == 0 && !h.closing
	h.mu.Unlock()
	if gone {
		h.savePresence(account)
	}
}

// dispatch hands an event to the sockets that it concerns. It never blocks.
func (h *Hub) dispatch(event store.Event) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if event.Topic == store.Anything {
		for s := range h.sockets {
			s.notify(event)
		}
	}
	for _, account := range event.Accounts {
		for _, s := range h.byAccount[account] {
			s.notify(event)
		}
	}
}

// dismiss closes every socket once it has answered the request under way.
func (h *Hub) dismiss(status websocket.StatusCode, reason string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for s := range h.sockets {
		go s.closeAfterRequest(status, reason)
	}
}

// Close answers the requests under way, tells every client to reconnect, and
// leaves the other servers to carry on.
func (h *Hub) Close(ctx context.Context) error {
	h.mu.Lock()
	h.closing = true
	h.mu.Unlock()
	h.dismiss(websocket.StatusGoingAway, "the server is restarting")
	defer time.AfterFunc(closeTimeout, h.kill).Stop()
	h.serving.Wait()
	h.kill()
	return h.db.Write(ctx, func(tx *store.Tx) error { return tx.Retire(h.node) })
}

// report logs a failure that is the server's, not a player's.
func (h *Hub) report(doing string, err error) {
	h.metrics.failures.Inc()
	h.trouble.Do(func() { h.config.Log.Error(doing, "error", err) })
}
