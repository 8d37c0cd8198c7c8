package hub

import (
	"context"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
	"github.com/igisoro/igisoro/game/wire"
)

// A socket may send chatBurst lines at once, and then one each chatEvery.
const (
	chatBurst = 15
	chatEvery = 2 * time.Second
)

func (s *socket) say(ctx context.Context, r *wire.Say) error {
	text := tidyLine(r.Text)
	switch quick := r.Quick != ""; {
	case quick == (text != ""), quick && !slices.Contains(wire.QuickMessages(), r.Quick):
		return wire.BadRequest
	case utf8.RuneCountInString(text) > wire.MaxChat:
		return wire.ChatTooLong
	case !s.talk.AllowN(s.hub.db.Now(), 1):
		return &wire.Refusal{Code: wire.TooFast, Wait: chatEvery}
	}
	return s.hub.db.Say(ctx, r.Game, s.session.Account, r.Quick, text)
}

func (s *socket) reportOpponent(ctx context.Context, r *wire.Report) error {
	if !slices.Contains(wire.ReportReasons(), r.Reason) {
		return wire.BadRequest
	}
	return s.hub.db.Write(ctx, func(tx *store.Tx) error { return tx.Report(r.Game, s.session.Account, r.Reason) })
}
