package main

import (
	"go/format"
	"math/rand/v2"
	"testing"
)

func TestTuneWritesTidyGo(t *testing.T) {
	source := outputOf(t, "tune --games 20 --player plain=1")
	if tidy, err := format.Source([]byte(source)); err != nil || string(tidy) != source {
		t.Errorf("%v in\n%s", err, source)
	}
}

func TestFitFindsWhatWins(t *testing.T) {
	var winner, loser sample
	winner.sides[0][5], winner.won = 3, 1
	loser.sides[0][6] = 3
	var m model
	m.fit([]sample{winner, loser}, rand.New(rand.NewPCG(1, 1)))
	if m[0][5][3] <= 0 || m[0][6][3] >= 0 || m[0][7][3] != 0 {
		t.Errorf("the weights are %v, %v and %v", m[0][5][3], m[0][6][3], m[0][7][3])
	}
}
