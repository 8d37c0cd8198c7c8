package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/igisoro/igisoro/game"
)

const (
	startFEN = "0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,4 0"
	lostFEN  = "1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,63 10"
)

var searchInfo = regexp.MustCompile(`(?m)^info depth .*\n`)

// converse returns the answers to a script, less a search's info lines.
func converse(t testing.TB, script string) string {
	t.Helper()
	var out strings.Builder
	if err := speakUGI(strings.NewReader(script), &out); err != nil {
		t.Fatal(err)
	}
	return searchInfo.ReplaceAllString(out.String(), "")
}

func TestSampleDialogue(t *testing.T) {
	sample, err := os.ReadFile("testdata/dialogue.txt")
	if err != nil {
		t.Fatal(err)
	}
	var script, want string
	for line := range strings.Lines(strings.ReplaceAll(string(sample), "\r", "")) {
		if command, ok := strings.CutPrefix(line, "> "); ok {
			script += command
		} else {
			want += line
		}
	}
	messy := "\ufeff" + strings.NewReplacer("\n", " \r\n\r\n", " ", "\t ").Replace(strings.ToUpper(script))
	for _, script := range []string{script, messy, strings.ReplaceAll(script, "\n", "\r")} {
		if got := converse(t, script); got != want {
			t.Errorf("%q got\n%s\nwant\n%s", script, got, want)
		}
	}
}

func TestBadCommandsNameTheCauseAndChangeNothing(t *testing.T) {
	const setUp, probe = "setoption name Seed value 1\nsetoption name Level value Easy\nposition startpos moves 9\n", "query fen\ngo perft 4\ngo\n"
	untouched := converse(t, setUp+probe)
	for command, cause := range map[string]string{
		"dance":                                  `"dance"`,
		"setoption name Level":                   "value VALUE",
		"setoption name Level value Wizard":      "Beginner",
		"setoption name Hash value 16":           `"hash"`,
		"setoption name Rules value reverse=yes": "reverse",
		"setoption name Seed value -1":           `"-1"`,
		"position":                               "startpos",
		"position startpos 9 10":                 "moves",
		"position startpos moves 9 9 9":          "move 3",
		"position startpos moves 17":             "no pit 17",
		"position startpos moves 9x":             "choices",
		"position fen 1,2,3/4 0":                 "3 pits",
		"position fen 1" + startFEN[1:]:          "65 seeds",
		"go depth":                               "needs a number",
		"go depth 0":                             "1 or more",
		"go nodes many":                          `"many"`,
		"go perft 2 depth 2":                     "no other limit",
		"go away":                                `"away"`,
		"query weather":                          `"weather"`,
	} {
		complaint, rest, _ := strings.Cut(converse(t, setUp+command+"\n"+probe), "\n")
		if !strings.HasPrefix(complaint, "info string error: ") || !strings.Contains(complaint, cause) || rest != untouched {
			t.Errorf("%s: got %q, then %q", command, complaint, rest)
		}
	}
}

func TestPerftVectors(t *testing.T) {
	vectors, err := os.ReadFile("../../game/testdata/perft.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(vectors)), "\n")[1:] {
		row := strings.Split(strings.TrimSpace(line), "\t")
		script := fmt.Sprintf("setoption name Rules value %s\nposition fen %s\ngo perft %s\nquit\n", row[0], row[1], row[2])
		if got := converse(t, script); got != "nodes "+row[3]+"\n" {
			t.Errorf("%s: got %q", line, got)
		}
	}
}

func TestEveryKindOfGoGivesALegalMove(t *testing.T) {
	for _, limits := range []string{
		"", "depth 1", "depth 999 nodes 1", "nodes 5000", "movetime 0", "movetime 5", "infinite",
		"p1time 100 p2time -5 p1inc 10 p2inc 0", "p2time 100 movestogo 9", "infinite movetime 1",
	} {
		got := converse(t, "setoption name Rules value traditional\nposition startpos moves 9 10 11 12\ngo "+limits)
		move, ok := strings.CutPrefix(strings.TrimSpace(got), "bestmove ")
		if _, err := game.Restore("traditional", startFEN, []string{"9", "10", "11", "12", move}); !ok || err != nil {
			t.Errorf("go %s: got %q (%v)", limits, got, err)
		}
	}
}

func TestASeedRepeatsPlay(t *testing.T) {
	play := func(seed int) string {
		return converse(t, "setoption name Level value Beginner\nsetoption name Seed value "+strconv.Itoa(seed)+strings.Repeat("\ngo", 12))
	}
	if first := play(7); first != play(7) || first == play(8) {
		t.Errorf("seed 7 gives %q and %q, seed 8 %q", first, play(7), play(8))
	}
}

func TestTheClockIsSharedOut(t *testing.T) {
	for args, want := range map[string]time.Duration{
		"movetime 250":                          250 * time.Millisecond,
		"p1time 9 p2time 20000 p2inc 100":       1050 * time.Millisecond,
		"p2time 1000 movestogo 1":               time.Second - clockMargin,
		"p2time 100 p2inc 5000":                 100*time.Millisecond - clockMargin,
		"p2time 9000000000000000000 movetime 5": 5 * time.Millisecond,
	} {
		o, err := parseOrder(strings.Fields(args))
		if got, timed := o.allowance(game.Second); err != nil || got != want || !timed {
			t.Errorf("%s: got %v, %v, %v", args, got, timed, err)
		}
	}
}

func TestDuringASearch(t *testing.T) {
	commands, send := io.Pipe()
	receive, answers := io.Pipe()
	go func() { answers.CloseWithError(speakUGI(commands, answers)) }()
	defer send.Close()
	lines := bufio.NewScanner(receive)
	exchange := func(script string, want ...string) {
		t.Helper()
		fmt.Fprintln(send, script)
		for len(want) > 0 && lines.Scan() {
			if strings.HasPrefix(lines.Text(), want[0]) {
				want = want[1:]
			} else if !strings.HasPrefix(lines.Text(), "info depth") {
				break
			}
		}
		if len(want) > 0 {
			t.Fatalf("after %q got %q, want %q", script, lines.Text(), want)
		}
	}
	exchange("go infinite\nquery p1turn\nisready", "readyok")
	exchange("stop", "bestmove", "response true")
	exchange("go depth 3\ngo infinite\nisready\nstop", "bestmove", "readyok", "bestmove")
	exchange("go perft 40\nstop\nisready", "info string error", "readyok")
	// Even with the result proved, an infinite search waits to be stopped.
	exchange("position startpos moves 12 9 11 10\ngo infinite", "info depth 7 score mate 4")
	exchange("isready", "readyok")
	exchange("quit", "bestmove")
	if lines.Scan() || lines.Err() != nil {
		t.Errorf("after quit: %q, %v", lines.Text(), lines.Err())
	}
}

func FuzzUGI(f *testing.F) {
	f.Add("ugi\nsetoption name Rules value traditional\nposition startpos moves 9 10 11 12\ngo depth 2\nquery result")
	f.Add("setoption name Level value easy\nsetoption name Seed value 3\ngo p1time 5 p1inc 1\nuginewgame\ngo perft 2")
	f.Add("position fen " + lostFEN + "\nsetoption name Rules value start=outer,opening=4\ngo infinite\nisready")
	answer := regexp.MustCompile(`^(id |option |ugiok$|readyok$|response |bestmove \w+$|nodes \d+$|info string error: .)`)
	f.Fuzz(func(t *testing.T, script string) {
		// A stop after every line keeps each search short.
		script = strings.NewReplacer("\n", "\nstop\n", "\r", "\nstop\n").Replace(script + "\n")
		for line := range strings.Lines(converse(t, script)) {
			if !answer.MatchString(strings.TrimSuffix(line, "\n")) {
				t.Errorf("%q is no answer", line)
			}
		}
	})
}
