package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/chat"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/match"
	"github.com/igisoro/igisoro/game/wire"
)

const (
	// afterChat is how long the players may still chat once a game is over.
	afterChat = 15 * time.Minute

	shownLines    = 30  // the latest lines that a player is sent
	reportedLines = 200 // the latest lines that a report copies
)

var chatRefusals = map[chat.Kind]wire.Code{
	chat.Link:     wire.ChatLink,
	chat.Phone:    wire.ChatPhone,
	chat.Email:    wire.ChatEmail,
	chat.Username: wire.ChatUsername,
}

// errOvertaken says that the sender typed something else while a line was checked.
var errOvertaken = errors.New("the chat has moved on")

// Say adds a quick message or typed text to a game's chat, if it is allowed.
//
// Text is checked together with what the sender lately typed in any game. That
// is too slow for a transaction, so it is done again if another line slips in.
func (db *DB) Say(ctx context.Context, id, sender int64, quick wire.Quick, text string) error {
	since := db.now().Add(-chat.MemoryAge)
	for {
		recent, err := typedSince(db.Read(ctx), sender, since)
		if err != nil {
			return err
		}
		found := chat.Allowed
		if text != "" {
			found = chat.Check(text, recent)
		}
		err = db.Write(ctx, func(tx *Tx) error {
			g, p, err := GameOf(tx, id, sender)
			if err != nil {
				return err
			}
			latest, err := typedSince(tx, sender, since)
			switch {
			case err != nil:
				return err
			case g.Phase == wire.Over && tx.Now().Sub(g.Ended) > afterChat:
				return wire.GameOver
			case text != "" && !g.Typing():
				return wire.ChatQuickOnly
			case found != chat.Allowed:
				return chatRefusals[found]
			case !slices.Equal(latest, recent):
				return errOvertaken
			}
			return tx.addLine(g, p, quick, text)
		})
		if !errors.Is(err, errOvertaken) {
			return err
		}
	}
}

// typedSince returns as many of an account's typed lines as the filter needs,
// oldest first.
func typedSince(q Querier, sender int64, since time.Time) ([]string, error) {
	lines, err := Column[string](q, `SELECT body FROM chat_lines WHERE sender_id = $1 AND sent_at > $2 AND body <> '' ORDER BY id DESC LIMIT $3`,
		sender, since.UnixMilli(), chat.Memory)
	slices.Reverse(lines)
	return lines, err
}

func (tx *Tx) addLine(g *match.Game, p seat, quick wire.Quick, text string) error {
	sender, listener := g.Seats[p].Account, g.Seats[p.Opponent()]
	welcome, err := exists(tx, `SELECT 1 FROM accounts a, accounts b WHERE a.id = $1 AND b.id = $2 AND `+unblocked, sender, listener.Account)
	if err != nil {
		return err
	}
	muted := listener.Muting || !welcome // a block silences both, so it cannot win the last word
	line, err := tx.NewID()
	if err != nil {
		return err
	}
	event := Event{Topic: ChatChanged, Accounts: [2]int64{sender}, Game: g.ID}
	if !muted {
		event.Accounts[1] = listener.Account
	}
	tx.events = append(tx.events, event)
	return tx.do(`INSERT INTO chat_lines (id, game_id, sender_id, seat, quick, body, muted, sent_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
		line, g.ID, sender, int64(p), quick, text, muted, tx.Now().UnixMilli())
}

// Chat returns a game's latest lines as one of its players may see them.
func Chat(q Querier, id, account int64) (*wire.Chat, error) {
	lines, err := chatLines(q, id, account, shownLines)
	return &wire.Chat{Game: id, Lines: lines}, err
}

func chatLines(q Querier, id, account int64, n int) ([]wire.Line, error) {
	lines, err := Collect(q, func(l *wire.Line) []any { return []any{&l.ID, &l.Seat, &l.Quick, &l.Text} },
		`SELECT id, seat, quick, body FROM chat_lines WHERE game_id = $1 AND (sender_id = $2 OR NOT muted) ORDER BY id DESC LIMIT $3`,
		id, account, n)
	slices.Reverse(lines)
	return lines, err
}

// Report files a report on an account's opponent in a game, with the chat that
// the reporter was shown. A second report on the game brings the first up to date.
func (tx *Tx) Report(id, reporter int64, reason string) error {
	g, p, err := GameOf(tx, id, reporter)
	if err != nil {
		return err
	}
	lines, err := chatLines(tx, id, reporter, reportedLines)
	if err != nil {
		return err
	}
	var copied strings.Builder
	for _, line := range lines {
		who, what := "reported", line.Text
		if seat(line.Seat) == p {
			who = "reporter"
		}
		if line.Quick != "" {
			what = "[" + string(line.Quick) + "]"
		}
		fmt.Fprintf(&copied, "%s: %s\n", who, what)
	}
	report, err := tx.NewID()
	if err != nil {
		return err
	}
	// The copy never shrinks, as it would once lines have been purged or deleted.
	return tx.do(`
		INSERT INTO reports (id, game_id, reporter_id, reported_id, reason, chat, created_at) VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (reporter_id, game_id) DO UPDATE
		SET reason = $5, chat = CASE WHEN LENGTH(excluded.chat) > LENGTH(reports.chat) THEN excluded.chat ELSE reports.chat END`,
		report, id, reporter, nullable(g.Seats[p.Opponent()].Account), reason, copied.String(), tx.Now().UnixMilli())
}
