package chat

import (
	"regexp"
	"strconv"
)

// The endings of domain names, by how safely they tell a link from a sentence
// with no space after its full stop.
var (
	// famousEnding counts however loosely it is attached.
	famousEnding = oneOf(leet("com org") + " rw xyz")
	// sureEnding is no word in the four languages, or hardly ever begins a sentence.
	sureEnding = oneOf(leet("com org net info") + ` edu gov biz xyz io app dev tv ly co rw ke ug tz bi cd fr
		uk eu ru cn jp br ng gh za zm mw cm sn ch nl nz pk tk ml cf cc ws gl gd fm ai africa`)
	// nounEnding counts when the message stops there.
	nounEnding = oneOf(`online site website club shop store link live fun games page chat school blog tech
		space world zone academy education cloud news pro top example`)
	// wordEnding counts only with other signs of a link.
	wordEnding = oneOf("me gg be to us ca de it in is so at im am ee la se es au game win one")
)

var (
	dotWord = oneOf("dot d0t doti dott point akadomo kadomo nukta period full~stop")
	atWord  = oneOf("at arobase arrobase arobas chez kuri kwa")

	bracketedDot = regexp.MustCompile(` ?[(\[{<*_-] ?(?:\.|` + dotWord + `) ?[)\]}>*_-] ?`)
	bracketedAt  = regexp.MustCompile(` ?[(\[{<*_-] ?(?:@|a|` + atWord + `) ?[)\]}>*_-] ?| (?:arr?obase?|at sign|at symbol) `)
	spelledSlash = regexp.MustCompile(` (?:slash|/) `)
	spelledBar   = regexp.MustCompile(` (?:underscore|tiret du bas|tiret bas|_) `)
)

const label = `[a-z0-9][a-z0-9-]*`

var (
	anyDot   = `(?: ?\. ?| ?` + dotWord + ` ?)`
	shortcut = oneOf("wa t m fb youtu discord twitch bit linktr telegram goo is")
	visit    = oneOf(`go~to visit open check~out website site link join play~at play~on va~sur vas~sur aller~sur
		visite lien jya~kuri sura urubuga nenda~kwa nenda tembelea tovuti fungua`)

	link = anyPattern(
		`\bh[tx]{2}ps?\b|[a-z] ?: ?// ?[a-z0-9]|\bwww(?:`+anyDot+`[a-z0-9]| `+label+` `+sureEnding+`\b)|\blocalhost\b`,
		`[a-z0-9]\.`+sureEnding+`\b(?:$|[^'])`,
		`[a-z0-9](?: \. ?| `+dotWord+` ?)`+sureEnding+`\b`,
		`[a-z0-9](?:`+anyDot+`| ?[,;*/] ?|\.+)`+famousEnding+`\b|\b`+dotWord+` ?`+famousEnding+`\b`,
		`[a-z0-9]{3}(?:\. `+sureEnding+`| `+famousEnding+`|dot`+sureEnding+`)(?:$|/)`,
		`[a-z0-9-]{5}(?:\.| \. | dot )`+nounEnding+`$`,
		`[a-z0-9-]{8}(?:\.| dot )(?:gg|me|be|us|ca|de)$`,
		`[a-z]`+label+`\.[a-z]{2,}(?:/[a-z0-9@#?~+_-]{2}|:\d{4})`,
		`\b`+shortcut+anyDot+oneOf("me gg be ly tv ee gl gd")+`(?:$|/| [a-z_]*\d)`,
		`\b`+visit+`:? `+label+`[a-z0-9]{3}(?:\.| dot )(?:`+nounEnding+`|`+wordEnding+`)\b`,
	)
	ipAddress = regexp.MustCompile(`(?:^|[^\d.])([1-9]\d{0,2})\.(\d{1,3})\.(\d{1,3})\.(\d{1,3})(:\d\d|/[a-z])?(?:$|[^\d.])`)
)

var (
	provider = oneOf(leet("g~mail yahoo hot~mail outlook icloud proton~mail ymail") + " gmial gmal")
	mailWord = oneOf("e~mail mail courriel imeyili imeri imeli barua~pepe " + provider)

	email = anyPattern(
		`[a-z0-9_] ?@ ?`+label+anyDot+sureEnding+`\b`,
		`[a-z0-9_.]{2}@[a-z][a-z0-9-]{2}`,
		`[a-z0-9_](?: ?@ ?| ?at ?| (?:a|chez) )`+provider+`\b`,
		`[a-z0-9_] ?`+provider+`(?:`+anyDot+`| )?`+sureEnding+`\b`,
		`[a-z0-9_] (?:at|chez) `+label+` `+dotWord+` `+sureEnding+`\b`,
		`\b`+mailWord+`\b.* (?:@|`+atWord+`) `+label+anyDot+sureEnding+`\b`,
	)
	mailbox = regexp.MustCompile(introduced(mailWord))
	mail    = regexp.MustCompile(`\b` + mailWord + `\b`)
)

// findAddress looks in folded text for everything but phone numbers.
func findAddress(text string) Kind {
	text = bracketedDot.ReplaceAllString(closeUp(text), ".")
	text = bracketedAt.ReplaceAllString(text, "@")
	text = spelledSlash.ReplaceAllString(text, "/")
	text = spelledBar.ReplaceAllString(text, "_")
	switch {
	case email.MatchString(text):
		return Email
	case link.MatchString(text) || holdsIPAddress(text):
		return Link
	case namesSomeone(mailbox, text) || mail.MatchString(text) && holdsHandle(text):
		return Email
	case holdsUsername(text):
		return Username
	}
	return Allowed
}

// holdsIPAddress tells 192.168.1.7 and 10.0.0.5 from the pits 9.13.2.5.
func holdsIPAddress(text string) bool {
	for _, match := range ipAddress.FindAllStringSubmatch(text, -1) {
		valid, pits := true, true
		for _, part := range match[1:5] {
			n, _ := strconv.Atoi(part)
			valid = valid && n <= 255 && part == strconv.Itoa(n)
			pits = pits && n >= 1 && n <= lastPit
		}
		if valid && (match[5] != "" || !pits && len(match[1]) > 1) {
			return true
		}
	}
	return false
}
