package scenes

import (
	"cmp"

	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// scene is one screen of the game.
type scene interface {
	// title names the scene, for the page's title and screen readers.
	title() string
	// view builds the scene's tree. It is called after every change.
	view() *ui.Node
}

// What a scene may also be.
type (
	// An updater is given each frame's seconds while it is on top.
	updater interface{ update(seconds float32) }

	// An escaper handles the Escape key, which otherwise goes back.
	escaper interface{ escape() }

	// A backgroundTapper hears of taps that hit no control.
	backgroundTapper interface{ tapBackground() }

	// A resumer is told when it is on top again.
	resumer interface{ resume() }

	// A leaver is told when it is taken off the stack.
	leaver interface{ leave() }
)

func (a *app) top() scene { return a.stack[len(a.stack)-1] }

// push opens a scene over the current one.
func (a *app) push(s scene) {
	a.openers[len(a.stack)] = a.root.Focused()
	a.show(len(a.stack), s)
}

// replace opens a scene in place of the current one.
func (a *app) replace(s scene) { a.show(len(a.stack)-1, s) }

// openFromMenu opens a scene with only the menu beneath it.
func (a *app) openFromMenu(s scene) {
	clear(a.openers)
	a.show(1, s)
}

// back returns to the scene beneath, unless this is the menu. The focus goes
// where that scene puts it, or else back where it was.
func (a *app) back() {
	if len(a.stack) > 1 {
		a.show(len(a.stack)-1, nil)
		a.root.Focus(cmp.Or(a.root.Focused(), a.openers[len(a.stack)]))
	}
}

// home returns to the menu.
func (a *app) home() { a.show(1, nil) }

// dismiss does what Escape and the Back button do in the scene on top.
func (a *app) dismiss() {
	if s, ok := a.top().(escaper); ok {
		s.escape()
		return
	}
	a.back()
}

// show keeps the given number of scenes and puts s, if not nil, on top of them.
func (a *app) show(keep int, s scene) {
	for len(a.stack) > keep {
		if left, ok := a.top().(leaver); ok {
			left.leave()
		}
		a.stack[len(a.stack)-1] = nil
		a.stack = a.stack[:len(a.stack)-1]
	}
	a.dialog, a.more, a.transition = nil, nil, -transitionTime
	a.root.Reset()
	if s != nil {
		a.stack, a.transition = append(a.stack, s), transitionTime
	} else if uncovered, ok := a.top().(resumer); ok {
		uncovered.resume()
	}
	if a.viewport.ReducedMotion {
		a.transition = 0
	}
	a.refresh()
}
