package roster

import (
	"encoding/csv"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// maxColumns is how far to the right names are looked for.
const maxColumns = 40

// A row is one line's cells, each as Clean leaves it.
type row []string

func (r row) cell(i int) string {
	if i < len(r) {
		return r[i]
	}
	return ""
}

func (r row) filled() int {
	n := 0
	for _, cell := range r {
		if cell != "" {
			n++
		}
	}
	return n
}

// Clean returns a name with single spaces, composed accents, nothing invisible
// and at most MaxName characters.
func Clean(name string) string {
	name = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsGraphic(r):
			return -1
		}
		return r
	}, name)
	letters := []rune(norm.NFC.String(strings.Join(strings.Fields(name), " ")))
	return strings.TrimSpace(string(letters[:min(len(letters), MaxName)]))
}

// Key is the same for two ways of writing one name, whatever their case,
// accents and punctuation.
func Key(name string) string {
	bare := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		case unicode.IsMark(r):
			return -1
		}
		return ' '
	}, norm.NFKD.String(name))
	return strings.Join(strings.Fields(bare), " ")
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

var (
	separatorLine = regexp.MustCompile(`(?i)^"?sep=.*\n`)
	alignment     = regexp.MustCompile(`\S {2,}\S`)
	gap           = regexp.MustCompile(` {2,}`)
)

// splitRows cuts text at the separator that most of its lines have.
func splitRows(text string) []row {
	lines := joinQuoted(strings.Split(separatorLine.ReplaceAllString(text, ""), "\n"))
	separator, most := ',', 0
	for _, candidate := range "\t;|," {
		if n := countLines(lines, func(line string) bool { return splitLine(line, candidate).filled() > 1 }); n > most {
			separator, most = candidate, n
		}
	}
	aligned := countLines(lines, alignment.MatchString) > max(2*most, countLines(lines, hasLetter)/2)
	rows := make([]row, len(lines))
	for i, line := range lines {
		if aligned {
			line = gap.ReplaceAllString(strings.TrimSpace(line), string(separator))
		}
		rows[i] = splitLine(line, separator)
	}
	return rows
}

// joinQuoted rejoins a quoted cell that a line break cut in two, and drops
// blank lines. A stray quote, unlike in a strict CSV reader, swallows nothing.
func joinQuoted(lines []string) []string {
	open := func(line string) bool { return strings.Count(line, `"`)%2 == 1 }
	var joined []string
	for _, line := range lines {
		if n := len(joined); n > 0 && open(joined[n-1]) && open(line) && !strings.HasPrefix(line, `"`) {
			joined[n-1] += " " + line
		} else if strings.TrimSpace(line) != "" {
			joined = append(joined, line)
		}
	}
	return joined
}

func countLines(lines []string, has func(string) bool) int {
	n := 0
	for _, line := range lines[:min(len(lines), MaxEntries)] {
		if has(line) {
			n++
		}
	}
	return n
}

func splitLine(line string, separator rune) row {
	cells := strings.Split(line, string(separator))
	if strings.Contains(line, `"`) {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
		if quoted, err := reader.Read(); err == nil {
			cells = quoted
		}
	}
	for i, cell := range cells {
		cells[i] = Clean(strings.Trim(Clean(cell), ",;|"))
	}
	return cells
}

// unfold turns a list typed on one line into a row for each name. Two single
// words, as in "Uwase, Keza", are one name.
func unfold(only row) []row {
	if only.filled() == 2 && (!strings.Contains(only.cell(0), " ") || !strings.Contains(only.cell(1), " ")) {
		return []row{only}
	}
	var rows []row
	for _, cell := range only {
		if cell != "" && !isName(cell) {
			return []row{only}
		} else if cell != "" {
			rows = append(rows, row{cell})
		}
	}
	return rows
}
