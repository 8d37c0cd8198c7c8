package save

import (
	"fmt"
	"slices"

	"github.com/igisoro/igisoro/game"
)

//go:generate go tool msgp -io=false -tests=false
//msgp:limit arrays:1024 maps:64

// MaxPastGames is the most games that a [History] keeps.
const MaxPastGames = 100

// maxHistorySize bounds a history whose moves are full of choices.
const maxHistorySize = 256 << 10

// History is the offline games played on a device, newest first.
type History struct {
	Games []PastGame `msg:"g"`
}

// PastGame is a game that ended, or that another replaced. Its moves are
// checked only by [Game.Record], so that a long history opens at once.
type PastGame struct {
	Game     Game  `msg:"g"`
	Time     int64 `msg:"t"`           // when it ended or was replaced, in Unix seconds
	Result   uint8 `msg:"r,omitempty"` // a game.Result
	Resigned bool  `msg:"x,omitempty"` // the loser gave up
}

// Add puts a game first, and drops the oldest ones that no longer fit.
func (h *History) Add(g PastGame) {
	h.Games = slices.Insert(h.Games, 0, g)
	for len(h.Games) > MaxPastGames || len(h.Games) > 1 && h.Msgsize() > maxHistorySize {
		h.Games = h.Games[:len(h.Games)-1]
	}
}

func (*History) version() byte { return 1 }

func (h *History) validate() error {
	for _, g := range h.Games {
		if game.Result(g.Result) > game.Draw {
			return fmt.Errorf("there is no result %d", g.Result)
		}
	}
	return nil
}
