package store

import (
	"encoding/json"
	"strings"
	"time"
)

// exportVersion is the version of the export's format.
const exportVersion = 1

// exported holds a query for each part of an account's export. Other players
// appear only as the account has seen them, and no hash appears at all.
var exported = map[string]string{
	"account": `SELECT a.name, alias, s.name AS school, created_at
		FROM accounts a LEFT JOIN schools s ON s.id = school_id WHERE a.id = $1`,
	"class":    `SELECT real_name, name AS class FROM pupils JOIN classes c ON c.id = class_id WHERE account_id = $1`,
	"sessions": `SELECT expires_at FROM sessions WHERE account_id = $1 ORDER BY expires_at`,
	"invites":  `SELECT code, rules, expires_at FROM invites WHERE host_id = $1 ORDER BY expires_at`,
	"games": `SELECT g.id, origin, CASE WHEN first_id = $1 THEN 'first' ELSE 'second' END AS seat,
			` + opponentName + ` AS opponent, rules, start, moves,
			CASE result WHEN 1 THEN 'first' WHEN 2 THEN 'second' WHEN 3 THEN 'draw' END AS winner,
			ending, g.created_at, ended_at
		FROM ` + ownGames + ` ORDER BY g.id`,
	"chat":     `SELECT game_id AS game, quick, body AS text, sent_at FROM chat_lines WHERE sender_id = $1 ORDER BY id`,
	"blocked":  `SELECT alias FROM blocks JOIN accounts ON id = blocked_id WHERE account_id = $1 ORDER BY alias`,
	"reports":  `SELECT game_id AS game, reason, chat, created_at FROM reports WHERE reporter_id = $1 ORDER BY id`,
	"practice": `SELECT activity, done, correct, total, updated_at FROM progress WHERE account_id = $1 ORDER BY activity`,
}

// Export returns what is stored about an account, as JSON.
func Export(q Querier, account int64) ([]byte, error) {
	export := map[string]any{"version": exportVersion}
	for part, query := range exported {
		rows, err := exportRows(q, query, account)
		if err != nil {
			return nil, err
		}
		export[part] = rows
	}
	return json.MarshalIndent(export, "", "  ")
}

// exportRows returns a query's rows keyed by column, with times written out.
func exportRows(q Querier, query string, account int64) ([]map[string]any, error) {
	rows, err := q.Query(query, account)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return nil, err
	}
	values, fields := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		fields[i] = &values[i]
	}
	all := []map[string]any{}
	for rows.Next() {
		if err := rows.Scan(fields...); err != nil {
			return nil, err
		}
		row := map[string]any{}
		for i, column := range columns {
			if ms, ok := values[i].(int64); !ok || !strings.HasSuffix(column, "_at") {
				row[column] = values[i]
			} else if ms != 0 {
				row[column] = time.UnixMilli(ms).UTC().Format(time.RFC3339)
			}
		}
		all = append(all, row)
	}
	return all, rows.Err()
}
