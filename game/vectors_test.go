package game_test

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/igisoro/igisoro/game"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// rows returns the fields of each line of a vector file, less the header.
func rows(t *testing.T, name string) [][]string {
	t.Helper()
	lines := strings.Split(strings.TrimSpace(string(must(os.ReadFile("testdata/"+name)))), "\n")
	if len(lines) < 2 {
		t.Fatalf("%s has no rows", name)
	}
	var rows [][]string
	for _, line := range lines[1:] {
		rows = append(rows, strings.Split(line, "\t"))
	}
	return rows
}

func TestMoveVectors(t *testing.T) {
	for _, name := range []string{"moves.tsv", "moves-rule-sets.tsv"} {
		for i, row := range rows(t, name) {
			rules, before, move := must(game.ParseRules(row[0])), must(game.ParsePosition(row[1])), must(game.ParseMove(row[2]))
			out, err := rules.Play(before, move)
			got := fmt.Sprintf("%v %d %d %v", out.After, out.Laps, out.Eaten, out.After.Result())
			if want := strings.Join(row[3:], " "); err != nil || got != want {
				t.Errorf("%s:%d: got %s (%v), want %s", name, i+2, got, err, want)
			}
		}
	}
}

func perft(rules game.Rules, p game.Position, depth int) int {
	if depth == 0 {
		return 1
	}
	nodes := 0
	for _, out := range rules.Moves(p) {
		nodes += perft(rules, out.After, depth-1)
	}
	return nodes
}

func TestPerftVectors(t *testing.T) {
	for _, row := range rows(t, "perft.tsv") {
		t.Run(row[0]+"/"+row[2], func(t *testing.T) {
			t.Parallel()
			got := perft(must(game.ParseRules(row[0])), must(game.ParsePosition(row[1])), must(strconv.Atoi(row[2])))
			if want := must(strconv.Atoi(row[3])); got != want {
				t.Errorf("got %d sequences, want %d", got, want)
			}
		})
	}
}

func TestWidestKnownPosition(t *testing.T) {
	p := must(game.ParsePosition("0,1,4,1,0,1,2,1,9,0,1,0,8,0,8,3/1,0,2,2,1,0,0,0,0,2,7,2,4,2,1,1 10"))
	if got := perft(game.Traditional(), p, 1); got != 563886 {
		t.Errorf("got %d whole moves, want 563886", got)
	}
}
