// Package roster reads class lists as teachers save or paste them: one name a
// line, a table with any common separator and encoding, or an Excel workbook.
//
// It has to guess which lines are titles and which columns are names, so it
// drops nothing: a line that it doesn't take for a pupil is returned too, for
// the teacher to overrule.
package roster

import (
	"errors"
	"slices"
)

// The limits of one list.
const (
	MaxBytes   = 1 << 20
	MaxEntries = 300
	MaxName    = 80 // characters
)

// The ways in which Read refuses a list.
var (
	ErrEmpty   = errors.New("the list holds no names")
	ErrTooLong = errors.New("the list is too long for one class")
	ErrFormat  = errors.New("the file is not text, CSV or an .xlsx workbook")
)

// Entry is one line of a list that isn't blank.
type Entry struct {
	Name  string // as Clean leaves it, and never empty
	Pupil bool   // false for what seems a title, a header or a total
}

// Read returns a list's entries in order. Repeated names are all kept, since
// two pupils may share one.
func Read(data []byte) ([]Entry, error) {
	if len(data) > MaxBytes {
		return nil, ErrTooLong
	}
	rows, err := readRows(data)
	if err != nil {
		return nil, err
	}
	rows = slices.DeleteFunc(rows, func(r row) bool { return r.filled() == 0 })
	if len(rows) == 1 {
		rows = unfold(rows[0])
	}
	if len(rows) > MaxEntries {
		return nil, ErrTooLong
	}
	entries := pickNames(rows)
	if !slices.ContainsFunc(entries, func(e Entry) bool { return hasLetter(e.Name) }) {
		return nil, ErrEmpty
	}
	return entries, nil
}

func readRows(data []byte) ([]row, error) {
	if isZip(data) {
		return readWorkbook(data)
	}
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	return splitRows(text), nil
}
