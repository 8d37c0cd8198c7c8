package save

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/igisoro/igisoro/game"
)

var sampleHistory = History{Games: []PastGame{
	{Game: sampleGame, Time: 1772442000},
	{Game: Game{Rules: "common", Start: sampleGame.Start, Moves: "9 12"}, Time: 1772355600, Result: uint8(game.SecondWins), Resigned: true},
}}

func TestReleasedHistoryOpens(t *testing.T) {
	if got, err := Decode[History](readSample(t, "history-v1.bin")); err != nil || !slices.Equal(got.Games, sampleHistory.Games) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestHistoryKeepsTheNewestThatFit(t *testing.T) {
	for moves, want := range map[int]int{10: MaxPastGames, 20_000: 6, 200_000: 1} {
		var history History
		for i := range 2 * MaxPastGames {
			history.Add(PastGame{Game: Game{Moves: strings.Repeat("9 ", moves)}, Time: int64(i)})
		}
		data, _ := Encode(&history)
		got, err := Decode[History](data)
		if err != nil || len(got.Games) != want || got.Games[0].Time != 2*MaxPastGames-1 {
			t.Errorf("games of %d moves: kept %d, want the newest %d; error %v", moves, len(got.Games), want, err)
		}
	}
}

func TestHistoryWithAnImpossibleResultIsDamaged(t *testing.T) {
	data, _ := Encode(&History{Games: []PastGame{{Result: 4}}})
	if _, err := Decode[History](data); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v, want ErrDamaged", err)
	}
}
