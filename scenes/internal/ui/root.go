package ui

import (
	"strconv"

	"github.com/igisoro/igisoro/scenes/host"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/paint"
)

// Root holds the current tree and what outlives it.
type Root struct {
	// Mirrored is [host.Options.Mirrored].
	Mirrored bool

	tree  *Node
	live  *Node // the part that takes input: the open dialog, or else the tree
	nodes map[string]*Node

	focus, hover, press string
	focusMoved          bool   // the mirror has yet to hear of the focus
	focusBehind         string // the focus before the dialog opened
	ring                bool   // the keyboard is in use, so the focus is shown
	drag                drag
}

// Reset forgets the focus and scrolling, for a new scene.
func (r *Root) Reset() { *r = Root{Mirrored: r.Mirrored, ring: r.ring} }

// Set lays out a new tree. If it holds a node with the role Dialog, only that
// can be used.
func (r *Root) Set(tree *Node, width, height float32) {
	previous, hadDialog := r.nodes, r.live != r.tree
	r.tree, r.live, r.nodes = tree, tree, make(map[string]*Node, len(previous))
	tree.place(paint.Rect{W: width, H: height})

	unnamed := 0
	tree.walk(func(n *Node) {
		if n.Meaning.Role == 0 {
			return
		}
		if n.Meaning.ID == "" {
			unnamed++
			n.Meaning.ID = "n" + strconv.Itoa(unnamed)
		}
		for r.nodes[n.Meaning.ID] != nil {
			n.Meaning.ID += "+"
		}
		r.nodes[n.Meaning.ID] = n
		r.carryOver(n, previous[n.Meaning.ID])
		if n.Meaning.Role == host.Dialog {
			r.live = n
		}
	})

	switch hasDialog := r.live != r.tree; {
	case hasDialog && !hadDialog:
		r.focusBehind = r.focus
	case hadDialog && !hasDialog:
		r.Focus(r.focusBehind)
	}
	if n := r.focused(); n == nil {
		r.focusDefault()
	} else if previous[r.focus] == nil { // it was given the focus before it was here
		n.reveal()
	}
}

func (r *Root) carryOver(n, previous *Node) {
	if n.scroll != nil {
		n.resume(previous)
	}
	if n.field != nil {
		n.field.mirrored = r.Mirrored
		if previous != nil && previous.field != nil {
			n.field.tail, n.field.selected = previous.field.tail, previous.field.selected
		}
	}
}

// usable returns the node with the given ID if it takes input now.
func (r *Root) usable(id string) *Node {
	if n := r.nodes[id]; n.within(r.live) {
		return n
	}
	return nil
}

// Draw draws the tree.
func (r *Root) Draw(c *paint.Canvas) { r.draw(c, r.tree) }

func (r *Root) draw(c *paint.Canvas, n *Node) {
	if len(n.children) == 0 && !c.Shows(n.Bounds.Inset(-4, -4)) {
		return
	}
	var state State
	if id := n.Meaning.ID; id != "" {
		state = State{Hovered: id == r.hover, Pressed: id == r.press, Focused: id == r.focus}
	}
	outer := c.State
	if n.look.background.A > 0 {
		c.Fill(n.Bounds, n.look.radius, n.look.background)
	}
	if n.draw != nil {
		n.draw(c, n, state)
	}
	if n.scroll != nil {
		n.drawScrollBar(c)
		c.Clip(n.Bounds)
		c.State.Offset.Y -= n.scroll.offset
	}
	for _, child := range n.children {
		r.draw(c, child)
	}
	c.State = outer
	if state.Focused && r.ring {
		// A light line between two dark ones shows on wood and on any button.
		c.Outline(n.Bounds.Inset(-4, -4), n.look.radius+4, 5, art.Night)
		c.Outline(n.Bounds.Inset(-3, -3), n.look.radius+3, 3, paint.White)
	}
}

// Mirror describes what can be read and used, and where the focus should go.
// Lengths are multiplied by zoom.
func (r *Root) Mirror(zoom float32) (nodes []host.Node, focus string) {
	nodes = r.live.describe(make([]host.Node, 0, len(r.nodes)), nil)
	for i := range nodes {
		n := &nodes[i]
		for _, length := range [...]*float32{&n.X, &n.Y, &n.Width, &n.Height, &n.ContentHeight, &n.ScrollY} {
			*length *= zoom
		}
	}
	if r.focusMoved {
		focus, r.focusMoved = r.focus, false
	}
	return nodes, focus
}

func (n *Node) describe(nodes []host.Node, parent *Node) []host.Node {
	if m := n.Meaning; m.Role != 0 {
		m.X, m.Y, m.Width, m.Height = n.Bounds.X, n.Bounds.Y, n.Bounds.W, n.Bounds.H
		if parent != nil {
			m.Parent, m.X, m.Y = parent.Meaning.ID, m.X-parent.Bounds.X, m.Y-parent.Bounds.Y
		}
		if n.scroll != nil {
			m.ContentHeight, m.ScrollY = n.scroll.content, n.scroll.offset
		}
		nodes, parent = append(nodes, m), n
	}
	for _, child := range n.children {
		nodes = child.describe(nodes, parent)
	}
	return nodes
}

// Walk calls visit with each node, its parent (nil for the first), its text,
// and the lines and font that shows in. Tests use it to find what is clipped.
func (r *Root) Walk(visit func(n, parent *Node, text string, lines []string, font paint.Font)) {
	r.tree.walk(func(n *Node) { visit(n, n.parent, n.look.text, n.look.lines, n.look.font) })
}
