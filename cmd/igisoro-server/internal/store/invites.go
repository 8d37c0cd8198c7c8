package store

import (
	"crypto/rand"
	"errors"
	"time"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/wire"
)

const (
	// InviteTime is how long an unused invite stays open.
	InviteTime = 24 * time.Hour

	// CodeLength is the number of characters in an invite's code.
	CodeLength = 6

	// codeAlphabet leaves out I, O, 0 and 1, which are mistaken for each other.
	codeAlphabet = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
)

// NewCode returns n unpredictable characters that are easy to copy by hand.
func NewCode(n int) string {
	code := make([]byte, n)
	rand.Read(code)
	for i, b := range code {
		code[i] = codeAlphabet[int(b)%len(codeAlphabet)]
	}
	return string(code)
}

// openInvite returns the account's open invite, or nil.
func openInvite(q Querier, host int64, now time.Time) (*wire.Invite, error) {
	var invite wire.Invite
	var expires int64
	err := q.QueryRow(`
		SELECT code, rules, name, expires_at FROM invites JOIN accounts a ON a.id = host_id
		WHERE host_id = $1 AND invites.game_id = 0 AND expires_at > $2`,
		host, now.UnixMilli()).Scan(&invite.Code, &invite.Rules, &invite.Host, &expires)
	if err != nil {
		return nil, orRefuse(err, nil)
	}
	invite.Left = time.UnixMilli(expires).Sub(now)
	return &invite, nil
}

// CreateInvite returns the account's open invite under the rules, making one if
// need be and closing any other.
func (tx *Tx) CreateInvite(host int64, rules game.Rules) (*wire.Invite, error) {
	if err := tx.checkFree(host, wire.InGame); err != nil {
		return nil, err
	}
	invite, err := openInvite(tx, host, tx.Now())
	if err != nil || invite != nil && invite.Rules == rules.String() {
		return invite, err
	}
	if err := tx.CancelInvite(host); err != nil {
		return nil, err
	}
	for inserted := int64(0); inserted == 0; {
		inserted, err = tx.Exec(`INSERT INTO invites (code, host_id, rules, expires_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
			NewCode(CodeLength), host, rules.String(), tx.Now().Add(InviteTime).UnixMilli())
		if err != nil {
			return nil, err
		}
	}
	return openInvite(tx, host, tx.Now())
}

// CancelInvite closes the account's open invite, if it has one.
func (tx *Tx) CancelInvite(host int64) error {
	tx.emit(LobbyChanged, host)
	// Set back, so that it is closed for a server whose clock lags too.
	return tx.do(`UPDATE invites SET expires_at = $2 WHERE host_id = $1 AND game_id = 0 AND expires_at > $2`,
		host, tx.Now().Add(-maxSkew).UnixMilli())
}

// invitation is an invite as its guest finds it.
type invitation struct {
	wire.Invite
	host   int64
	joined bool // the guest has used it already, and the game is still on
}

func (tx *Tx) invitation(code string, guest int64) (*invitation, error) {
	in := &invitation{Invite: wire.Invite{Code: code}}
	var gameID, expires int64
	err := tx.QueryRow(`
		SELECT host_id, name, rules, invites.game_id, expires_at FROM invites JOIN accounts a ON a.id = host_id WHERE code = $1`,
		code).Scan(&in.host, &in.Host, &in.Rules, &gameID, &expires)
	if err != nil {
		return nil, orRefuse(err, wire.InviteUnknown)
	}
	current, err := UnfinishedGame(tx, guest)
	in.Left = max(time.UnixMilli(expires).Sub(tx.Now()), 0)
	switch {
	case err != nil:
		return nil, err
	case in.host == guest:
		return nil, wire.InviteOwn
	case gameID != 0 && gameID == current:
		in.joined = true
	case gameID != 0:
		return nil, wire.InviteUsed
	case in.Left == 0:
		return nil, wire.InviteExpired
	}
	return in, nil
}

// PeekInvite returns the invite that a guest could join with a code.
func (tx *Tx) PeekInvite(code string, guest int64) (*wire.Invite, error) {
	in, err := tx.invitation(code, guest)
	if err != nil {
		return nil, err
	}
	if err := tx.checkPair(wire.Friends, guest, in.host); errors.Is(err, wire.CannotPair) {
		return nil, err
	}
	return &in.Invite, nil
}

// JoinInvite uses an invite up and starts its game. Joining again is harmless.
func (tx *Tx) JoinInvite(code string, guest int64) error {
	in, err := tx.invitation(code, guest)
	if err != nil || in.joined {
		return err
	}
	rules, err := game.ParseRules(in.Rules)
	if err != nil {
		return err
	}
	id, err := tx.startByLot(wire.Friends, rules, guest, in.host)
	if err != nil {
		return err
	}
	return tx.do(`UPDATE invites SET game_id = $2 WHERE code = $1`, code, id)
}
