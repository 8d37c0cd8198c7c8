package client

import (
	"context"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/auth"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
)

// Enrol creates accounts straight in a database and returns a session token for
// each. They have no password, which spares the time that hashing takes.
func Enrol(ctx context.Context, db *store.DB, names ...string) (tokens []string, err error) {
	err = db.Write(ctx, func(tx *store.Tx) error {
		for _, name := range names {
			account := store.Account{Name: name}
			if err := tx.CreateAccount(&account); err != nil {
				return err
			}
			token, digest := auth.NewToken()
			tokens = append(tokens, token)
			if err := tx.SaveSession(store.Session{TokenHash: digest, Account: account.ID, Expires: tx.Now().Add(store.SessionTime)}); err != nil {
				return err
			}
		}
		return nil
	})
	return tokens, err
}
