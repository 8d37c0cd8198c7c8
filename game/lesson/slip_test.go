package lesson

import (
	"slices"
	"testing"

	"github.com/igisoro/igisoro/game"
)

func lapOf(from game.Pit, seeds int) Lap { return Lap{From: from, Seeds: seeds, To: from.Plus(seeds)} }

func TestMarkingNamesTheSlip(t *testing.T) {
	ask := func(q Question, laps ...Lap) Exercise { return Exercise{Question: q, Laps: laps} }
	for _, c := range []struct {
		exercise Exercise
		working  string
		slips    map[int]Slip
	}{
		{ask(WhereLands, lapOf(9, 4)), "9 + 4 = 13", map[int]Slip{12: countedStart, 14: oneTooFar, 5: wrongWay, 4: gaveSeeds, 7: Wrong}},
		{ask(WhereLands, lapOf(14, 4)), "14 + 4 = 18, 18 − 16 = 2", map[int]Slip{18: forgot16, 8: took10, 1: countedStart}},
		{ask(WhereLands, lapOf(15, 22)), "15 + 22 = 37, 37 − 16 − 16 = 5", map[int]Slip{37: forgot16, 21: forgot16, 53: Wrong}},
		{ask(WhereStops, lapOf(9, 4), lapOf(13, 5)), "9 + 4 = 13", map[int]Slip{13: stoppedEarly, 1: leftLastSeed, 18: forgot16, 5: Wrong}},
		{ask(HowMany, lapOf(9, 4)), "x = 13 − 9 = 4", map[int]Slip{5: countedStart, 22: added, 20: wholeLoop}},
		{ask(HowMany, lapOf(14, 5)), "x = 19 − 14 = 5", map[int]Slip{11: leftOut16}},
		{ask(WhichPit, lapOf(8, 5)), "x = 13 − 5 = 8", map[int]Slip{18: added, 2: added, 9: countedStart}},
		{ask(NextAlike, lapOf(3, 5)), "5 + 16 = 21", map[int]Slip{21: Right, 37: wholeLoop, 20: loopSize, 10: Wrong}},
	} {
		if got := c.exercise.Working()[0]; got != c.working {
			t.Errorf("worked as %q, not %q", got, c.working)
		}
		for answer, want := range c.slips {
			if got := c.exercise.Mark(answer); got != want {
				t.Errorf("%s: %d is marked %q, not %q", c.working, answer, got, want)
			}
		}
	}
}

func TestEquations(t *testing.T) {
	for want, e := range map[string]Exercise{
		"9 + x = 13":      {Question: HowMany, Laps: []Lap{lapOf(9, 4)}},
		"14 + x = 16 + 3": {Question: HowMany, Laps: []Lap{lapOf(14, 5)}},
		"x + 5 = 13":      {Question: WhichPit, Laps: []Lap{lapOf(8, 5)}},
	} {
		if got := e.Equation(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCallsAreMarkedOnTheMovePlayed(t *testing.T) {
	const sides = "0,4,4,4,4,4,2,2,0,0,2,0,3,0,2,1/5,5,5,0,2,4,4,4,0,0,0,3,0,0,0,0 "
	for _, c := range []struct {
		rules, played, move string
		call                Call
		want                Slip
	}{
		{"common", "4", "11", Call{13, Eat}, Right},
		{"common", "4", "11", Call{12, Eat}, countedStart},
		{"common", "4", "11", Call{13, Relay}, missedEat},
		{"common", "4", "11", Call{13, Stop}, pitHadSeeds},
		{"common", "2", "11", Call{13, Eat}, ateTooSoon},
		{"common", "4", "2", Call{6, Eat}, ateOuterRow},
		{"common", "4", "13", Call{16, Eat}, ateOnePit},
		{"common", "4", "7", Call{9, Relay}, pitWasEmpty},
		{"capture=optional", "4", "11p", Call{13, Eat}, Right},
		{"reverse=on", "4", "15r", Call{13, Eat}, Right},
		{"reverse=on", "4", "15f", Call{1, Stop}, Right},
	} {
		g, err := game.Restore(c.rules, sides+c.played, []string{c.move})
		if err != nil {
			t.Fatal(err)
		}
		move, _ := g.Move(0)
		if got := c.call.Mark(Laps(g.Rules(), g.At(0), move, 1)[0]); got != c.want {
			t.Errorf("%+v: marked %q", c, got)
		}
	}
}

func TestClockwiseSums(t *testing.T) {
	for want, lap := range map[string]Lap{
		"15 − 2 = 13":     {From: 15, Seeds: 2, To: 13, Clockwise: true},
		"1 + 16 − 4 = 13": {From: 1, Seeds: 4, To: 13, Clockwise: true},
	} {
		if got := lap.Sum(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryTutorialStageCanBeDoneAndMissed(t *testing.T) {
	answers := map[string]game.Pit{
		"corner": 9, "loop": 1, "sow": 2, "relay": 9, "eat": 11, "opening": 11,
		"count": 11, "past16": 3, "past32": 3, "capture": 7, "defend": 13, "win": 10,
	}
	for _, stage := range Tutorial() {
		if err := stage.Position.Validate(); err != nil {
			t.Errorf("%s: %v", stage.Name, err)
		}
		for pit := game.Pit(1); pit.Valid(); pit++ {
			if got := stage.Accepts(pit); got != (pit == answers[stage.Name] || stage.Task == Defend && pit == 4) {
				t.Errorf("%s: accepts pit %d: %v", stage.Name, pit, got)
			}
		}
	}
}

func TestTutorialHasTheRuleBooksExamples(t *testing.T) {
	want := map[string][]string{
		"relay":   {"9 + 4 = 13", "13 + 5 = 18, 18 − 16 = 2"},
		"eat":     {"11 + 2 = 13", "11 + 5 = 16"},
		"opening": {"11 + 2 = 13", "13 + 4 = 17, 17 − 16 = 1"},
	}
	for _, stage := range Tutorial() {
		if sums, ok := want[stage.Name]; ok {
			if got := (Exercise{Laps: firstLaps(stage.Position, stage.Pit, 9)}).Working(); !slices.Equal(got, sums) {
				t.Errorf("%s goes %q", stage.Name, got)
			}
			delete(want, stage.Name)
		}
	}
	if len(want) > 0 {
		t.Errorf("missing: %v", want)
	}
}
