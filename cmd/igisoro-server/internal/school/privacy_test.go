package school

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/storetest"
)

func TestThePrivacyPageFollowsTheSchema(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/privacy.md")
	if err != nil {
		t.Fatal(err)
	}
	db := storetest.Open(t, storetest.SQLite(t), time.Now)
	wanted, err := store.Column[string](db.Read(t.Context()),
		"SELECT '`' || name || '`' FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'goose%' AND name NOT LIKE 'sqlite%'")
	if err != nil || len(wanted) == 0 {
		t.Fatalf("%d tables: %v", len(wanted), err)
	}
	for _, kept := range []time.Duration{store.ChatTime, store.ReportTime, store.SessionTime} {
		wanted = append(wanted, fmt.Sprint(kept.Hours()/24, " days"))
	}
	for _, text := range wanted {
		if !strings.Contains(string(page), text) {
			t.Errorf("docs/privacy.md doesn't mention %s", text)
		}
	}
}
