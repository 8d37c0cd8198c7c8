package scenes

import (
	"math/rand/v2"
	"time"

	"github.com/igisoro/igisoro/ai"
	"github.com/igisoro/igisoro/assets/lang"
	"github.com/igisoro/igisoro/game/save"
	"github.com/igisoro/igisoro/scenes/host"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/paint"
	"github.com/igisoro/igisoro/scenes/internal/sound"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

const (
	transitionTime = 0.22 // seconds
	longestFrame   = 0.25 // seconds that animation moves on by, however late a frame is

	// thinkingSlice is what a search may use of a frame. It leaves room under
	// 4 ms for the work between two looks at the clock.
	thinkingSlice = 3500 * time.Microsecond
)

// app is what all scenes share. They embed it.
type app struct {
	host     host.Host
	options  host.Options
	viewport host.Viewport // in the scenes' own pixels
	zoom     float32       // the host's layout pixels in one of those
	now      func() time.Time
	slice    time.Duration // for a search, in each frame
	random   *rand.Rand

	words    *lang.Catalog
	settings save.Settings
	progress save.Progress
	storage  storage
	remote   remote
	engine   *ai.Engine  // made on first use; see computer
	current  *localMatch // the offline game last played, even where it can't be saved

	stack   []scene
	openers map[int]string // by place in the stack, the ID of the control that opened a scene
	dialog  *dialog
	more    []action // what the scene, as last built, has under "More"
	toast   toast
	root    ui.Root

	lastTick   time.Time
	transition float32 // seconds left, negative when going back
	stale      bool    // the tree must be rebuilt
	dirty      bool    // the screen must be drawn
	unmirrored bool    // the host has yet to be given the tree
	sowing     bool    // seeds were being sown in this frame
	ready      bool    // the host has been told that the game is up
}

func newApp(h host.Host, now func() time.Time) *app {
	a := &app{host: h, options: h.Options(), now: now, lastTick: now(), zoom: 1, slice: thinkingSlice}
	a.random = rand.New(rand.NewPCG(uint64(now().UnixNano()), 0))
	a.root.Mirrored = a.options.Mirrored
	a.storage.seen, a.openers = map[string][]byte{}, map[int]string{}
	a.settings, _ = load[save.Settings](a, settingsKey)
	a.progress, _ = load[save.Progress](a, progressKey)
	a.applyLanguage()
	a.start()
	return a
}

// t returns the text for a key in the player's language; see [lang.Catalog.T].
func (a *app) t(key string, args ...any) string { return a.words.T(key, args...) }

// refresh has the scene rebuilt before the next frame. Events do so by
// themselves; call it when something changes with time or from the network.
func (a *app) refresh() { a.stale = true }

// redraw has the tree drawn again as it is, for pictures that move.
func (a *app) redraw() { a.dirty = true }

// computer returns the engine, which serves one search at a time.
func (a *app) computer() *ai.Engine {
	if a.engine == nil {
		a.engine = ai.NewEngine(a.random.Uint64())
	}
	return a.engine
}

func (a *app) sound(effect sound.Effect) {
	if !a.muted() {
		a.host.Play(effect())
	}
}

func (a *app) resize(v host.Viewport) {
	// Beyond a laptop's size, or a small tablet's, everything grows with the screen.
	zoom := max(1, min(v.Width/1280, v.Height/720), min(v.Width/600, v.Height/860))
	v.Width, v.Height, v.Scale = v.Width/zoom, v.Height/zoom, v.Scale*zoom
	if v != a.viewport {
		a.viewport, a.zoom = v, zoom
		a.refresh()
	}
}

// tick runs one frame: events, then time, then the tree.
func (a *app) tick() {
	now := a.now()
	seconds := min(float32(now.Sub(a.lastTick).Seconds()), longestFrame)
	owed := a.unmirrored
	a.lastTick, a.sowing = now, false

	events := a.host.Events()
	a.handleAll(events)
	a.tickOnline(len(events) > 0)
	if s, ok := a.top().(updater); ok {
		s.update(seconds)
	}
	a.updateToast(seconds)
	if a.transition != 0 {
		a.transition -= max(-seconds, min(seconds, a.transition))
		a.redraw()
	}
	if !a.stale && !a.dirty && !a.muted() {
		sound.PrepareOne()
	}
	// Building a tree and mirroring it each cost as much as drawing it, so while
	// seeds move they take a frame each.
	if a.rebuild(); owed || !a.sowing {
		a.mirror()
	}
	if !a.ready {
		a.ready = true
		a.host.Report(host.Report{Kind: "ready"})
	}
}

// handleAll gives each event the tree that the one before it left.
func (a *app) handleAll(events []host.Event) {
	glanced := false // the focus or the pointer moved, which leaves every control as it was
	for _, event := range events {
		if event.Kind == host.Activate || event.Kind == host.PointerUp || event.Kind == host.Key {
			a.followOtherWindows()
		}
		a.rebuild()
		if event.Kind == host.Focus || event.Kind == host.Hover || event.Kind == host.Press {
			a.root.Handle(event)
			glanced = true
			continue
		}
		a.handle(event)
	}
	a.stale = a.stale || glanced
}

func (a *app) handle(event host.Event) {
	hovered := a.root.Hovered()
	event.X, event.Y = event.X/a.zoom, event.Y/a.zoom
	rest := a.root.Handle(event)
	// Moving the mouse within a control changes nothing, unless it is a drag.
	if event.Kind != host.PointerMove || a.root.Hovered() != hovered || a.root.Dragging() {
		a.refresh()
	}
	switch {
	case rest == ui.Nothing:
	case a.dialog != nil:
		a.closeDialog()
	case rest == ui.Escape:
		a.dismiss()
	default:
		if s, ok := a.top().(backgroundTapper); ok {
			s.tapBackground()
		}
	}
}

// rebuild makes the tree anew if it is stale.
func (a *app) rebuild() {
	if !a.stale {
		return
	}
	a.stale, a.dirty, a.unmirrored = false, true, true
	screen := ui.Column(ui.Spacer().GrowBy(0).Height(a.borderHeight()), a.top().view().Grow()).Gap(0)
	a.root.Set(ui.Stack(screen, a.dialogView(), a.toastView()), a.viewport.Width, a.viewport.Height)
}

// mirror gives the host the tree, unless it has it.
func (a *app) mirror() {
	if !a.unmirrored {
		return
	}
	a.unmirrored = false
	tree := host.Tree{Title: a.top().title(), Language: a.words.Code()}
	tree.Nodes, tree.Focus = a.root.Mirror(a.zoom)
	a.host.Mirror(tree)
}

func (a *app) borderHeight() float32 {
	if a.viewport.Height < 600 || a.viewport.Width < 600 {
		return 12
	}
	return 20
}

// paint fills the canvas, unless the last frame still stands.
func (a *app) paint(c *paint.Canvas) bool {
	a.rebuild()
	if !a.dirty {
		return false
	}
	a.dirty = false
	c.Begin(a.viewport.Width, a.viewport.Height, a.viewport.Scale)
	art.Border(c, paint.Rect{W: a.viewport.Width, H: a.borderHeight()})
	left := a.transition / transitionTime
	c.State.Alpha, c.State.Offset.X = 1-left*left, 36*left*paint.Abs(left)
	a.root.Draw(c)
	return true
}
