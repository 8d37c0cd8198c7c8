package store

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/chat"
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

// Say adds a quick message or typed text to a game's chat, if it is allowed.
func (tx *Tx) Say(id, sender int64, quick wire.Quick, text string) error {
	g, p, err := GameOf(tx, id, sender)
	switch {
	case err != nil:
		return err
	case g.Phase == wire.Over && tx.Now().Sub(g.Ended) > afterChat:
		return wire.GameOver
	case text != "" && !g.Typing():
		return wire.ChatQuickOnly
	case text != "":
		if err := tx.filter(sender, text); err != nil {
			return err
		}
	}
	listener := g.Seats[p.Opponent()]
	welcome, err := exists(tx, `SELECT 1 FROM accounts a, accounts b WHERE a.id = $1 AND b.id = $2 AND `+unblocked, sender, listener.Account)
	if err != nil {
		return err
	}
	muted := listener.Muting || !welcome // a block silences both, so it cannot win the last word
	line, err := tx.NewID()
	if err != nil {
		return err
	}
	event := Event{Topic: ChatChanged, Accounts: [2]int64{sender}, Game: id}
	if !muted {
		event.Accounts[1] = listener.Account
	}
	tx.events = append(tx.events, event)
	return tx.do(`INSERT INTO chat_lines (id, game_id, sender_id, seat, quick, body, muted, sent_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
		line, id, sender, int64(p), quick, text, muted, tx.Now().UnixMilli())
}

// filter refuses text that gives contact details, alone or after what the sender
// lately typed in any game.
func (tx *Tx) filter(sender int64, text string) error {
	recent, err := Column[string](tx, `SELECT body FROM chat_lines WHERE sender_id = $1 AND sent_at > $2 AND body <> '' ORDER BY id DESC LIMIT $3`,
		sender, tx.Now().Add(-chat.MemoryAge).UnixMilli(), chat.Memory)
	if err != nil {
		return err
	}
	slices.Reverse(recent)
	if kind := chat.Check(text, recent); kind != chat.Allowed {
		return chatRefusals[kind]
	}
	return nil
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
