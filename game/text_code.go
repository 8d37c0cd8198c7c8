package game

import (
	"fmt"
	"strconv"
	"strings"
)

// In a code the pits are the letters a to p, and the choices these.
const (
	choiceLetters = "xprf"
	choiceCodes   = "wxyz"
)

// Code returns the game in a form short enough for a link, with no character
// that needs escaping there. Dashes separate the version, "r" and the rule set
// unless it is the common one, "s" and the start unless it is the rule set's,
// and "m" and the moves, a letter for each pit and choice: "v1-milk".
func (g *Game) Code() string {
	code := []byte("v" + strconv.Itoa(textVersion))
	if g.rules != Common() {
		code = append(code, "-r"+strings.NewReplacer(",", ".", "=", "_").Replace(g.rules.String())...)
	}
	if g.start != g.rules.Start() {
		code = append(code, "-s"+strings.NewReplacer(",", ".", " ", ".", "/", "_").Replace(g.start.String())...)
	}
	code = append(code, "-m"...)
	for _, move := range g.moves {
		code = append(code, 'a'+byte(move.Pit-1))
		for _, choice := range move.Choices {
			code = append(code, choiceCodes[strings.IndexRune(choiceLetters, choice)])
		}
	}
	return string(code)
}

// parseCode reads a game as [Game.Code] writes it, in either letter case.
func parseCode(code string) (*Game, error) {
	fields := strings.Split(strings.Trim(tidy(code), " \n."), "-")
	version, ok := readVersion(fields[0])
	if !ok {
		return nil, fmt.Errorf("%w: a game's code starts with its version, such as v1", ErrNoGame)
	}
	if err := checkVersion(version); err != nil {
		return nil, err
	}
	// take removes the next field if it has the given tag.
	take := func(tag string) (string, bool) {
		if len(fields) < 2 || !strings.HasPrefix(fields[1], tag) {
			return "", false
		}
		fields = fields[1:]
		return fields[0][len(tag):], true
	}
	var err error
	g := New(Common())
	if field, ok := take("r"); ok {
		if g.rules, err = readRules(splitWords(strings.ReplaceAll(field, "_", "="))); err != nil {
			return nil, err
		}
		g.start = g.rules.Start()
	}
	if field, ok := take("s"); ok {
		if g.start, err = readPosition(splitWords(strings.ReplaceAll(field, "_", "/"))); err != nil {
			return nil, err
		}
	}
	moves, ok := take("m")
	if !ok || len(fields) > 1 {
		return nil, fmt.Errorf("%w: the code does not end with its moves, so it may have been cut short", ErrNoGame)
	}
	for _, move := range decodeMoves(moves) {
		if err := g.playText(move); err != nil {
			return nil, err
		}
	}
	return g, nil
}

// decodeMoves returns each move's notation. A stray character comes back in
// quotes, as a move that cannot be read.
func decodeMoves(letters string) []string {
	var moves [][]byte
	for _, letter := range letters {
		switch choice := strings.IndexRune(choiceCodes, letter); {
		case letter >= 'a' && letter < 'a'+Pits:
			moves = append(moves, []byte(strconv.Itoa(int(letter-'a'+1))))
		case choice >= 0 && moves != nil:
			moves[len(moves)-1] = append(moves[len(moves)-1], choiceLetters[choice])
		default:
			moves = append(moves, []byte(strconv.QuoteRune(letter)))
		}
	}
	texts := make([]string, len(moves))
	for i, move := range moves {
		texts[i] = string(move)
	}
	return texts
}

// findCode returns the code in tidied text: a link's "game" parameter, or the
// whole text if it starts as a code does.
func findCode(text string) (string, bool) {
	at := func(i int) string {
		rest := text[i:]
		after := strings.TrimLeft(rest, "abcdefghijklmnopqrstuvwxyz0123456789-._")
		return rest[:len(rest)-len(after)]
	}
	for _, parameter := range []string{"?game=", "&game=", "#game=", "&amp;game=", "game%3d"} {
		if i := strings.Index(text, parameter); i >= 0 {
			return at(i + len(parameter)), true
		}
	}
	text = strings.TrimPrefix(strings.Trim(text, " \n\"'<>"), "game=")
	version, _, _ := strings.Cut(text, "-")
	_, ok := readVersion(version)
	return text, ok
}
