package desktop

import (
	"slices"
	"strings"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/igisoro/igisoro/scenes/host"
)

const (
	repeatAfter = 27 // ticks that a key is held before it repeats
	repeatEvery = 3
	wheelNotch  = 48 // layout pixels
)

// namedKeys are the keys that type no character. Ebitengine names them as the DOM does.
var namedKeys = []ebiten.Key{
	ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown,
	ebiten.KeyHome, ebiten.KeyEnd, ebiten.KeyPageUp, ebiten.KeyPageDown,
	ebiten.KeyBackspace, ebiten.KeyDelete, ebiten.KeyTab,
	ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeyEscape,
}

// input turns Ebitengine's input state into events, once a tick.
type input struct {
	scale  float32 // screen pixels in a layout pixel
	events []host.Event
	pasted chan string

	cursor   [2]int
	scrolled float64 // wheel distance too small to have been sent yet

	touching bool // only the first finger down is followed
	finger   ebiten.TouchID
	fingerAt [2]int
}

func newInput() *input { return &input{scale: 1, pasted: make(chan string, 1)} }

func (in *input) poll() []host.Event {
	in.events = nil
	in.pollMouse()
	in.pollTouch()
	in.pollKeys()
	select {
	case text := <-in.pasted:
		in.events = append(in.events, host.Event{Kind: host.Paste, Text: text})
	default:
	}
	return in.events
}

func (in *input) point(kind host.EventKind, at [2]int) {
	in.events = append(in.events, host.Event{Kind: kind, X: float32(at[0]) / in.scale, Y: float32(at[1]) / in.scale})
}

func (in *input) pollMouse() {
	if x, y := ebiten.CursorPosition(); in.cursor != [2]int{x, y} {
		in.cursor = [2]int{x, y}
		in.point(host.PointerMove, in.cursor)
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		in.point(host.PointerDown, in.cursor)
	}
	if inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft) {
		in.point(host.PointerUp, in.cursor)
	}
	_, notches := ebiten.Wheel()
	in.scrolled -= notches * wheelNotch
	if whole := int(in.scrolled); whole != 0 {
		in.scrolled -= float64(whole)
		in.point(host.Wheel, in.cursor)
		in.events[len(in.events)-1].Number = whole
	}
}

func (in *input) pollTouch() {
	if !in.touching {
		if fingers := inpututil.AppendJustPressedTouchIDs(nil); len(fingers) > 0 {
			in.touching, in.finger = true, fingers[0]
			in.fingerAt[0], in.fingerAt[1] = ebiten.TouchPosition(in.finger)
			in.point(host.PointerDown, in.fingerAt)
		}
	} else if inpututil.IsTouchJustReleased(in.finger) {
		in.touching = false
		in.point(host.PointerUp, in.fingerAt)
	} else if x, y := ebiten.TouchPosition(in.finger); in.fingerAt != [2]int{x, y} {
		in.fingerAt = [2]int{x, y}
		in.point(host.PointerMove, in.fingerAt)
	}
}

func (in *input) pollKeys() {
	shift := ebiten.IsKeyPressed(ebiten.KeyShift)
	// Windows reports AltGr, which types characters, as Ctrl with Alt.
	control := ebiten.IsKeyPressed(ebiten.KeyControl) && !ebiten.IsKeyPressed(ebiten.KeyAlt) ||
		ebiten.IsKeyPressed(ebiten.KeyMeta)
	press := func(name string, control bool) {
		in.events = append(in.events, host.Event{Kind: host.Key, Text: name, Shift: shift, Control: control})
	}

	for _, char := range ebiten.AppendInputChars(nil) { // the system repeats these
		press(string(char), false)
	}
	for key := range ebiten.KeyMax + 1 {
		fresh := inpututil.IsKeyJustPressed(key)
		switch {
		case !fresh && !repeats(key):
		case key == ebiten.KeyF11:
			if fresh {
				toggleFullScreen()
			}
		case slices.Contains(namedKeys, key):
			press(strings.TrimPrefix(key.String(), "Numpad"), control)
		case shift && key == ebiten.KeyInsert, control && letter(key) == "v":
			go in.paste()
		case control && letter(key) != "":
			press(letter(key), true)
		}
	}
}

// repeats reports whether key has been held long enough to count again this tick.
func repeats(key ebiten.Key) bool {
	if key == ebiten.KeyEnter || key == ebiten.KeyNumpadEnter || key == ebiten.KeyEscape {
		return false // holding these would run through several scenes
	}
	held := inpututil.KeyPressDuration(key)
	return held >= repeatAfter && held%repeatEvery == 0
}

// letter returns what is printed on key in the user's layout, if it is one character.
func letter(key ebiten.Key) string {
	if name := strings.ToLower(ebiten.KeyName(key)); len(name) == 1 {
		return name
	}
	return ""
}

// paste reads the clipboard, which on Linux means running another program.
func (in *input) paste() {
	if text, err := clipboard.ReadAll(); err == nil {
		in.pasted <- text
	}
}
