package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/igisoro/igisoro/ai"
	"github.com/igisoro/igisoro/cmd/internal/release"
	"github.com/igisoro/igisoro/game"
)

// dialogue is the engine's side of a UGI conversation.
type dialogue struct {
	in  *input
	out io.Writer

	level  ai.Level
	seed   *uint64 // nil until one is set
	engine *ai.Engine
	game   *game.Game
}

// speakUGI answers commands until quit or the end of input.
func speakUGI(r io.Reader, out io.Writer) error {
	done := make(chan struct{})
	defer close(done)
	d := &dialogue{in: readInput(r, done), out: out, level: ai.Champion, game: game.New(game.Common())}
	d.reseed()
	for words := d.in.next(); words != nil; words = d.in.next() {
		if words[0] == "quit" {
			return nil
		}
		if err := d.handle(words[0], words[1:]); err != nil {
			d.say("info string error: %v", err)
		}
	}
	return d.in.err
}

func (d *dialogue) say(format string, args ...any) { fmt.Fprintf(d.out, format+"\n", args...) }

// handle carries out one command. If it fails, nothing has changed.
func (d *dialogue) handle(name string, args []string) error {
	switch name {
	case "ugi":
		d.introduce()
	case "isready":
		d.say("readyok")
	case "setoption":
		return d.setOption(args)
	case "uginewgame":
		d.game = game.New(d.game.Rules())
		d.reseed()
	case "position":
		return d.setPosition(args)
	case "go":
		return d.goOn(args)
	case "query":
		return d.query(strings.Join(args, " "))
	case "stop": // the search is already over
	default:
		return fmt.Errorf("unknown command %q: the commands are ugi, isready, setoption, uginewgame, position, go, query, stop and quit", name)
	}
	return nil
}

func (d *dialogue) introduce() {
	var levels strings.Builder
	for _, level := range ai.Levels() {
		levels.WriteString(" var " + level.String())
	}
	d.say("id name Igisoro %s", release.Version())
	d.say("id author the Igisoro project")
	d.say("option name Level type combo default %v%s", ai.Champion, &levels)
	d.say("option name Rules type string default %v", game.Common())
	d.say("option name Seed type string default random")
	d.say("ugiok")
}

func (d *dialogue) reseed() {
	seed := rand.Uint64()
	if d.seed != nil {
		seed = *d.seed
	}
	d.engine = ai.NewEngine(seed)
}

func (d *dialogue) setOption(args []string) error {
	if len(args) < 4 || args[0] != "name" || args[2] != "value" {
		return errors.New("write setoption name NAME value VALUE")
	}
	switch value := strings.Join(args[3:], " "); args[1] {
	case "level":
		level, err := ai.ParseLevel(value)
		if err == nil {
			d.level = level
		}
		return err
	case "rules":
		return d.setRules(value)
	case "seed":
		return d.setSeed(value)
	}
	return fmt.Errorf("unknown option %q: the options are Level, Rules and Seed", args[1])
}

// setRules changes the rule set. A game that has left the start goes on from
// where it stands.
func (d *dialogue) setRules(text string) error {
	rules, err := game.ParseRules(text)
	if err != nil || rules == d.game.Rules() {
		return err
	}
	if d.game.Position() == d.game.Rules().Start() {
		d.game = game.New(rules)
		return nil
	}
	d.game, err = game.NewFrom(rules, d.game.Position())
	return err
}

func (d *dialogue) setSeed(text string) error {
	seed, err := strconv.ParseUint(text, 10, 64)
	switch {
	case text == "random":
		d.seed = nil
	case err != nil:
		return fmt.Errorf("the seed must be a whole number from 0 up, or random, not %q", text)
	default:
		d.seed = &seed
	}
	d.reseed()
	return nil
}

func (d *dialogue) setPosition(args []string) error {
	var moves []string
	if i := slices.Index(args, "moves"); i >= 0 {
		args, moves = args[:i], args[i+1:]
	}
	var start string
	switch {
	case len(args) == 1 && args[0] == "startpos":
		start = d.game.Rules().Start().String()
	case len(args) > 0 && args[0] == "fen":
		start = strings.Join(args[1:], " ")
	default:
		return errors.New("write position startpos [moves ...] or position fen POSITION [moves ...]")
	}
	g, err := game.Restore(d.game.Rules().String(), start, moves)
	if err == nil {
		d.game = g
	}
	return err
}

func (d *dialogue) query(question string) error {
	p := d.game.Position()
	answer, ok := map[string]any{
		"p1turn":   p.Mover() == game.First,
		"gameover": p.Result() != game.Unfinished,
		"result":   p.Result(),
		"fen":      p,
	}[question]
	if !ok {
		return fmt.Errorf("unknown query %q: ask p1turn, gameover, result or fen", question)
	}
	d.say("response %v", answer)
	return nil
}
