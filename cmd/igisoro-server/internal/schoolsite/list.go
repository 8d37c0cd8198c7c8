package schoolsite

import (
	"crypto/rand"
	"errors"
	"io"
	"net/http"
	"slices"
	"strconv"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/roster"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/school"
)

// A line is one entry of a class list in the preview.
type line struct {
	Number int
	Name   string
	Take   bool
	Note   string // the key of a warning, if any
}

func showAdd(v *visit) error { return v.render("add", data{"List": v.field("list")}) }

// previewList shows what was read from the file and the pasted text. It stores nothing.
func previewList(v *visit) error {
	entries, err := v.readLists()
	if err != nil {
		return v.finish(err, "", showAdd)
	}
	pupils, err := v.school.Pupils(v.q, v.class)
	if err != nil {
		return err
	}
	return v.preview(rand.Text(), review(entries, pupils))
}

func (v *visit) preview(batch string, lines []line) error {
	notes := 0
	for _, l := range lines {
		if l.Note != "" {
			notes++
		}
	}
	return v.render("preview", data{"Batch": batch, "Lines": lines, "Found": len(taken(lines)), "Notes": notes})
}

func (v *visit) readLists() ([]roster.Entry, error) {
	lists := [][]byte{[]byte(v.field("list"))}
	if file, _, err := v.r.FormFile("file"); err == nil {
		defer file.Close()
		content, err := io.ReadAll(file)
		if err != nil {
			return nil, err
		}
		lists = append(lists, content)
	} else if !errors.Is(err, http.ErrMissingFile) && !errors.Is(err, http.ErrNotMultipart) {
		return nil, errBadForm
	}
	var all []roster.Entry
	for _, list := range lists {
		entries, err := roster.Read(list)
		if err != nil && !errors.Is(err, roster.ErrEmpty) {
			return nil, err
		}
		all = append(all, entries...)
	}
	if len(all) == 0 {
		return nil, roster.ErrEmpty
	}
	return all, nil
}

// review ticks the entries that seem to be new pupils. Each pupil in the class
// accounts for one entry, so sending a longer list again adds only the newcomers.
func review(entries []roster.Entry, class []school.Pupil) []line {
	enrolled, seen := map[string]int{}, map[string]int{}
	for _, pupil := range class {
		enrolled[roster.Key(pupil.Name)]++
	}
	lines := make([]line, len(entries))
	for i, entry := range entries {
		lines[i] = line{Number: i + 1, Name: entry.Name}
		key := roster.Key(entry.Name)
		switch seen[key]++; {
		case !entry.Pupil:
			lines[i].Note = "preview.title"
		case seen[key] <= enrolled[key]:
			lines[i].Note = "preview.enrolled"
		case seen[key] > 1:
			lines[i].Take, lines[i].Note = true, "preview.repeated"
		default:
			lines[i].Take = true
		}
	}
	return lines
}

// taken returns the names that are ticked and haven't been emptied.
func taken(lines []line) (names []string) {
	for _, l := range lines {
		if l.Take && l.Name != "" {
			names = append(names, l.Name)
		}
	}
	return names
}

func addPupils(v *visit) error {
	names, batch := v.r.PostForm["name"], v.field("batch")
	if len(names) > 2*roster.MaxEntries || batch == "" {
		return errBadForm
	}
	lines := make([]line, len(names))
	for i, name := range names {
		lines[i] = line{Number: i + 1, Name: roster.Clean(name), Take: slices.Contains(v.r.PostForm["take"], strconv.Itoa(i))}
	}
	err := errNoneTicked
	if names := taken(lines); len(names) > 0 {
		err = v.teacher.AddPupils(v.r.Context(), v.db, v.class, batch, names)
	}
	return v.finish(err, classPath(v.class)+"/cards", func(v *visit) error { return v.preview(batch, lines) })
}
