package hub

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
	"github.com/igisoro/igisoro/game/wire"
)

// pushRetry is the wait before trying again to read what a client must be told.
const pushRetry = time.Second

// outbox holds the events that a socket has yet to act on. Events on the same
// thing merge, so a slow client builds no backlog.
type outbox struct {
	mu       sync.Mutex
	events   []store.Event
	draining bool
}

// notify queues an event for the client. It never blocks.
func (s *socket) notify(event store.Event) {
	o := &s.outbox
	o.mu.Lock()
	defer o.mu.Unlock()
	same := func(e store.Event) bool { return e.Topic == event.Topic && e.Game == event.Game }
	if i := slices.IndexFunc(o.events, same); i >= 0 {
		o.events[i].State = nil // the database knows which is the later
	} else {
		o.events = append(o.events, event)
	}
	if !o.draining {
		o.draining = true
		go s.drain()
	}
}

// next returns the oldest event. Once it finds none, the drain must end.
func (o *outbox) next() (event store.Event, ok bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.draining = len(o.events) > 0; !o.draining {
		return event, false
	}
	event = o.events[0]
	o.events = slices.Delete(o.events, 0, 1)
	return event, true
}

func (s *socket) drain() {
	s.turn.Lock()
	defer s.turn.Unlock()
	for event, ok := s.outbox.next(); ok; event, ok = s.outbox.next() {
		if s.session.Account == 0 || s.life.Err() != nil {
			continue
		}
		// A game is not found if the socket has changed accounts since the event.
		if err := s.push(event); err != nil && !errors.Is(err, wire.NoSuchGame) {
			s.hub.report("updating a client", err)
			time.AfterFunc(pushRetry, func() { s.notify(store.Event{Topic: store.Anything}) })
		}
	}
}

// push sends the client the present state of what an event is about.
func (s *socket) push(event store.Event) error {
	ctx, cancel := context.WithTimeout(context.Background(), requestTimeout)
	defer cancel()
	q := s.hub.db.Read(ctx)
	switch event.Topic {
	case store.GameChanged:
		return s.pushGame(q, event)
	case store.ChatChanged:
		return s.pushChat(q, event.Game)
	case store.LobbyChanged:
		return s.pushLobby(q)
	case store.SessionsChanged:
		return s.checkSession(q)
	}
	return s.pushAll(q)
}

func (s *socket) pushAll(q store.Querier) error {
	if err := s.checkSession(q); err != nil || s.session.Account == 0 {
		return err
	}
	if err := s.pushLobby(q); err != nil {
		return err
	}
	for _, id := range slices.Compact([]int64{s.shown, s.lobbyGame}) {
		if id == 0 {
			continue
		}
		s.revision = 0 // after an outage even an unchanged game has new clocks
		if err := s.pushGame(q, store.Event{Game: id}); err != nil {
			return err
		}
		if err := s.pushChat(q, id); err != nil {
			return err
		}
	}
	return nil
}

func (s *socket) checkSession(q store.Querier) error {
	_, err := store.FindSession(q, s.session.TokenHash, s.hub.db.Now())
	if !errors.Is(err, wire.SignedOut) {
		return err
	}
	s.signOut()
	s.send(0, s.refusal(err))
	return nil
}

func (s *socket) pushLobby(q store.Querier) error {
	lobby, err := s.hub.db.Lobby(q, s.session.Account)
	if err == nil {
		s.lobbyGame = lobby.Game
		s.send(0, lobby)
	}
	return err
}

// pushGame sends the event's game, unless the client has it already, or it is
// over and the client never had it.
func (s *socket) pushGame(q store.Querier, event store.Event) (err error) {
	g := event.State
	if g == nil {
		if g, err = store.Game(q, event.Game); err != nil {
			return err
		}
	}
	p, err := g.SeatOf(s.session.Account)
	if err != nil {
		return err
	}
	over := g.Phase == wire.Over
	if over && g.ID == s.lobbyGame {
		s.notify(store.Event{Topic: store.LobbyChanged})
	}
	if g.ID == s.shown && g.Revision > s.revision || g.ID > s.shown && !over {
		s.shown, s.revision = g.ID, g.Revision
		s.send(0, g.View(p, s.hub.db.Uptime()))
	}
	return nil
}

func (s *socket) pushChat(q store.Querier, id int64) error {
	if id != s.shown {
		return nil
	}
	chat, err := store.Chat(q, id, s.session.Account)
	if err == nil {
		s.send(0, chat)
	}
	return err
}
