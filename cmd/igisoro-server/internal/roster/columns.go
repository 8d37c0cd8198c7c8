package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// These match a cell's Key, in English, French, Kinyarwanda and Swahili.
var (
	nameHeading = regexp.MustCompile(`^(?:(?:(?:sur|first|last|full|fore|pupil|student)?names?|noms?|pre ?noms?|post ?noms?|` +
		`a?mazina|izina|majina|jina|pupils?|students?|learners?|child|eleves?|etudiants?|umunyeshuri|abanyeshuri|mwanafunzi|wanafunzi|` +
		`first|last|middle|given|family|full|other|second|christian|english|kinyarwanda|complets?|famille|usuel|bwite|yose|` +
		`umuryango|irindi|kwanza|kati|mwisho|ukoo|kamili|of|the|and|et|de|des|du|l|d|s|y|ry|la|ya|\d) ?)+$`)
	nameNoun  = regexp.MustCompile(`name|nom|zina|jina|pupil|student|learner|child|eleve|etudiant|nyeshuri|nafunzi|^(?:first|last)$`)
	wholeName = regexp.MustCompile(`full|complet|yose|kamili`)
	// otherHeading heads a column that never holds names.
	otherHeading = regexp.MustCompile(`^(?:n|no|nr|s n|num|number|numero|nimero|id|sex|sexe|gender|genre|igitsina|jinsia|age|imyaka|` +
		`class|classe|grade|dob|date|email|e mail|phone|tel)$`)
	// aside marks a title, a total or a signature.
	aside = regexp.MustCompile(`\b(?:class|classe|list|liste|roster|register|school|ecole|college|groupe scolaire|pupils|students|` +
		`eleves|total|totals|teacher|enseignante?|titulaire|year|annee|term|trimestre|page|report|exported|generated|printed|` +
		`urutonde|ishuri|abanyeshuri|umwaka|igiteranyo|mwarimu|umwarimu|darasa|shule|orodha|jumla|mwalimu)\b|` +
		`^(?:boys|girls|garcons|filles|abahungu|abakobwa|[ps] ?[1-6] ?[a-f]?)$`)
	// notName is a word that fills a whole column of sexes or answers.
	notName = regexp.MustCompile(`^(?:.|m f|male|female|boy|girl|masculin|feminin|garcon|fille|gabo|gore|umuhungu|umukobwa|me|ke|` +
		`yes|no|oui|non|yego|oya|true|false|n a|na|null|none|present|absent)$`)

	numbering = regexp.MustCompile(`^(?:\(?\d{1,3} ?[.):°/-]+ ?|\d{1,3} |[-–*] |[•·▪●◦] ?)`)
	// textMark is how a spreadsheet's export keeps a cell from being a formula.
	textMark = regexp.MustCompile(`^="(.*)"$|^'([^']*)'?$`)
)

func bare(cell string) string {
	return numbering.ReplaceAllString(textMark.ReplaceAllString(cell, "$1$2"), "")
}

func isName(cell string) bool {
	cell = bare(cell)
	return hasLetter(cell) && !strings.ContainsFunc(cell, unicode.IsDigit) && !strings.Contains(cell, "@") && !notName.MatchString(Key(cell))
}

// namedColumns returns the columns that r, if it is a header, gives for pupils' names.
func (r row) namedColumns() []int {
	var columns []int
	for i, cell := range r[:min(len(r), maxColumns)] {
		cell, _, _ = strings.Cut(cell, "(")
		if key := Key(cell); nameHeading.MatchString(key) && nameNoun.MatchString(key) {
			columns = append(columns, i)
		}
	}
	return columns
}

func (r row) isHeader() bool {
	return len(r.namedColumns()) > 0 || r.filled() > 1 && slices.ContainsFunc(r, func(cell string) bool {
		return otherHeading.MatchString(Key(cell))
	}) && !slices.ContainsFunc(r, func(cell string) bool { return cell != "" && unicode.IsDigit([]rune(cell)[0]) })
}

// join returns the cells in the columns as one name, or the whole row's for nil.
func (r row) join(columns []int) string {
	parts := r
	if columns != nil {
		parts = nil
		for _, i := range columns {
			if cell := bare(r.cell(i)); hasLetter(cell) {
				parts = append(parts, cell)
			}
		}
	}
	return Clean(strings.Join(parts, " "))
}

// pickNames finds the header, if there is one, and the columns with the names.
func pickNames(rows []row) []Entry {
	start := firstPupil(rows)
	body := rows[start:]
	var columns []int
	if start > 0 {
		columns = slices.DeleteFunc(rows[start-1].namedColumns(), func(i int) bool { return share(body, i, isName) == 0 })
	}
	if whole := slices.IndexFunc(columns, func(i int) bool { return wholeName.MatchString(Key(rows[start-1][i])) }); whole >= 0 {
		columns = columns[whole : whole+1]
	} else if len(columns) == 0 {
		columns = guessColumns(body)
	}
	entries := make([]Entry, len(rows))
	for i, r := range rows {
		name := r.join(columns)
		if name == "" && r.filled() == 1 && isName(r.cell(0)) { // added by hand below a table
			name = bare(r.cell(0))
		}
		if i >= start && name != "" && !r.isHeader() && !aside.MatchString(Key(name)) {
			entries[i] = Entry{Name: name, Pupil: true}
		} else {
			entries[i] = Entry{Name: r.join(nil)}
		}
	}
	return entries
}

// firstPupil returns the number of rows of title and header.
func firstPupil(rows []row) int {
	const longestTitle = 8
	start := 0
	for i, r := range rows[:min(len(rows), longestTitle+1)] {
		if r.isHeader() && (start == 0 || r.filled() > rows[start-1].filled()) && !repeatsPupils(rows[:i], r) {
			start = i + 1
		}
	}
	if start > 0 {
		return start
	}
	for start < min(len(rows)-2, longestTitle) && standsOut(rows[start], rows[start+1:]) {
		start++
	}
	return start
}

// repeatsPupils reports whether the rows above a header are as full as it is,
// and so are pupils of an earlier list rather than a title.
func repeatsPupils(above []row, header row) bool {
	return len(above) > 1 && header.filled() > 1 && !slices.ContainsFunc(above, func(r row) bool { return r.filled() < header.filled() })
}

// standsOut reports whether r differs from most rows below it as a title does.
func standsOut(r row, below []row) bool {
	text := r.join(nil)
	if aside.MatchString(Key(text)) && r.filled() == 1 || strings.HasSuffix(text, ":") || strings.HasPrefix(text, "#") {
		return true
	}
	most := func(test func(string) bool) bool { return share(below, 0, test) > 0.75 }
	wide := 0
	for _, other := range below {
		if other.filled() > 2 {
			wide++
		}
	}
	return r.filled() == 1 && (2*wide > len(below) || most(isName) && !isName(text) ||
		most(numbering.MatchString) && !numbering.MatchString(text))
}

// guessColumns takes the first column of names, and the one or two beside it
// that seem to hold the rest of them.
func guessColumns(rows []row) []int {
	first := 0
	for i := maxColumns - 1; i >= 0; i-- {
		if share(rows, i, isName) >= 0.5 && !repetitive(rows, i) {
			first = i
		}
	}
	columns := []int{first}
	short := func(cell string) bool { return !strings.Contains(bare(cell), " ") }
	for next := first + 1; next < first+3; next++ {
		foreign := share(rows, next, func(cell string) bool { return cell != "" && !isName(cell) })
		secondPerson := share(rows, next-1, short) < 0.5 && share(rows, next, short) < 0.5
		if foreign > 0.25 || repetitive(rows, next) || secondPerson {
			break
		}
		columns = append(columns, next)
	}
	return columns
}

// share returns the part of the rows, from 0 to 1, whose cell passes the test.
func share(rows []row, column int, test func(string) bool) float64 {
	n := 0
	for _, r := range rows {
		if test(r.cell(column)) {
			n++
		}
	}
	return float64(n) / float64(max(1, len(rows)))
}

// repetitive reports whether a column has few values, as a class or a village has.
func repetitive(rows []row, column int) bool {
	seen, filled := map[string]bool{}, 0
	for _, r := range rows {
		if cell := r.cell(column); cell != "" {
			seen[cell] = true
			filled++
		}
	}
	return filled >= 3 && 3*len(seen) <= filled
}
