package hub

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/auth"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
	"github.com/igisoro/igisoro/game/wire"
)

// signUpsPerHour, from one address, leaves room for a whole school.
const signUpsPerHour = 500

// newRecoveryCode returns 80 bits in four groups, and their stored form.
func newRecoveryCode() (code, hash string) {
	code = strings.Join([]string{store.NewCode(4), store.NewCode(4), store.NewCode(4), store.NewCode(4)}, "-")
	return code, auth.Digest(tidyCode(code))
}

func (s *socket) signUp(ctx context.Context, r *wire.SignUp) (*wire.Session, error) {
	name, err := checkName(r.Name)
	if err != nil {
		return nil, err
	}
	if err := checkPassword(r.Password, name); err != nil {
		return nil, err
	}
	limit := store.Limit{Subject: "sign-ups from " + s.address, Tries: signUpsPerHour, Window: time.Hour}
	if err := s.hub.db.Write(ctx, func(tx *store.Tx) error { return tx.Charge(limit) }); err != nil {
		return nil, err
	}
	code, codeHash := newRecoveryCode()
	account := store.Account{Name: name, RecoveryHash: codeHash}
	if account.PasswordHash, err = auth.Hash(ctx, r.Password); err != nil {
		return nil, err
	}
	return s.openSession(ctx, &account, code, func(tx *store.Tx) error { return tx.CreateAccount(&account) })
}

func (s *socket) signInByPassword(ctx context.Context, r *wire.SignIn) (*wire.Session, error) {
	account, err := s.findAccount(ctx, r.Name)
	if err != nil {
		return nil, err
	}
	attempt := auth.Attempt{Name: r.Name, Address: s.address, Hash: account.PasswordHash}
	if err := attempt.CheckPassword(ctx, s.hub.db, r.Password); err != nil {
		return nil, err
	}
	return s.openSession(ctx, &account, "", func(tx *store.Tx) error { return sameSecrets(tx, account, wire.WrongPassword) })
}

func (s *socket) recoverAccount(ctx context.Context, r *wire.Recover) (*wire.Session, error) {
	if err := checkPassword(r.Password, r.Name); err != nil {
		return nil, err
	}
	account, err := s.findAccount(ctx, r.Name)
	if err != nil {
		return nil, err
	}
	attempt := auth.Attempt{Name: r.Name, Address: s.address, Hash: account.RecoveryHash}
	if err := attempt.CheckCode(ctx, s.hub.db, tidyCode(r.RecoveryCode)); err != nil {
		return nil, err
	}
	hash, err := auth.Hash(ctx, r.Password)
	if err != nil {
		return nil, err
	}
	code, codeHash := newRecoveryCode()
	return s.openSession(ctx, &account, code, func(tx *store.Tx) error {
		if err := sameSecrets(tx, account, wire.WrongRecovery); err != nil {
			return err
		}
		if err := tx.SetRecovery(account.ID, codeHash); err != nil {
			return err
		}
		return tx.SetPassword(account.ID, hash)
	})
}

func (s *socket) resume(ctx context.Context, r *wire.Resume) (*wire.Session, error) {
	q := s.hub.db.Read(ctx)
	session, err := store.FindSession(q, auth.Digest(r.Token), s.hub.db.Now())
	if err != nil {
		return nil, err
	}
	reply, err := describe(q, session.Account)
	if err != nil {
		return nil, err
	}
	if r.CancelSeek {
		if err := s.hub.db.Write(ctx, func(tx *store.Tx) error { return tx.CancelSeek(session.Account) }); err != nil {
			return nil, err
		}
	}
	reply.Token = r.Token
	s.signIn(session)
	return reply, nil
}

// findAccount returns the account with a name, or a zero one if there is none.
func (s *socket) findAccount(ctx context.Context, name string) (store.Account, error) {
	account, err := store.AccountByName(s.hub.db.Read(ctx), name)
	if errors.Is(err, store.ErrNotFound) {
		return store.Account{}, nil
	}
	return account, err
}

// sameSecrets refuses if an account's secrets changed while one was being checked.
func sameSecrets(tx *store.Tx, was store.Account, refusal wire.Code) error {
	now, err := store.AccountByID(tx, was.ID)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	if now.PasswordHash != was.PasswordHash || now.RecoveryHash != was.RecoveryHash {
		return refusal
	}
	return nil
}

// openSession signs the socket in, in the same transaction as prepare.
func (s *socket) openSession(ctx context.Context, account *store.Account, recoveryCode string, prepare func(*store.Tx) error) (*wire.Session, error) {
	token, digest := auth.NewToken()
	var session store.Session
	var reply *wire.Session
	err := s.hub.db.Write(ctx, func(tx *store.Tx) (err error) {
		if err := prepare(tx); err != nil {
			return err
		}
		if reply, err = describe(tx, account.ID); err != nil {
			return err
		}
		session = store.Session{TokenHash: digest, Account: account.ID, Expires: tx.Now().Add(store.SessionTime)}
		return tx.SaveSession(session)
	})
	if err != nil {
		return nil, err
	}
	reply.Token, reply.RecoveryCode = token, recoveryCode
	s.signIn(session)
	return reply, nil
}

// describe returns a reply to a sign-in, without its secrets.
func describe(q store.Querier, id int64) (*wire.Session, error) {
	account, err := store.AccountByID(q, id)
	if err != nil {
		return nil, err
	}
	reply := &wire.Session{Name: account.Name, Alias: account.Alias, School: account.SchoolName}
	if account.School != 0 {
		reply.Practice, err = store.Progress(q, id)
	}
	return reply, err
}
