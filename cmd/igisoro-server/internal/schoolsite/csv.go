package schoolsite

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"math"
	"mime"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/roster"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/school"
)

// formula finds where a spreadsheet would start one: at the head of a cell, or
// after the separator that it expects if that is not the one in the file.
var formula = regexp.MustCompile(`(^|[,;])([\s"]*[-=+@＝＋－＠])`)

// asText keeps a cell from being run as a formula.
func asText(cell string) string { return formula.ReplaceAllString(cell, "$1'$2") }

// download sends a table as Excel opens it in the teacher's language: UTF-8
// with a byte-order mark, and semicolons where the comma is the decimal mark.
func (v *visit) download(title string, rows [][]any) error {
	file := bytes.NewBufferString("\ufeff")
	out := csv.NewWriter(file)
	out.UseCRLF = true
	if v.Code() == "fr" {
		out.Comma = ';'
	}
	records := make([][]string, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			records[i] = append(records[i], asText(fmt.Sprint(cell)))
		}
	}
	if err := out.WriteAll(records); err != nil {
		return err
	}
	name := strings.ReplaceAll(roster.Key(v.class.Name+" "+v.T(title)), " ", "-") + ".csv"
	v.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	v.send(http.StatusOK, "text/csv; charset=utf-8", file.Bytes())
	return nil
}

func (v *visit) headings(keys ...string) (row []any) {
	for _, key := range keys {
		row = append(row, v.T(key))
	}
	return row
}

// downloadProgress has a row for each pupil, and two columns for each activity
// that any of them has tried.
func downloadProgress(v *visit) error {
	pupils, err := v.school.ClassProgress(v.q, v.class)
	if err != nil {
		return err
	}
	var activities []string
	for _, p := range pupils {
		for _, practice := range p.Practice {
			activities = append(activities, practice.Name)
		}
	}
	slices.Sort(activities)
	activities = slices.Compact(activities)

	header := v.headings("pupil", "login", "games", "won", "drawn", "lost")
	for _, name := range activities {
		header = append(header, v.T("csv.done", "name", v.activity(name)), v.T("csv.right", "name", v.activity(name)))
	}
	rows := [][]any{header}
	for _, p := range pupils {
		row := []any{p.Name, p.Login, p.Record.Played(), p.Record.Won, p.Record.Drawn, p.Record.Lost}
		tried := map[string]school.Practice{}
		for _, practice := range p.Practice {
			tried[practice.Name] = practice
		}
		for _, name := range activities {
			row = append(row, tried[name].Done, tried[name].Right)
		}
		rows = append(rows, row)
	}
	return v.download("progress", rows)
}

// downloadGames has a row for each game of each pupil.
func downloadGames(v *visit) error {
	pupils, err := v.school.Pupils(v.q, v.class)
	if err != nil {
		return err
	}
	rows := [][]any{v.headings("pupil", "login", "date", "opponent", "origin", "result", "ending", "moves")}
	for _, p := range pupils {
		games, err := v.school.Games(v.q, p, math.MaxInt32)
		if err != nil {
			return err
		}
		for _, g := range games {
			rows = append(rows, []any{
				p.Name, p.Login, g.Ended.Time().Format("2006-01-02 15:04"), cmp.Or(g.Opponent.Name, v.T("outsider")),
				v.T("origin." + string(g.Origin)), v.T("outcome." + string(g.Outcome)), v.ending(g.Ending), g.Moves,
			})
		}
	}
	return v.download("games", rows)
}

func downloadStandings(v *visit) error {
	pupils, rounds, err := v.tournament()
	if err != nil {
		return err
	}
	rows := [][]any{v.headings("place", "pupil", "points", "won", "drawn", "lost", "byes")}
	for _, s := range school.Standings(pupils, rounds) {
		rows = append(rows, []any{s.Place, s.Pupil.Name, s.Points, s.Won, s.Drawn, s.Lost, s.Byes})
	}
	return v.download("standings", rows)
}
