package main

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/igisoro/igisoro/ai"
	"github.com/igisoro/igisoro/game"
)

// yardstick is the fixed opponent that Champion is measured against.
var yardstick = ai.Limits{Depth: 9, Plain: true}

// player is one side of a match.
type player struct {
	name   string
	level  ai.Level
	limits *ai.Limits // nil to play as the level does
}

func levelPlayer(level ai.Level) player { return player{name: level.String(), level: level} }

// parsePlayer reads a level, "yardstick", "depth=N", "nodes=N" or "plain=N".
func parsePlayer(name string) (player, error) {
	if level, err := ai.ParseLevel(name); err == nil {
		return levelPlayer(level), nil
	}
	kind, value, _ := strings.Cut(strings.ToLower(name), "=")
	n, err := strconv.Atoi(value)
	limits, ok := map[string]ai.Limits{
		"depth": {Depth: n},
		"nodes": {Nodes: int64(n)},
		"plain": {Depth: n, Plain: true},
	}[kind]
	if strings.EqualFold(name, "yardstick") {
		limits = yardstick
	} else if !ok || err != nil || n < 1 {
		return player{}, fmt.Errorf("player %q is not a level %v, yardstick, depth=N, nodes=N or plain=N", name, ai.Levels())
	}
	return player{name, ai.Master, &limits}, nil
}

func (p player) move(engine *ai.Engine, g *game.Game) game.Move {
	if p.limits == nil {
		return finish(engine.Think(g, p.level)).Move()
	}
	return finish(engine.Analyse(g, *p.limits)).Move()
}

func finish(search *ai.Search) *ai.Search {
	for done := false; !done; {
		done = search.Run(time.Hour)
	}
	return search
}

// playGame plays one game that begins with the given moves. The same seed gives
// the same game.
func playGame(rules game.Rules, opening []string, players [2]player, seed uint64) (*game.Game, error) {
	start := rules.Start()
	if rules.Layout == game.Free {
		start.Sides[game.First] = ai.Arrange(players[game.First].level, seed)
		start.Sides[game.Second] = ai.Arrange(players[game.Second].level, ^seed)
	}
	g, err := game.Restore(rules.String(), start.String(), opening)
	engine := ai.NewEngine(seed)
	for err == nil && g.Position().Result() == game.Unfinished {
		err = g.Play(players[g.Position().Mover()].move(engine, g))
	}
	return g, err
}
