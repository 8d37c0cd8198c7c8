package roster

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\u2028", "\n", "\u2029", "\n", "\ufeff", "")

// decode returns data as UTF-8 with \n line ends, whichever way it was saved.
func decode(data []byte) (string, error) {
	if wide := wideEncoding(data); wide != nil {
		var err error
		if data, err = wide.NewDecoder().Bytes(data); err != nil {
			return "", ErrFormat
		}
	}
	data = bytes.TrimRight(data, "\x00\x1a")
	if isBinary(data) {
		return "", ErrFormat
	}
	// Lists get pasted together, so each line may be in its own encoding.
	legacy := likeliestCodePage(data)
	lines := strings.Split(lineEnds.Replace(string(data)), "\n")
	for i, line := range lines {
		if !utf8.ValidString(line) {
			lines[i], _ = legacy.NewDecoder().String(line) // every byte has a meaning
		} else if twice, err := charmap.Windows1252.NewEncoder().String(line); err == nil && utf8.ValidString(twice) {
			lines[i] = twice // RenÃ© was René before a spreadsheet misread it
		}
	}
	return strings.Join(lines, "\n"), nil
}

// wideEncoding recognises UTF-16 and UTF-32, or returns nil.
func wideEncoding(data []byte) encoding.Encoding {
	var zeros [2]int // at even and at odd offsets
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case starts("\xff\xfe\x00\x00") || starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe") || starts("\xfe\xff") || zeros[1] > len(data)/3 && zeros[0] < zeros[1]/4:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case zeros[0] > len(data)/3 && zeros[1] < zeros[0]/4:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

func isBinary(data []byte) bool {
	return bytes.IndexByte(data, 0) >= 0 || bytes.HasPrefix(data, []byte("%PDF")) || bytes.HasPrefix(data, []byte(`{\rtf`))
}

// likeliestCodePage chooses among a spreadsheet's "CSV", "CSV (Macintosh)" and
// "CSV (MS-DOS)" by which gives the most letters that names have.
func likeliestCodePage(data []byte) *charmap.Charmap {
	best, most := charmap.Windows1252, 0
	for _, page := range []*charmap.Charmap{charmap.Windows1252, charmap.Macintosh, charmap.CodePage850} {
		score := 0
		for i, b := range data {
			if b < utf8.RuneSelf {
				continue
			}
			afterSmall := i > 0 && 'a' <= data[i-1] && data[i-1] <= 'z'
			r := page.DecodeByte(b)
			if strings.ContainsRune("éèëïçôêîâàùûüöñáíóú’°\u00a0", r) || strings.ContainsRune("ÉÈËÏÇÔÊÎÂÀ", r) && !afterSmall {
				score++
			}
		}
		if score > most {
			best, most = page, score
		}
	}
	return best
}
