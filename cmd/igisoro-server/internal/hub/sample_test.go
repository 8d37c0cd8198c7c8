package hub_test

import (
	"cmp"
	"database/sql"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/clienttest"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/hub"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/storetest"
	"github.com/igisoro/igisoro/game/wire"
)

// The samples are dumps of released databases, and are never rewritten.
func TestAReleasedDatabaseStillOpens(t *testing.T) {
	storetest.EachSource(t, func(t *testing.T, source string) {
		driver, sample := "sqlite", "testdata/v2.sqlite.sql"
		if store.IsPostgres(source) {
			driver, sample = "pgx", "testdata/v2.postgres.sql"
		}
		dump, readErr := os.ReadFile(sample)
		db, err := sql.Open(driver, source)
		if err := cmp.Or(readErr, err); err != nil {
			t.Fatal(err)
		}
		_, err = db.Exec(string(dump))
		if err := cmp.Or(err, db.Close()); err != nil {
			t.Fatal(err)
		}

		s := newService(t, source, hub.Config{})
		pupil, friend := s.dial(), s.dial()
		pupil.Do(&wire.SignIn{Name: "Umwana", Password: password})
		friend.Do(&wire.SignIn{Name: "Inshuti", Password: password})
		equal(s, "the pupil", fmt.Sprint(pupil.Session.School, pupil.Session.Practice), "Hill School[{landing 7 6 10}]")
		equal(s, "the number of past games", len(pupil.Do(&wire.ListGames{}).(*wire.Games).Games), 1)
		export := pupil.Do(&wire.Export{}).(*wire.Data).JSON
		equal(s, "the real name's being in the export", strings.Contains(export, `"real_name": "Sample Pupil"`), true)

		table := clienttest.Seat(pupil, friend)
		hears(pupil, "Muraho!")
		seat := pupil.Fetch(table.ID).Seat
		equal(s, "the move that was hidden", table.Play(3).Moves[seat], "12")
	})
}
