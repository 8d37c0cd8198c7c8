package game

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// textVersion is written in every game's text and code.
const textVersion = 1

// Why [ParseText] refuses a game, besides a [*MoveError]. The
// errors that it returns wrap these.
var (
	ErrNoGame    = errors.New("no game was found")
	ErrNewerText = errors.New("the game was written by a newer version")
	ErrRuleSet   = errors.New("the rule set cannot be read")
	ErrPosition  = errors.New("the position cannot be read")
	ErrSeedTotal = errors.New("a position holds 64 seeds")
	ErrNumbering = errors.New("the move numbers skip or go back here") // inside a MoveError
)

// Text returns the game for people to read and paste:
//
//	Igisoro v1
//	Rules: common
//	Moves:
//	1. 9  2. 12  3. 11
//
// A "Position:" line precedes the moves if the start is not the rule set's.
// Every move has its own number, the one that a [MoveError] would give it.
func (g *Game) Text() string {
	const movesPerLine = 6
	var text strings.Builder
	fmt.Fprintf(&text, "Igisoro v%d\nRules: %s\n", textVersion, g.rules)
	if g.start != g.rules.Start() {
		fmt.Fprintf(&text, "Position: %s\n", g.start)
	}
	text.WriteString("Moves:")
	for i, move := range g.moves {
		gap := "  "
		if i%movesPerLine == 0 {
			gap = "\n"
		}
		fmt.Fprintf(&text, "%s%d. %s", gap, i+1, move)
	}
	return text.String() + "\n"
}

// ParseText reads a game as people paste it: a [Game.Text], a bare list of
// moves, a position with or without moves, a [Game.Code], or a message holding
// a link with one as its "game" parameter. Spacing, letter case, punctuation,
// move numbers and anything before the "Igisoro v1" line do not matter.
func ParseText(text string) (*Game, error) {
	text = tidy(text)
	if code, ok := findCode(text); ok {
		return parseCode(code)
	}
	words, err := skipHeader(splitWords(text))
	if err != nil {
		return nil, err
	}
	parts := splitParts(words)
	rules := Common()
	if parts.rules != nil {
		if rules, err = readRules(parts.rules); err != nil {
			return nil, err
		}
	}
	g := New(rules)
	switch {
	case parts.position != nil:
		if g.start, err = readPosition(parts.position); err != nil {
			return nil, err
		}
	case !parts.labelled && (len(parts.moves) == 0 || !isDigit(parts.moves[0].text[0])):
		return nil, ErrNoGame
	}
	if err := g.playWords(parts.moves); err != nil {
		return nil, err
	}
	return g, nil
}

// skipHeader returns what follows the version, or all the words if there is none.
func skipHeader(words []word) ([]word, error) {
	for i := 1; i < len(words); i++ {
		if version, ok := readVersion(words[i].text); ok && words[i-1].text == "igisoro" {
			return words[i+1:], checkVersion(version)
		}
	}
	return words, nil
}

func readVersion(text string) (int, bool) {
	digits, ok := strings.CutPrefix(text, "v")
	version, err := strconv.Atoi(digits)
	return version, ok && err == nil
}

func checkVersion(version int) error {
	if version > textVersion {
		return fmt.Errorf("%w: its format is %d, and this one reads %d", ErrNewerText, version, textVersion)
	}
	return nil
}

// textParts are the words of a game's text, sorted under its labels.
type textParts struct {
	rules, position, moves []word
	labelled               bool
}

func splitParts(words []word) textParts {
	var parts textParts
	part := &parts.moves
	for _, w := range words {
		switch w.text {
		case "rules":
			part = &parts.rules
		case "position", "fen":
			part = &parts.position
		case "moves", "startpos":
			part = &parts.moves
		default:
			*part = append(*part, w)
			continue
		}
		parts.labelled = true
	}
	// Without their labels, a position and moves follow on from what precedes them.
	if end := slices.IndexFunc(parts.rules, startsWithDigit); end > 0 {
		parts.rules, parts.moves = parts.rules[:end], slices.Concat(parts.rules[end:], parts.moves)
	}
	if parts.position == nil && slices.ContainsFunc(parts.moves, isSlash) && startsWithDigit(parts.moves[0]) {
		parts.position, parts.moves = parts.moves, nil
	}
	if len(parts.position) > positionWords {
		parts.position, parts.moves = parts.position[:positionWords], slices.Concat(parts.position[positionWords:], parts.moves)
	}
	return parts
}

func readRules(words []word) (Rules, error) {
	rules, err := ParseRules(joinWords(words))
	if err != nil {
		return Rules{}, fmt.Errorf("%w: %w", ErrRuleSet, err)
	}
	return rules, nil
}

// positionWords counts both sides' pits, the slash and the moves played.
const positionWords = 2*Pits + 2

func readPosition(words []word) (Position, error) {
	if len(words) != positionWords || !isSlash(words[Pits]) {
		return Position{}, fmt.Errorf("%w: it is 16 pits, a slash, 16 pits and the moves played", ErrPosition)
	}
	var (
		p   Position
		err error
	)
	for i, pits := range [...][]word{words[:Pits], words[Pits+1 : positionWords-1]} {
		if p.Sides[i], err = ParseSide(joinWords(pits)); err != nil {
			return Position{}, fmt.Errorf("%w: %w", ErrPosition, err)
		}
	}
	if total := p.Sides[First].Total() + p.Sides[Second].Total(); total != TotalSeeds {
		return Position{}, fmt.Errorf("%w, not %d", ErrSeedTotal, total)
	}
	played := words[positionWords-1].text
	if p.Played, err = strconv.Atoi(played); err != nil || p.Validate() != nil {
		return Position{}, fmt.Errorf("%w: the moves played must be from 0 to %d, not %s", ErrPosition, MaxMoves, played)
	}
	return p, nil
}

// playWords plays a list of moves, which may be numbered singly or in pairs.
func (g *Game) playWords(words []word) error {
	markRowNumbers(words)
	lastNumber, lastAt := -1, 0
	for i, w := range words {
		number, err := strconv.Atoi(w.text)
		if err != nil || !w.numbers || i == len(words)-1 { // a last "12." ends a sentence
			if err := g.playText(w.text); err != nil {
				return err
			}
			continue
		}
		if lastNumber >= 0 && (number < lastNumber || number > lastNumber+g.Len()-lastAt) {
			return &MoveError{Number: g.Len() + 1, Text: w.text + ".", Err: ErrNumbering}
		}
		lastNumber, lastAt = number, g.Len()
	}
	return nil
}

func (g *Game) playText(text string) error {
	move, err := ParseMove(text)
	if err == nil {
		err = g.Play(move)
	}
	if err != nil {
		return &MoveError{Number: g.Len() + 1, Text: text, Err: err}
	}
	return nil
}
