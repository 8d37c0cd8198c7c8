package ai

import (
	"fmt"
	"strconv"
	"strings"
)

// Level is how well the computer plays.
type Level uint8

// The levels, weakest first.
const (
	Beginner Level = iota
	Easy
	Medium
	Hard
	Master
	Champion
)

// styles says how each level plays. The node limits stand in for time, so that
// a slow phone plays the same moves as a fast desktop.
var styles = [...]struct {
	name    string
	limits  Limits
	random  int // percentage of moves chosen without looking
	layouts int // layouts compared for a free start
}{
	Beginner: {"Beginner", Limits{Depth: 1, Plain: true}, 60, 1},
	Easy:     {"Easy", Limits{Depth: 2, Plain: true}, 30, 2},
	Medium:   {"Medium", Limits{Depth: 3, Nodes: 10_000, Plain: true}, 10, 3},
	Hard:     {"Hard", Limits{Depth: 5, Nodes: 20_000, Plain: true}, 0, 4},
	Master:   {"Master", Limits{Depth: 9, Nodes: 80_000}, 0, 8},
	Champion: {"Champion", Limits{Nodes: 400_000, Book: true}, 0, 8},
}

// Levels returns every level, weakest first.
func Levels() []Level { return []Level{Beginner, Easy, Medium, Hard, Master, Champion} }

// String returns the level's English name.
func (l Level) String() string {
	if l > Champion {
		return "Level(" + strconv.Itoa(int(l)) + ")"
	}
	return styles[l].name
}

// ParseLevel reads a level's English name, in any letter case.
func ParseLevel(name string) (Level, error) {
	var names []string
	for _, level := range Levels() {
		if strings.EqualFold(strings.TrimSpace(name), level.String()) {
			return level, nil
		}
		names = append(names, level.String())
	}
	return 0, fmt.Errorf("there is no level %q: the levels are %s", name, strings.Join(names, ", "))
}
