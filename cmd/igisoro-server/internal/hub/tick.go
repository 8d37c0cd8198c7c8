package hub

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
)

const (
	purgeEvery = time.Minute

	// handOverTime leaves players time to rejoin before they can be claimed against.
	handOverTime = 20 * time.Second

	// presencePerTick is the most accounts whose presence one tick repairs.
	presencePerTick = 500
)

// Run calls Tick each second until ctx ends.
func (h *Hub) Run(ctx context.Context) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			if err := h.Tick(ctx); err != nil && ctx.Err() == nil {
				h.report("keeping time", err)
			}
		case <-ctx.Done():
			return
		}
	}
}

// Tick does what is due by the store's clock. Calls must not overlap.
func (h *Hub) Tick(ctx context.Context) error {
	lapsed, err := h.db.Beat(ctx, h.node)
	h.healthy.Store(err == nil)
	if err != nil {
		h.handOver()
		return err
	}
	h.failing = time.Time{}
	h.savePresence(h.takeUnsaved(lapsed)...)
	err = h.db.Sweep(ctx)
	if now := h.db.Now(); now.Sub(h.purged).Abs() >= purgeEvery {
		h.purged = now
		err = errors.Join(err, h.db.Purge(ctx))
	}
	return err
}

// handOver sends the players back to the load balancer if beats keep failing.
// Only this server may be cut off, and then their clocks are still running.
func (h *Hub) handOver() {
	switch now := h.db.Now(); {
	case h.failing.IsZero():
		h.failing = now
	case h.db.Shared() && now.Sub(h.failing) >= handOverTime:
		h.failing = now
		h.dismiss(websocket.StatusTryAgainLater, "the server cannot reach its database")
	}
}

// Health answers 200 if the last tick could write to the database, else 503.
func (h *Hub) Health(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	if !h.healthy.Load() {
		http.Error(w, "the database cannot be written", http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}

// takeUnsaved returns the next accounts whose presence needs repair. After a
// lapsed lease all do, since other servers took them for gone.
func (h *Hub) takeUnsaved(lapsed bool) []int64 {
	h.mu.Lock()
	defer h.mu.Unlock()
	if lapsed {
		for account := range h.byAccount {
			h.unsaved[account] = struct{}{}
		}
	}
	var accounts []int64
	for account := range h.unsaved {
		if len(accounts) == presencePerTick {
			break
		}
		accounts = append(accounts, account)
		delete(h.unsaved, account)
	}
	return accounts
}

// savePresence stores whether the accounts have a socket here, or leaves that to
// a later tick. It looks inside the transaction, so the last write is the truest.
func (h *Hub) savePresence(accounts ...int64) {
	if len(accounts) == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), requestTimeout)
	defer cancel()
	err := h.db.Write(ctx, func(tx *store.Tx) error {
		for _, account := range accounts {
			if err := tx.SetPresent(account, h.node, h.connected(account)); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		return
	}
	h.report("recording who is connected", err)
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, account := range accounts {
		h.unsaved[account] = struct{}{}
	}
}

func (h *Hub) connected(account int64) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.byAccount[account]) > 0
}
