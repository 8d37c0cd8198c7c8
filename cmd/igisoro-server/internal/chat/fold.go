package chat

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// lookalikes maps what Unicode's own decomposition leaves alone (Cyrillic,
// Greek, small capitals, other dots and dashes) to the ASCII it is read as.
var lookalikes = func() map[rune]rune {
	from := []rune("авекмнорстухіјѕԁ" + "αβεικνορτυχ" + "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ" + "ıøɡ" + "。·•∙⋅●・" + "‐‒–—−➖" + "’‘ʼ`" + "⁄∕➕✖×🄌⓿")
	to := []rune("abekmhopctyxijsd" + "abeikvoptux" + "abcdefghijklmnoprstuvwyz" + "iog" + "......." + "------" + "''''" + "//+**00")
	table := map[rune]rune{}
	for i, r := range from {
		table[r] = to[i]
	}
	// Each of these begins an alphabet, or the digits 1 to 9, in boxes or circles.
	for _, a := range "🅐🅰🇦" {
		for i := range rune(26) {
			table[a+i] = 'a' + i
		}
	}
	for _, one := range "❶➀➊⓵" {
		for i := range rune(9) {
			table[one+i] = '1' + i
		}
	}
	return table
}()

// fold returns text as a reader sees it: in lower case, without accents or
// invisible characters, with ASCII for whatever looks like it, and single spaces.
func fold(text string) string {
	return strings.Join(strings.Fields(strings.Map(foldRune, norm.NFKD.String(text))), " ")
}

func foldRune(r rune) rune {
	r = unicode.ToLower(r)
	if plain, ok := lookalikes[r]; ok {
		return plain
	}
	switch {
	case unicode.IsSpace(r) || r == '\u2800': // the blank Braille cell
		return ' '
	case unicode.In(r, unicode.M, unicode.Cf, unicode.Cc, unicode.Other_Default_Ignorable_Code_Point):
		return -1
	case unicode.IsDigit(r): // every script's digits lie in order from its zero
		zero := r
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	}
	return r
}

var (
	spacedLetters = regexp.MustCompile(`(?:^| )[a-z](?: [a-z0-9.@_:/#]){2,}(?: |$)`)
	dottedLetters = regexp.MustCompile(`\b[a-z](?:[-.*_][a-z]){3,}\b`)
	letterGaps    = strings.NewReplacer("-", "", ".", "", "*", "", "_", "")
)

// closeUp rejoins words that were written l i k e or l-i-k-e this.
func closeUp(text string) string {
	text = spacedLetters.ReplaceAllStringFunc(text, func(letters string) string {
		return " " + strings.ReplaceAll(letters, " ", "") + " "
	})
	return strings.TrimSpace(dottedLetters.ReplaceAllStringFunc(text, letterGaps.Replace))
}

// oneOf returns a pattern for any of the words, in which ~ stands for an
// optional space, dash or apostrophe. The words may themselves be patterns.
func oneOf(words string) string {
	return "(?:" + strings.ReplaceAll(strings.Join(strings.Fields(words), "|"), "~", "[-' ]?") + ")"
}

// anyWord matches any of oneOf's words, whole.
func anyWord(words string) *regexp.Regexp { return regexp.MustCompile(`\b` + oneOf(words) + `\b`) }

// leet widens plain words to their spellings with digits for vowels.
var leet = strings.NewReplacer("a", "[a4@]", "e", "[e3]", "i", "[i1!]", "o", "[o0]").Replace

// anyPattern matches wherever one of the patterns does.
func anyPattern(patterns ...string) *regexp.Regexp {
	return regexp.MustCompile(strings.Join(patterns, "|"))
}
