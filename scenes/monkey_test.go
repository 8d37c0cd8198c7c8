package scenes

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/igisoro/igisoro/assets/lang"
	"github.com/igisoro/igisoro/scenes/host"
	"github.com/igisoro/igisoro/scenes/internal/paint"
)

var (
	monkeyKeys  = []string{"Tab", "Enter", " ", "Escape", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageDown", "Home", "End", "Backspace", "1", "6", "0", "u", "h", "r", "c", "é"}
	monkeyTexts = []string{"", "7", "-1", "99999999999999999999", "12 11 9 10", eatExample, "ABC-234", "\x00\ufeff{n} 🐄", "http://127.0.0.1:1"}
)

// TestRandomUseNeverCrashesOrStrands taps and types at random, through the
// mirror and as on the desktop. IGISORO_MONKEYS sets how many seeds to try.
func TestRandomUseNeverCrashesOrStrands(t *testing.T) {
	monkeys, err := strconv.Atoi(os.Getenv("IGISORO_MONKEYS"))
	if err != nil {
		monkeys = 18
	}
	visited := map[string]bool{}
	for seed := range monkeys {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(seed), 9))
			d := newDevice(t, instant, func(d *device) {
				d.viewport = sizes[seed%len(sizes)]
				d.options = host.Options{Mirrored: seed%2 == 0, Language: lang.Languages()[seed/2%3].Code, Server: "http://127.0.0.1:1"}
				if seed%4 == 3 {
					delete(d.stored, settingsKey)
				}
			})
			for range 700 {
				d.app.slice = time.Hour // searches end in their first frame, so a seed always replays alike
				d.actAtRandom(random)
				visited[fmt.Sprintf("%T", d.app.top())] = true
				if !slices.ContainsFunc(d.tree.Nodes, func(n host.Node) bool { return n.Role == host.Button && !n.Disabled }) {
					t.Fatalf("there is nothing to press:\n%s", d.screen())
				}
				if t.Failed() {
					return
				}
			}
			d.app.paint(new(paint.Canvas))
			d.escapeToMenu()
		})
	}
	if len(visited) < 14 {
		t.Errorf("only %d scenes were reached: %v", len(visited), visited)
	}
	t.Logf("reached %d scenes: %v", len(visited), visited)
}

func (d *device) actAtRandom(random *rand.Rand) {
	controls := slices.DeleteFunc(slices.Clone(d.tree.Nodes), func(n host.Node) bool {
		// Most of the time, leave out what can't be used and the ways out, to get deep.
		return n.Role < host.Button || n.Role > host.Slider || (n.Disabled || n.ID == "back" || n.ID == "menu") && random.IntN(4) > 0
	})
	switch dice := random.IntN(200); {
	case dice == 0:
		d.restart()
	case dice < 3:
		d.viewport = sizes[random.IntN(len(sizes))]
		d.frame()
	case dice < 20:
		d.wait(10 * frameTime)
	case dice < 50 || len(controls) == 0:
		d.key(monkeyKeys[random.IntN(len(monkeyKeys))])
	case dice < 65:
		x, y := random.Float32()*d.viewport.Width, random.Float32()*d.viewport.Height
		d.send(host.Event{Kind: host.PointerDown, X: x, Y: y}, host.Event{Kind: host.PointerUp, X: x, Y: y})
	default:
		n := controls[random.IntN(len(controls))]
		d.send(
			host.Event{Kind: host.Focus, ID: n.ID},
			host.Event{Kind: host.Edit, ID: n.ID, Text: monkeyTexts[random.IntN(len(monkeyTexts))]},
			host.Event{Kind: host.Slide, ID: n.ID, Number: random.IntN(n.Max + 2)},
			host.Event{Kind: host.Activate, ID: n.ID},
		)
	}
}

// escapeToMenu fails unless Escape and the Menu button lead back to the menu.
func (d *device) escapeToMenu() {
	d.t.Helper()
	for range 20 {
		if _, ok := d.find("menu+"); ok { // a dialog's own, whose ID the scene's has taken
			d.press("menu+")
		}
		if d.key("Escape"); len(d.app.stack) == 1 && d.app.dialog == nil {
			return
		}
	}
	d.t.Fatalf("there is no way back from:\n%s", d.screen())
}
