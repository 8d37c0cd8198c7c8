package ui

import (
	"github.com/igisoro/igisoro/scenes/host"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/paint"
)

// scroller is how far a scroll area is scrolled. It passes from tree to tree.
type scroller struct {
	offset, content float32
	followsEnd      bool
}

// Scroll returns a column that scrolls when its content is too high for it. It
// has a little padding, so that focus rings are not cut off.
func Scroll(id, name string, children ...*Node) *Node {
	n := Column(children...).Pad(4, 4)
	n.Meaning, n.scroll = host.Node{ID: id, Role: host.ScrollArea, Name: name}, new(scroller)
	return n
}

// FollowEnd makes a scroll area show its end whenever its content grows.
func (n *Node) FollowEnd() *Node { n.scroll.followsEnd = true; return n }

func (n *Node) scrollRange() float32 { return n.scroll.content - n.Bounds.H }

func (n *Node) scrollTo(offset float32) { n.scroll.offset = min(max(offset, 0), n.scrollRange()) }

// resume scrolls n as its namesake in the previous tree was, if there was one.
func (n *Node) resume(previous *Node) {
	var was scroller
	if previous != nil && previous.scroll != nil {
		was = *previous.scroll
	}
	if n.scroll.followsEnd && n.scroll.content > was.content {
		was.offset = n.scroll.content
	}
	n.scrollTo(was.offset)
}

// scrollArea returns the nearest scroll area that is n or holds it, or nil.
func (n *Node) scrollArea() *Node {
	for n != nil && n.scroll == nil {
		n = n.parent
	}
	return n
}

// onScreen returns where n is drawn, with its scroll areas as they stand.
func (n *Node) onScreen() paint.Rect {
	r := n.Bounds
	for area := n.parent.scrollArea(); area != nil; area = area.parent.scrollArea() {
		r.Y -= area.scroll.offset
	}
	return r
}

// reveal scrolls as little as it takes to show n.
func (n *Node) reveal() {
	const margin = 12
	for area := n.parent.scrollArea(); area != nil; area = area.parent.scrollArea() {
		target, window := n.onScreen().Inset(0, -margin), area.onScreen()
		by := min(max(0, target.Bottom()-window.Bottom()), target.Y-window.Y)
		area.scrollTo(area.scroll.offset + by)
	}
}

// scrollByKey scrolls for the arrow and page keys, and reports whether it moved.
func (n *Node) scrollByKey(key string) bool {
	page := n.Bounds.H * 0.85
	by := map[string]float32{
		"ArrowUp": -60, "ArrowDown": 60, "PageUp": -page, "PageDown": page, "Home": -n.scroll.content, "End": n.scroll.content,
	}[key]
	before := n.scroll.offset
	n.scrollTo(before + by)
	return n.scroll.offset != before
}

func (n *Node) drawScrollBar(c *paint.Canvas) {
	if n.scrollRange() < 1 {
		return
	}
	r := n.Bounds.Inset(0, 4)
	height := max(24, r.H*n.Bounds.H/n.scroll.content)
	c.Fill(paint.Rect{X: r.Right() - 3, Y: r.Y + (r.H-height)*n.scroll.offset/n.scrollRange(), W: 3, H: height}, 1.5, art.Edge)
}
