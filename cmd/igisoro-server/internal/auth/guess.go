package auth

import (
	"context"
	"time"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
	"github.com/igisoro/igisoro/game/wire"
)

// Attempt is one try at a secret of a name.
type Attempt struct {
	Name    string
	Address string // from [Proxies.Address]
	Hash    string // of the right secret; empty if there is no such name
}

// limits are tight for one name and loose for one address, which may be a whole
// school. They count by hash too, so that a new password lifts a lock.
func (a Attempt) limits() []store.Limit {
	name := "secret " + store.NameKey(a.Name) + " " + a.Hash
	return []store.Limit{
		{Subject: name + " from " + a.Address, Tries: 10, Window: 5 * time.Minute},
		{Subject: name, Tries: 60, Window: time.Hour},
		{Subject: "secrets from " + a.Address, Tries: 600, Window: 10 * time.Minute},
	}
}

// CheckPassword returns nil if the password is right. Otherwise it returns
// [wire.WrongPassword], or a [*wire.Refusal] after too many wrong ones.
func (a Attempt) CheckPassword(ctx context.Context, db *store.DB, password string) error {
	return a.check(ctx, db, wire.WrongPassword, func() (bool, error) { return Verify(ctx, a.Hash, password) })
}

// CheckCode is CheckPassword for a recovery code, whose hash is its [Digest].
func (a Attempt) CheckCode(ctx context.Context, db *store.DB, code string) error {
	return a.check(ctx, db, wire.WrongRecovery, func() (bool, error) { return Digest(code) == a.Hash, nil })
}

// check pays for the try first, so that guesses sent at once are counted too.
func (a Attempt) check(ctx context.Context, db *store.DB, wrong wire.Code, verify func() (bool, error)) error {
	// Right answers count here too, or one address could keep the hashing busy.
	all := store.Limit{Subject: "attempts from " + a.Address, Tries: 2000, Window: 10 * time.Minute}
	if err := db.Write(ctx, func(tx *store.Tx) error { return tx.Charge(append(a.limits(), all)...) }); err != nil {
		return err
	}
	right, err := verify()
	if err != nil {
		return err
	}
	if !right {
		return wrong
	}
	return db.Write(ctx, func(tx *store.Tx) error { return tx.Refund(a.limits()...) })
}
