package online

import (
	"errors"

	"github.com/igisoro/igisoro/game/save"
	"github.com/igisoro/igisoro/game/wire"
)

// SignedIn reports whether there is a session, connected or not.
func (c *Client) SignedIn() bool { return c.Account.Token != "" }

// Save has the account stored.
func (c *Client) Save() {
	c.changed = true
	c.Keep(c.Account)
}

// SignIn sends a [wire.SignUp], [wire.SignIn] or [wire.Recover], and begins the
// session that it is answered with.
func (c *Client) SignIn(request wire.Message, done func(error)) {
	Ask(c, request, func(session *wire.Session, err error) {
		if err == nil {
			c.Account = save.Account{Token: session.Token, RecoveryCode: session.RecoveryCode, Invite: c.Account.Invite}
			c.takeSession(session)
		}
		done(err)
	})
}

// SignOut forgets the session at once, and ends it on the server if that can be reached.
func (c *Client) SignOut() {
	c.sendWork()
	c.Ask(&wire.SignOut{}, nil)
	c.forget()
}

// EndSession sends a request that ends the session, such as [wire.DeleteAccount],
// and forgets the session once the server has agreed.
func (c *Client) EndSession(request wire.Message, done func(error)) {
	c.Ask(request, func(_ wire.Message, err error) {
		if err == nil {
			c.forget()
		}
		done(err)
	})
}

func (c *Client) forget() {
	c.Account, c.Game = save.Account{Invite: c.Account.Invite}, nil
	c.resumed, c.cancelling = false, false
	c.takeLobby(&wire.Lobby{})
	c.Save()
}

// resume signs the connection in with the token. The server then pushes all
// that the account is waiting for.
func (c *Client) resume() {
	request, l := &wire.Resume{Token: c.Account.Token, CancelSeek: c.cancelling}, c.link
	Ask(c, request, func(session *wire.Session, err error) {
		switch {
		case request.Token != c.Account.Token || l != c.link:
		case err == nil:
			c.cancelling = c.cancelling && !request.CancelSeek
			c.takeSession(session)
		case !errors.Is(err, wire.SignedOut):
			// What was asked after it would be refused as signed out, which it isn't.
			c.hangUp(err)
		}
	})
}

func (c *Client) takeSession(session *wire.Session) {
	c.resumed, c.failures = true, 0
	if session.School != "" && !c.Pupil() { // most of a school's computers are shared
		c.Account.Shared, c.Account.Used = true, c.Now().Unix()
	}
	c.Account.Name, c.Account.Alias, c.Account.School = session.Name, session.Alias, session.School
	c.takeWork(session.Practice)
	c.Save()
	if c.Game != nil {
		c.Game.resend()
	}
	if c.Account.Game != 0 {
		// It is pushed only while it is unfinished, and it may have ended meanwhile.
		c.insist(&wire.FetchGame{Game: c.Account.Game}, func(m wire.Message) {
			if state, ok := m.(*wire.Game); ok && state.ID == c.Account.Game {
				c.takeGame(state)
			}
		})
	}
}
