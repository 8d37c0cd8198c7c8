// Package online is the game's side of docs/protocol.md. A [Client] keeps a
// connection up, resends what must arrive, and holds what the server last said.
// It draws nothing and never blocks: all its work is done in [Client.Update].
package online

import (
	"errors"
	"time"

	"github.com/igisoro/igisoro/game/save"
	"github.com/igisoro/igisoro/game/wire"
	"github.com/igisoro/igisoro/scenes/host"
)

// longestFrame is the gap between updates after which the game counts as having
// been asleep, as in a hidden tab.
const longestFrame = 2 * time.Second

// Config is what a client needs of the game around it.
type Config struct {
	Server string // as [ParseAddress] returns it
	Dial   func(url string) host.Socket
	Now    func() time.Time
	Keep   func(save.Account) // is given the account each time it should be stored
}

// Client is one device's standing with one server. It stays connected while
// someone is signed in, and otherwise dials only to ask something.
type Client struct {
	Config

	// Account is the session. After changing it, call [Client.Save].
	Account save.Account

	// Game is the latest game, finished or not, or nil.
	Game *Game

	// Outdated is set for good once the server turns out to speak another version.
	Outdated bool

	link     *link // nil between connections
	resumed  bool  // the server has accepted the session on this link
	failures int   // connections in a row that ended before that
	retryAt  time.Time
	updated  time.Time
	changed  bool

	invite               *wire.Invite
	inviteEnds, seekEnds time.Time
	cancelling           bool // the server has yet to confirm that the search is cancelled
}

// New returns a client that goes on with an account, which may be signed out.
func New(config Config, account save.Account) *Client {
	return &Client{Config: config, Account: account, updated: config.Now()}
}

// Trouble returns what keeps a signed-in client from playing: [wire.Outdated],
// [ErrUnreachable] from a lost connection until the next one is up, or nil.
func (c *Client) Trouble() error {
	switch {
	case c.Outdated:
		return wire.Outdated
	case c.SignedIn() && c.failures > 0:
		return ErrUnreachable
	}
	return nil
}

// Ask sends a request once, dialling at once if need be. The reply, which may
// be nil, is called from a later Update.
func (c *Client) Ask(request wire.Message, reply Reply) {
	c.connect()
	token := c.Account.Token
	c.link.send(request, func(m wire.Message, err error) {
		if errors.Is(err, wire.SignedOut) && token == c.Account.Token {
			c.forget()
		}
		if reply != nil {
			reply(m, err)
		}
	}, c.Now())
}

// insist is Ask for a request that each connection repeats until it is carried
// out: if the server can't do that just now, it hangs up.
func (c *Client) insist(request wire.Message, then func(wire.Message)) {
	c.Ask(request, func(m wire.Message, err error) {
		if err == nil {
			then(m)
		} else if errors.Is(err, wire.Unavailable) || errors.Is(err, wire.TooFast) {
			c.hangUp(err)
		}
	})
}

func (c *Client) connect() {
	if c.link != nil {
		return
	}
	c.link = &link{socket: c.Dial(socketAddress(c.Server))}
	if c.SignedIn() {
		c.resume()
	}
}

// Update does a frame's work, and reports whether anything may have changed.
func (c *Client) Update() bool {
	now := c.Now()
	slept := now.Sub(c.updated) > longestFrame
	c.updated = now
	c.receive(now)

	switch {
	case c.link != nil && c.link.overdue(now):
		c.hangUp(ErrUnreachable)
	case !c.SignedIn() || c.Outdated:
	case c.link == nil:
		if !now.Before(c.retryAt) {
			c.connect()
		}
	case slept:
		c.resume() // the times in frames that lay unread are wrong, so have them sent again
	case c.link.quiet(now):
		c.Ask(&wire.Ping{}, nil)
	case c.resumed && c.Game != nil:
		c.Game.resendIfDue(now)
	}
	changed := c.changed
	c.changed = false
	return changed
}

func (c *Client) receive(now time.Time) {
	l := c.link
	if l == nil {
		return
	}
	frames, ended := l.socket.Receive()
	for _, frame := range frames {
		l.heard, c.changed = now, true
		number, m, err := wire.Decode(frame)
		refusal, _ := m.(*wire.Refusal)
		switch {
		case errors.Is(err, wire.ErrVersion), refusal != nil && refusal.Code == wire.Outdated:
			c.Outdated = true
			c.hangUp(&wire.Refusal{Code: wire.Outdated})
		case errors.Is(err, wire.ErrUnknown) && number == 0:
		case err != nil:
			c.hangUp(ErrUnreachable)
		case number != 0:
			l.answer(number, m)
		case c.SignedIn():
			c.takePush(m)
		}
		if c.link != l {
			return
		}
	}
	if ended != nil {
		c.hangUp(ErrUnreachable)
	}
}

// hangUp ends the connection, and sets the time of the next.
func (c *Client) hangUp(cause error) {
	l := c.link
	if l == nil {
		return
	}
	c.link, c.resumed, c.changed = nil, false, true
	c.failures++
	c.retryAt = c.Now().Add(retryWait(c.failures))
	l.close(cause)
}

// Close ends the connection of a client that will not be updated again.
func (c *Client) Close() { c.hangUp(ErrUnreachable) }

func (c *Client) takePush(m wire.Message) {
	switch m := m.(type) {
	case *wire.Lobby:
		c.takeLobby(m)
	case *wire.Game:
		// A finished game that is new here was fetched for a review.
		if m.Phase != wire.Over || c.Game != nil && c.Game.ID == m.ID {
			c.takeGame(m)
		}
	case *wire.Chat:
		if c.Game != nil && c.Game.ID == m.Game {
			c.Game.Chat = m.Lines
		}
	case *wire.Refusal:
		if m.Code == wire.SignedOut {
			c.forget()
		}
	}
}

// Ask is [Client.Ask] for a request whose reply is a T.
func Ask[T wire.Message](c *Client, request wire.Message, reply func(T, error)) {
	c.Ask(request, func(m wire.Message, err error) {
		answer, ok := m.(T)
		if !ok && err == nil {
			err = &wire.Refusal{Code: wire.BadRequest}
		}
		reply(answer, err)
	})
}
