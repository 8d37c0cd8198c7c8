package roster

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"strconv"
	"strings"
)

// maxUnpacked bounds each part of a workbook once it is decompressed.
const maxUnpacked = 4 * MaxBytes

func isZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// richText is a cell's text, whole or in runs of differing style.
type richText struct {
	Plain string   `xml:"t"`
	Runs  []string `xml:"r>t"`
}

func (t richText) String() string { return t.Plain + strings.Join(t.Runs, "") }

// readWorkbook returns the text in the first sheet of an .xlsx file.
func readWorkbook(data []byte) ([]row, error) {
	var shared struct {
		Texts []richText `xml:"si"`
	}
	var sheet struct {
		Rows []struct {
			Cells []struct {
				Place  string   `xml:"r,attr"`
				Type   string   `xml:"t,attr"`
				Value  string   `xml:"v"`
				Inline richText `xml:"is"`
			} `xml:"c"`
		} `xml:"sheetData>row"`
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil || readPart(archive, "xl/worksheets/sheet1.xml", &sheet) != nil {
		return nil, ErrFormat
	}
	if err := readPart(archive, "xl/sharedStrings.xml", &shared); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, ErrFormat
	}
	texts := make([]string, len(shared.Texts))
	for i, text := range shared.Texts {
		texts[i] = Clean(text.String())
	}

	var rows []row
	for _, line := range sheet.Rows {
		var cells row
		for _, cell := range line.Cells[:min(len(line.Cells), maxColumns)] {
			text := Clean(cell.Value + cell.Inline.String())
			if n, err := strconv.Atoi(text); cell.Type == "s" && err == nil && n >= 0 && n < len(texts) {
				text = texts[n]
			}
			for len(cells) < columnOf(cell.Place) { // empty cells aren't stored
				cells = append(cells, "")
			}
			cells = append(cells, text)
		}
		if cells.filled() > 0 {
			rows = append(rows, cells)
		}
		if len(rows) > MaxEntries {
			return nil, ErrTooLong
		}
	}
	return rows, nil
}

func readPart(archive fs.FS, name string, into any) error {
	part, err := archive.Open(name)
	if err != nil {
		return err
	}
	defer part.Close()
	return xml.NewDecoder(io.LimitReader(part, maxUnpacked)).Decode(into)
}

// columnOf returns 2 for C7, and at most maxColumns.
func columnOf(place string) int {
	n := 0
	for _, letter := range strings.TrimRight(place, "0123456789") {
		n = min(26*n+int(letter-'A')+1, maxColumns+1)
	}
	return n - 1
}
