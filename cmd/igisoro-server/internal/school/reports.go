package school

import (
	"slices"
	"strings"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
	"github.com/igisoro/igisoro/game/wire"
)

// Report is one player's complaint about another.
type Report struct {
	Reporter, Reported Person
	Reason             string
	Made               Moment

	chat string
}

func (r *Report) fields() []any {
	return []any{&r.Reporter.ID, &r.Reporter.Name, &r.Reported.ID, &r.Reported.Name, &r.Reason, &r.Made, &r.chat}
}

const selectReports = `
	SELECT COALESCE(a.id, 0), COALESCE(a.name, ''), COALESCE(b.id, 0), COALESCE(b.name, ''), reason, r.created_at, chat FROM reports r`

// Reports returns the reports by or about the school's pupils, the newest first.
func (s School) Reports(q store.Querier) ([]Report, error) {
	return store.Collect(q, (*Report).fields, selectReports+`
		LEFT JOIN `+members+` a ON a.id = reporter_id LEFT JOIN `+members+` b ON b.id = reported_id
		WHERE a.id IS NOT NULL OR b.id IS NOT NULL ORDER BY r.id DESC`, s.ID)
}

// AllReports returns every report for the operator, the newest first. It names
// players as they sign in, never by their real names.
func AllReports(q store.Querier) ([]Report, error) {
	return store.Collect(q, (*Report).fields, selectReports+`
		LEFT JOIN accounts a ON a.id = reporter_id LEFT JOIN accounts b ON b.id = reported_id ORDER BY r.id DESC`)
}

// Line is a chat message that a report quotes.
type Line struct {
	Speaker    Person
	ByReported bool
	Text       string
	Quick      wire.Quick // set if Text stands for a quick message
}

// Lines returns the chat as the reporter saw it.
func (r Report) Lines() []Line {
	var lines []Line
	for stored := range strings.Lines(r.chat) {
		who, text, _ := strings.Cut(strings.TrimSuffix(stored, "\n"), ": ")
		line := Line{Speaker: r.Reporter, Text: text}
		if who == "reported" {
			line.Speaker, line.ByReported = r.Reported, true
		}
		if quick := wire.Quick(strings.Trim(text, "[]")); text == "["+string(quick)+"]" && slices.Contains(wire.QuickMessages(), quick) {
			line.Quick = quick
		}
		lines = append(lines, line)
	}
	return lines
}
