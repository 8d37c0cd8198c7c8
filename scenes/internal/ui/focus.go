package ui

import (
	"math"
	"slices"

	"github.com/igisoro/igisoro/scenes/host"
	"github.com/igisoro/igisoro/scenes/internal/paint"
)

// Focus moves the focus to the node with the given ID, in this tree or the next.
func (r *Root) Focus(id string) {
	r.focus, r.focusMoved = id, true
	if n := r.focused(); n != nil {
		n.reveal()
	}
}

// Focused returns the ID of the node that has the focus.
func (r *Root) Focused() string { return r.focus }

// UsingKeyboard reports whether the focus is being shown.
func (r *Root) UsingKeyboard() bool { return r.ring }

// Hovered returns the ID of the node under the mouse.
func (r *Root) Hovered() string { return r.hover }

func (r *Root) focused() *Node { return r.usable(r.focus) }

func (n *Node) isControl() bool {
	switch n.Meaning.Role {
	case host.Button, host.Switch, host.Radio, host.TextBox, host.Password, host.TextArea, host.Slider:
		return true
	}
	return false
}

// focusable lists the controls, and the scroll areas that need the keys
// themselves because they hold none.
func (n *Node) focusable() (nodes []*Node) {
	if n.isControl() {
		return []*Node{n}
	}
	for _, child := range n.children {
		nodes = append(nodes, child.focusable()...)
	}
	if nodes == nil && n.scroll != nil && n.scrollRange() >= 1 {
		return []*Node{n}
	}
	return nodes
}

func (r *Root) focusDefault() {
	nodes := r.live.focusable()
	if len(nodes) > 0 {
		r.Focus(nodes[max(0, slices.IndexFunc(nodes, func(n *Node) bool { return n.wantsFocus }))].Meaning.ID)
	}
}

// tab moves the focus to the next node in reading order, or the previous one.
func (r *Root) tab(backward bool) {
	nodes := r.live.focusable()
	if backward {
		slices.Reverse(nodes)
	}
	at := slices.Index(nodes, r.focused())
	for i := range nodes {
		if n := nodes[(at+1+i)%len(nodes)]; !n.Meaning.SkipTab {
			r.Focus(n.Meaning.ID)
			return
		}
	}
}

var arrows = map[string]paint.Point{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: -1}, "ArrowDown": {Y: 1}}

// nearest returns the focusable node of scope that is next to from in a direction.
func nearest(scope, from *Node, way paint.Point) *Node {
	var best *Node
	start, least := from.onScreen(), float32(math.MaxFloat32)
	for _, n := range scope.focusable() {
		r := n.onScreen()
		shared, apart := start.Intersect(r), r.Center().Add(-start.Center().X, -start.Center().Y)
		ahead, aside, offCenter := -shared.W, -shared.H, apart.Y
		if way.Y != 0 {
			ahead, aside, offCenter = -shared.H, -shared.W, apart.X
		}
		if ahead < -2 || apart.X*way.X+apart.Y*way.Y <= 0 {
			continue
		}
		if cost := ahead + 3*max(0, aside) + paint.Abs(offCenter)/20; cost < least {
			best, least = n, cost
		}
	}
	return best
}

// step moves the focus for an arrow key. Inside a scroll area it visits every
// control and scrolls to the end before it leaves.
func (r *Root) step(from *Node, key string) {
	way, area := arrows[key], from.scrollArea()
	var next *Node
	if area != nil {
		next = nearest(area, from, way)
		if next == nil && area.scrollByKey(key) {
			return
		}
	}
	if next == nil {
		next = nearest(r.live, from, way)
	}
	if next != nil {
		r.Focus(next.Meaning.ID)
	}
}
