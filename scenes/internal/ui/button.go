package ui

import (
	"github.com/igisoro/igisoro/scenes/host"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/paint"
)

type buttonKind uint8

const (
	plain buttonKind = iota
	primary
	quiet
)

// control returns a row that acts as one control, whatever it shows.
func control(role host.Role, id, name string, action func(), content ...*Node) *Node {
	n := Row(content...).Silent().Pad(12, 6).MinHeight(Touch).Radius(radius).OnActivate(action)
	n.Meaning, n.draw = host.Node{ID: id, Role: role, Name: name}, drawButton
	return n
}

// Button returns a button with a centred label.
func Button(id, label string, action func()) *Node {
	return control(host.Button, id, label, action, Text(label).Bold().Centered()).Middle()
}

// IconButton returns a square button that shows only an icon.
func IconButton(id, name string, icon art.Icon, action func()) *Node {
	return control(host.Button, id, name, action, Icon(icon, 22, art.Cream)).Middle().Pad(0, 0).Size(Touch, Touch)
}

// Card returns a wide button with an icon, a title and a line of detail, of
// which the icon and the detail may be left out.
func Card(id string, icon art.Icon, title, detail string, action func()) *Node {
	return control(host.Button, id, title, action, If(icon != 0, Icon(icon, 26, art.Gold)), titled(title, detail)).
		Described(detail).Gap(14).Pad(16, 7).MinHeight(50)
}

func titled(title, detail string) *Node {
	return Column(Text(title).Bold(), Note(detail)).Gap(0).Middle().Grow()
}

// WithIcon puts an icon before a button's label.
func (n *Node) WithIcon(icon art.Icon) *Node {
	label := n.children
	n.children = nil
	return n.Add(Icon(icon, 20, label[0].look.color)).Add(label...)
}

// Primary makes a button the scene's main action.
func (n *Node) Primary() *Node {
	n.look.kind = primary
	return n.Color(art.Night)
}

// Quiet takes a button's ground away until it is pointed at.
func (n *Node) Quiet() *Node { n.look.kind = quiet; return n }

func drawButton(c *paint.Canvas, n *Node, s State) {
	ground := [...]paint.Color{plain: art.Raised, primary: art.Gold, quiet: {}}[n.look.kind]
	switch {
	case n.Meaning.Disabled:
		c.State.Alpha *= 0.45
	case s.Pressed:
		ground = paint.Black.Alpha(0.2).Over(ground)
	case s.Hovered:
		ground = paint.White.Alpha(0.1).Over(ground)
	}
	if n.look.kind != quiet && !n.Meaning.Disabled {
		c.Fill(n.Bounds.Moved(0, 2), n.look.radius, ground.Mix(paint.Black, 0.5))
		if s.Pressed {
			c.State.Offset.Y++
		}
	}
	c.Fill(n.Bounds, n.look.radius, ground)
}
