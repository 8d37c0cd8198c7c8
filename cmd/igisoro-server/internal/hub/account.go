package hub

import (
	"context"
	"regexp"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/auth"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
	"github.com/igisoro/igisoro/game/wire"
)

const (
	maxActivities = 64        // in one upload
	maxCount      = 1_000_000 // of exercises in one activity

	// exportCost is what an export, which reads a lot, counts for in requests.
	exportCost = 60
)

var activityName = regexp.MustCompile(`^[\w.-]{1,48}$`)

func (s *socket) endSession(ctx context.Context, r *wire.SignOut) error {
	return s.leave(ctx, func(tx *store.Tx) error {
		if r.Everywhere {
			return tx.EndSessions(s.session.Account)
		}
		return tx.EndSession(s.session)
	})
}

// leave commits a change that ends the socket's session, and signs it out.
func (s *socket) leave(ctx context.Context, change func(*store.Tx) error) error {
	err := s.hub.db.Write(ctx, change)
	if err == nil {
		s.signOut()
	}
	return err
}

// confirm returns the socket's account, if the password is its own.
func (s *socket) confirm(ctx context.Context, password string) (store.Account, error) {
	account, err := store.AccountByID(s.hub.db.Read(ctx), s.session.Account)
	if err != nil {
		return account, err
	}
	attempt := auth.Attempt{Name: account.Name, Address: s.address, Hash: account.PasswordHash}
	return account, attempt.CheckPassword(ctx, s.hub.db, password)
}

func (s *socket) changePassword(ctx context.Context, r *wire.ChangePassword) error {
	account, err := s.confirm(ctx, r.Old)
	if err != nil {
		return err
	}
	if err := checkPassword(r.New, account.Name); err != nil {
		return err
	}
	hash, err := auth.Hash(ctx, r.New)
	if err != nil {
		return err
	}
	return s.hub.db.Write(ctx, func(tx *store.Tx) error {
		if err := sameSecrets(tx, account, wire.WrongPassword); err != nil {
			return err
		}
		if err := tx.SetPassword(account.ID, hash); err != nil {
			return err
		}
		return tx.SaveSession(s.session)
	})
}

func (s *socket) deleteAccount(ctx context.Context, r *wire.DeleteAccount) error {
	account, err := s.confirm(ctx, r.Password)
	if err != nil {
		return err
	}
	return s.leave(ctx, func(tx *store.Tx) error { return tx.DeleteAccount(account.ID) })
}

func (s *socket) export(ctx context.Context) (*wire.Data, error) {
	if err := s.spend(exportCost); err != nil {
		return nil, err
	}
	data, err := store.Export(s.hub.db.Read(ctx), s.session.Account)
	return &wire.Data{JSON: string(data)}, err
}

func (s *socket) saveProgress(ctx context.Context, r *wire.Progress) error {
	if len(r.Activities) > maxActivities {
		return wire.BadRequest
	}
	for _, a := range r.Activities {
		if !activityName.MatchString(a.Name) || min(a.Right, a.Total) < 0 || a.Right > a.Done || max(a.Done, a.Total) > maxCount {
			return wire.BadRequest
		}
	}
	if err := s.spend(len(r.Activities) / 4); err != nil {
		return err
	}
	return s.hub.db.Write(ctx, func(tx *store.Tx) error {
		for _, a := range r.Activities {
			if err := tx.SaveProgress(s.session.Account, a); err != nil {
				return err
			}
		}
		return nil
	})
}
