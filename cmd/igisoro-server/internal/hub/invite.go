package hub

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/wire"
)

const (
	invitesPerHour = 60

	// So many unknown codes may be tried in each guessWindow.
	guessesPerAccount = 10
	guessesPerAddress = 300
	guessWindow       = 5 * time.Minute
)

func (s *socket) createInvite(ctx context.Context, r *wire.CreateInvite) (invite *wire.Invite, err error) {
	rules, err := game.ParseRules(cmp.Or(r.Rules, game.Common().String()))
	if err != nil {
		return nil, wire.BadRequest
	}
	limit := store.Limit{Subject: fmt.Sprint("invites by ", s.session.Account), Tries: invitesPerHour, Window: time.Hour}
	err = s.hub.db.Write(ctx, func(tx *store.Tx) (err error) {
		if err = tx.Charge(limit); err == nil {
			invite, err = tx.CreateInvite(s.session.Account, rules)
		}
		return err
	})
	return invite, err
}

func (s *socket) peekInvite(ctx context.Context, r *wire.PeekInvite) (invite *wire.Invite, err error) {
	err = s.tryCode(ctx, r.Code, func(tx *store.Tx, code string) (err error) {
		invite, err = tx.PeekInvite(code, s.session.Account)
		return err
	})
	return invite, err
}

// tryCode runs use with a typed code, and counts it as a guess if it is unknown.
func (s *socket) tryCode(ctx context.Context, typed string, use func(tx *store.Tx, code string) error) error {
	limits := []store.Limit{
		{Subject: fmt.Sprint("codes by ", s.session.Account), Tries: guessesPerAccount, Window: guessWindow},
		{Subject: "codes from " + s.address, Tries: guessesPerAddress, Window: guessWindow},
	}
	code := inviteCode(typed)
	var miss error
	err := s.hub.db.Write(ctx, func(tx *store.Tx) error {
		if err := tx.Charge(limits...); err != nil {
			return err
		}
		switch err := use(tx, code); {
		case errors.Is(err, wire.InviteUnknown):
			miss = err
			return nil // to keep the charge
		case err != nil:
			return err
		}
		return tx.Refund(limits...)
	})
	return cmp.Or(err, miss)
}
