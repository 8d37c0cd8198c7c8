package chat

import (
	"regexp"
	"strings"
)

// gameWords say that a message's numbers are about the board.
const gameWords = `pits? holes? rows? seeds? moves? laps? scores? points? cows? inner outer position board played
	cases? trous? rangees? lignes? graines? coups? icuba ibicuba inka intambwe umurongo amanota
	shimo mashimo mbegu kete safu mstari hatua alama`

var (
	gameTalk = anyWord(gameWords)
	// phoneTalk says that a number is for calling. "Call it" is a way to play.
	phoneTalk = anyPattern(`\b`+oneOf(`(?:call|text|ring|beep|flash|reach|message)~(?:me|us|my) phone mobile cell tel
		telephone telefoni? telefone terefone portable sms dial contact wh?at?s~app? momo mtn airtel m~pesa
		(?:my|mum~s|mom~s|dad~s|mon)~(?:number|num|no|digits|numero)(?:$|[^a-z]+(?:is|starts|begins|c|est|commence)|[^a-z]+\d)
		appelle[sz]? (?:nimero|numero)~(?:yanjye|yange|ya) u?mpamagar[ae] hamagara namba~(?:yangu|ya) nambari simu nipigie piga`), `[📞☎📱]`)

	figures = regexp.MustCompile(`\d+(?:[-:/.h]\d+)*`)
	// everyday is a time, a date, a span of years or a decimal.
	everyday = func() *regexp.Regexp {
		const (
			clock = `(?:[01]?\d|2[0-3])[:h.][0-5]\d(?::[0-5]\d)?`
			day   = `(?:0?[1-9]|[12]\d|3[01])`
			month = `(?:0?[1-9]|1[0-2])`
			year  = `(?:1[5-9]|20)\d\d`
		)
		return regexp.MustCompile(`^` + oneOf(clock+`(?:-`+clock+`)? `+
			`(?:`+day+`[-/.]`+month+`|`+month+`[-/.]`+day+`)[-/.]`+year+` `+day+`/`+month+`/\d\d `+
			year+`[-/.]`+month+`[-/.]`+day+` `+year+`[-/]`+year+` \d\.\d{1,8} \d\.(?:3+|6+7?)`) + `$`)
	}()

	letterOrDigits = regexp.MustCompile(`[a-z0-9]+`)
	lookalikeRun   = regexp.MustCompile(`^[0-9oli]*\d[0-9oli]*$|^o{3,4}$`)
	lookalikeDigit = strings.NewReplacer("o", "0", "l", "1", "i", "1")
	token          = regexp.MustCompile(`[a-z]+|\d+|[+=*÷^%]`)

	// joiner may stand between the parts of one number.
	joiner = regexp.MustCompile(`^` + oneOf(`then and dash space comma dot next after puis et ensuite apres tiret point
		na n hanyuma ukurikizeho kisha halafu alafu`) + `$`)
	operator = regexp.MustCompile(`^` + oneOf(`[+=*÷^%x] plus minus times equals? mod moins fois egale? font
		guteranya gukuramo kongeraho jumlisha toa mara`) + `$`)
)

// numbers is what a message says in figures.
type numbers struct {
	runs  []run
	game  bool // it speaks of the board
	phone bool // it speaks of calling
}

// readNumbers finds the runs of numbers in folded text, but for times and dates.
func readNumbers(text string) numbers {
	found := numbers{game: gameTalk.MatchString(text), phone: phoneTalk.MatchString(text)}
	var current run
	var pending string // the operator since the last number
	endRun := func() {
		if len(current.groups) > 0 {
			found.runs = append(found.runs, current)
		}
		current, pending = run{}, ""
	}
	for rest := tokenize(text); len(rest) > 0; {
		word, times := rest[0], 1
		if n := repeats[word]; n > 0 {
			times, rest = n, rest[1:]
		}
		if digits, after, ok := rest.number(); ok {
			if len(current.groups) == 0 {
				current.plus = pending == "+" || pending == "plus"
			} else if pending != "" {
				current.sum = true
			}
			for range times {
				current.groups = append(current.groups, digits)
			}
			rest, pending = after, ""
			continue
		}
		if operator.MatchString(word) {
			pending = word
		} else if !joiner.MatchString(word) {
			endRun()
		}
		if times == 1 {
			rest = rest[1:]
		}
	}
	endRun()
	return found
}

// tokenize splits text into words, digits and operators. Other signs only separate.
func tokenize(text string) words {
	text = figures.ReplaceAllStringFunc(text, func(s string) string {
		if everyday.MatchString(s) {
			return " when "
		}
		return s
	})
	text = letterOrDigits.ReplaceAllStringFunc(text, func(s string) string {
		if lookalikeRun.MatchString(s) {
			return lookalikeDigit.Replace(s)
		}
		return s
	})
	var all words
	for _, word := range token.FindAllString(text, -1) {
		if parts := splitNumberWords(word); parts != nil {
			all = append(all, parts...)
		} else {
			all = append(all, word)
		}
	}
	return hearDigits(all)
}
