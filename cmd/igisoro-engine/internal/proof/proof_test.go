package proof

import (
	"bytes"
	"go/build"
	"os"
	"slices"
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

// sampleFile proves one of the positions after the opening.
var sampleFile = must(os.ReadFile("testdata/sample.proof"))

func TestSampleVerifies(t *testing.T) {
	windows := append([]byte("\uFEFF"), bytes.ReplaceAll(sampleFile, []byte("\n"), []byte("\r\n"))...)
	for _, file := range [][]byte{sampleFile, windows} {
		p := must(Parse(file))
		if got, err := p.Verify(); err != nil || got != (Summary{Games: 119, LastMove: 37}) {
			t.Errorf("got %+v, %v", got, err)
		}
		if !bytes.Equal(p.Bytes(), sampleFile) {
			t.Error("the proof doesn't write back as it was read")
		}
	}
}

func TestCorruptProofsAreRejected(t *testing.T) {
	for name, corrupt := range map[string]func(*Proof){
		"cut short":       func(p *Proof) { p.Moves = p.Moves[:len(p.Moves)-1] },
		"a move too many": func(p *Proof) { p.Moves = append(p.Moves, 1) },
		"a move lost":     func(p *Proof) { p.Moves = slices.Delete(p.Moves, 100, 101) },
		"no moves":        func(p *Proof) { p.Moves = nil },
		"no such pit":     func(p *Proof) { p.Moves[0] = 17 },
		"other mover":     func(p *Proof) { p.Start.Played++ },
		"in the opening":  func(p *Proof) { p.Start.Played = 2 },
		"near the limit":  func(p *Proof) { p.Start.Played = game.MaxMoves - 4 },
		"a seed too many": func(p *Proof) { p.Start.Sides[game.Second][7]++ },
		"from the start":  func(p *Proof) { p.Start = game.Common().Start() },
	} {
		p := must(Parse(sampleFile))
		corrupt(&p)
		if _, err := p.Verify(); err == nil {
			t.Errorf("%s: the proof passed", name)
		}
	}
}

// Another pit may win too, but hardly ever with the same moves after it, unless
// it ends the game.
func TestChangedMovesAreRejected(t *testing.T) {
	p := must(Parse(sampleFile))
	for i, right := range p.Moves[:3] {
		for pit := game.Pit(1); pit <= game.Pits; pit++ {
			p.Moves[i] = pit
			if _, err := p.Verify(); (err == nil) != (pit == right) {
				t.Errorf("move %d as %d, not %d: %v", i, pit, right, err)
			}
		}
		p.Moves[i] = right
	}
}

func TestOnlyAWinCountsAtTheMoveLimit(t *testing.T) {
	const rest = ",0,0,0,0,0,0,0,0,0,0,0,0,0"
	for _, test := range []struct{ first, second, want string }{
		{"0,0,31", "2,0,31", ""},
		{"0,0,32", "2,0,30", "draw"},
		{"0,0,33", "2,0,29", "p1win"},
	} {
		start := must(game.ParsePosition(test.first + rest + "/" + test.second + rest + " 299"))
		summary, err := Proof{Start: start, Moves: []game.Pit{1}}.Verify()
		if test.want == "" && (err != nil || summary.Counted != 1) || test.want != "" && (err == nil || !strings.Contains(err.Error(), test.want)) {
			t.Errorf("%v: got %+v, %v", start, summary, err)
		}
	}
}

func TestBadFilesSayWhy(t *testing.T) {
	start := header + "\n" + game.Common().Start().String() + "\n"
	for file, want := range map[string]string{
		"":                    "not a proof",
		"igisoro-proof 2\n\n": "not a proof",
		header + "\n1,2/3 0":  "line 2",
		start + "ab\naq":      "line 4: 'q'",
	} {
		if _, err := Parse([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", file, err, want)
		}
	}
}

func TestSharesNoCodeWithTheSearch(t *testing.T) {
	for _, path := range must(build.ImportDir(".", 0)).Imports {
		if strings.Contains(path, ".") && !strings.HasSuffix(path, "/igisoro/game") {
			t.Errorf("the verifier imports %s", path)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sampleFile)
	f.Fuzz(func(t *testing.T, file []byte) {
		p, err := Parse(file)
		if err != nil {
			return
		}
		if again := must(Parse(p.Bytes())); again.Start != p.Start || !slices.Equal(again.Moves, p.Moves) {
			t.Errorf("%+v reads back as %+v", p, again)
		}
		_, _ = p.Verify() // must end, and not panic
	})
}
