package hub

import (
	"context"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/match"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/wire"
)

// done is the reply to a request that returns nothing.
var done = &wire.Done{}

// route carries out a request. The reply counts only if the error is nil.
func (s *socket) route(ctx context.Context, request wire.Message) (wire.Message, error) {
	switch r := request.(type) {
	case *wire.Ping:
		return done, nil
	case *wire.SignUp:
		return s.signUp(ctx, r)
	case *wire.SignIn:
		return s.signInByPassword(ctx, r)
	case *wire.Recover:
		return s.recoverAccount(ctx, r)
	case *wire.Resume:
		return s.resume(ctx, r)
	}
	if !s.hub.db.Now().Before(s.session.Expires) {
		s.signOut()
		return nil, wire.SignedOut
	}
	return s.routeSignedIn(ctx, request)
}

func (s *socket) routeSignedIn(ctx context.Context, request wire.Message) (wire.Message, error) {
	db, me := s.hub.db, s.session.Account
	switch r := request.(type) {
	case *wire.SignOut:
		return done, s.endSession(ctx, r)
	case *wire.ChangePassword:
		return done, s.changePassword(ctx, r)
	case *wire.Export:
		return s.export(ctx)
	case *wire.DeleteAccount:
		return done, s.deleteAccount(ctx, r)
	case *wire.Progress:
		return done, s.saveProgress(ctx, r)

	case *wire.CreateInvite:
		return s.createInvite(ctx, r)
	case *wire.CancelInvite:
		return done, db.Write(ctx, func(tx *store.Tx) error { return tx.CancelInvite(me) })
	case *wire.PeekInvite:
		return s.peekInvite(ctx, r)
	case *wire.JoinInvite:
		return done, s.tryCode(ctx, r.Code, func(tx *store.Tx, code string) error { return tx.JoinInvite(code, me) })
	case *wire.Seek:
		return done, db.Write(ctx, func(tx *store.Tx) error { return tx.StartSeek(me) })
	case *wire.CancelSeek:
		return done, db.Write(ctx, func(tx *store.Tx) error { return tx.CancelSeek(me) })

	case *wire.LayOut:
		return done, db.Play(ctx, r.Game, me, func(g *match.Game, p game.Player) error { return g.LayOut(p, r.Side, db.Uptime()) })
	case *wire.Move:
		return done, db.Play(ctx, r.Game, me, func(g *match.Game, p game.Player) error { return g.Move(p, r.Number, r.Move, db.Uptime()) })
	case *wire.Resign:
		return done, db.Play(ctx, r.Game, me, func(g *match.Game, p game.Player) error { return g.Resign(p, db.Uptime()) })
	case *wire.Claim:
		return done, db.Play(ctx, r.Game, me, func(g *match.Game, p game.Player) error { return g.Claim(p, db.Uptime()) })
	case *wire.Rematch:
		return done, db.Write(ctx, func(tx *store.Tx) error { return tx.Rematch(r.Game, me, r.Want) })
	case *wire.FetchGame:
		return s.fetchGame(ctx, r)
	case *wire.ListGames:
		return store.PastGames(db.Read(ctx), me, r.Before)

	case *wire.Say:
		return done, s.say(ctx, r)
	case *wire.Mute:
		return done, db.Play(ctx, r.Game, me, func(g *match.Game, p game.Player) error { return g.Mute(p, r.On) })
	case *wire.Block:
		return done, db.Write(ctx, func(tx *store.Tx) error { return tx.Block(r.Game, me) })
	case *wire.Report:
		return done, s.reportOpponent(ctx, r)
	}
	return nil, wire.BadRequest
}

// fetchGame returns a game. If it is the latest that the client knows, its chat
// and changes follow, so that a rematch can be agreed after a reload.
func (s *socket) fetchGame(ctx context.Context, r *wire.FetchGame) (*wire.Game, error) {
	g, p, err := store.GameOf(s.hub.db.Read(ctx), r.Game, s.session.Account)
	if err != nil {
		return nil, err
	}
	if g.ID > s.shown {
		s.shown, s.revision = g.ID, 0
		s.notify(store.Event{Topic: store.ChatChanged, Game: g.ID})
	}
	return g.View(p, s.hub.db.Uptime()), nil
}
