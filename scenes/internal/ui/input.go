package ui

import (
	"slices"

	"github.com/igisoro/igisoro/scenes/host"
	"github.com/igisoro/igisoro/scenes/internal/paint"
)

// Rest is what is left of an event for the scene to act on.
type Rest uint8

// What [Root.Handle] leaves over.
const (
	Nothing    Rest = iota
	Background      // a tap that hit no control
	Escape          // the Escape key
)

// drag is a raw pointer that is held down.
type drag struct {
	held, scrolling bool
	from            paint.Point
	area            string // the ID of the scroll area under it
	offset          float32
}

// Dragging reports whether a raw pointer is held down.
func (r *Root) Dragging() bool { return r.drag.held }

// Handle applies an event to the tree, calling the action it leads to.
func (r *Root) Handle(e host.Event) Rest {
	n := r.usable(e.ID)
	switch e.Kind {
	case host.Key:
		return r.key(e)
	case host.PointerDown, host.PointerMove, host.PointerUp, host.Wheel:
		return r.pointer(e)
	case host.Paste:
		if focused := r.focused(); focused != nil && focused.field != nil {
			focused.insert(e.Text)
		}
	case host.Hover:
		r.hover = e.ID
	case host.Press:
		r.press, r.ring = e.ID, r.ring && e.ID == ""
	case host.Focus:
		if r.ring = e.Keyboard && n != nil; n != nil {
			r.focus = e.ID
		}
	case host.Activate:
		if e.ID == "" {
			return Background
		}
		n.activate()
	default:
		n.change(e)
	}
	return Nothing
}

func (n *Node) activate() {
	if n != nil && n.action != nil {
		n.action()
	}
}

// change takes a new value from one of the host's own controls.
func (n *Node) change(e host.Event) {
	switch {
	case n == nil:
	case e.Kind == host.Edit && n.field != nil:
		*n.field.value = e.Text
	case e.Kind == host.Slide && n.onSlide != nil:
		n.onSlide(e.Number)
	case e.Kind == host.Scroll && n.scroll != nil:
		n.scrollTo(e.Y)
	}
}

func (r *Root) key(e host.Event) Rest {
	focused := r.focused()
	if focused != nil && focused.field != nil && !r.Mirrored && focused.edit(e) {
		return Nothing
	}
	for n := focused; n != nil; n = n.parent {
		if n.onKey != nil && n.onKey(e) {
			r.ring = true
			return Nothing
		}
	}
	_, isArrow := arrows[e.Text]
	switch {
	case e.Text == "Escape":
		return Escape
	case focused == nil:
	case e.Text == "Enter" || e.Text == " ":
		r.ring = true
		focused.activate()
	case (isArrow || e.Text == "Tab") && !r.ring && focused.field == nil && !r.Mirrored:
		r.ring = true // the first press shows where the focus already is
	case e.Text == "Tab":
		r.ring = true
		r.tab(e.Shift)
	case isArrow:
		r.ring = true
		r.step(focused, e.Text)
	default:
		if area := r.scrollAreaNear(focused); area != nil {
			area.scrollByKey(e.Text)
		}
	}
	return Nothing
}

// scrollAreaNear returns the scroll area that holds n, or else the last one.
func (r *Root) scrollAreaNear(n *Node) *Node {
	area := n.scrollArea()
	if area == nil {
		r.live.walk(func(each *Node) {
			if each.scroll != nil {
				area = each
			}
		})
	}
	return area
}

func (r *Root) pointer(e host.Event) Rest {
	const slop = 8 // how far a tap may wander before it is a drag
	at := paint.Point{X: e.X, Y: e.Y}
	under := r.live.hit(at)
	r.hover = ""
	if under != nil && under.isControl() {
		r.hover = under.Meaning.ID
	}
	area := under.scrollArea()

	switch e.Kind {
	case host.Wheel:
		if area != nil {
			area.scrollTo(area.scroll.offset + float32(e.Number))
		}
	case host.PointerDown:
		r.press, r.ring, r.drag = r.hover, false, drag{held: true, from: at}
		if r.press != "" {
			r.focus = r.press
		}
		if area != nil && area.scrollRange() >= 1 {
			r.drag.area, r.drag.offset = area.Meaning.ID, area.scroll.offset
		}
	case host.PointerUp:
		pressed, tapped := r.press, r.drag.held && !r.drag.scrolling && r.press == r.hover
		r.press, r.drag = "", drag{}
		if tapped {
			return r.Handle(host.Event{Kind: host.Activate, ID: pressed})
		}
	}

	if pressed := r.usable(r.press); pressed != nil && pressed.onSlide != nil {
		pressed.slideTo(e.X)
	} else if area := r.usable(r.drag.area); area != nil && (r.drag.scrolling || paint.Abs(e.Y-r.drag.from.Y) > slop) {
		r.press, r.drag.scrolling = "", true
		area.scrollTo(r.drag.offset + r.drag.from.Y - e.Y)
	}
	return Nothing
}

// hit returns the topmost control or scroll area at p, or nil.
func (n *Node) hit(p paint.Point) *Node {
	inside := n.Bounds.Contains(p)
	if n.scroll != nil {
		if !inside {
			return nil
		}
		p.Y += n.scroll.offset
	}
	for _, child := range slices.Backward(n.children) {
		if found := child.hit(p); found != nil {
			return found
		}
	}
	if inside && (n.isControl() || n.scroll != nil) {
		return n
	}
	return nil
}
