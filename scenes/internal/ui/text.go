package ui

import (
	"strings"

	"github.com/igisoro/igisoro/scenes/host"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/paint"
)

// smallestText is the size below which a word is broken rather than shrunk.
const smallestText = 11

// Text returns a paragraph that wraps to its width. Holders skip an empty one.
func Text(text string) *Node {
	return &Node{
		blank:   text == "",
		Meaning: host.Node{Role: host.Text, Name: text},
		look:    look{text: text, font: paint.Font{Size: 16}, color: art.Cream},
		draw:    drawText,
	}
}

// Note returns lesser text.
func Note(text string) *Node { return Text(text).Font(14).Color(art.Muted) }

// Heading returns a title. The first in a tree is the scene's own.
func Heading(text string) *Node { return Text(text).Font(22).Bold().As(host.Heading) }

// Subheading returns the title of a section.
func Subheading(text string) *Node { return Heading(text).Font(17) }

// restyle changes the look of the texts in n.
func (n *Node) restyle(change func(*look)) *Node {
	n.walk(func(each *Node) { change(&each.look) })
	return n
}

// Font sets the size of the text.
func (n *Node) Font(size float32) *Node { return n.restyle(func(l *look) { l.font.Size = size }) }

// Bold makes the text bold.
func (n *Node) Bold() *Node { return n.restyle(func(l *look) { l.font.Bold = true }) }

// Color sets the colour of the text.
func (n *Node) Color(c paint.Color) *Node { return n.restyle(func(l *look) { l.color = c }) }

// Align places the lines of the text.
func (n *Node) Align(a paint.Align) *Node { return n.restyle(func(l *look) { l.align = a }) }

// Centered centres the lines of the text.
func (n *Node) Centered() *Node { return n.Align(paint.Center) }

// Icon returns a decorative icon of the given size.
func Icon(icon art.Icon, size float32, color paint.Color) *Node {
	n := &Node{look: look{icon: icon, color: color}, draw: func(c *paint.Canvas, n *Node, _ State) {
		n.look.icon.Draw(c, n.Bounds.Center(), size, n.look.color)
	}}
	return n.Width(size).MinHeight(size)
}

func (n *Node) textWidth() (width float32) {
	for line := range strings.SplitSeq(n.look.text, "\n") {
		width = max(width, n.look.font.Width(line))
	}
	return width
}

func (n *Node) textHeight(width float32) float32 {
	if n.look.text == "" {
		return 0
	}
	font := n.fittedFont(width)
	return float32(len(font.Wrap(n.look.text, width))) * font.LineHeight()
}

func (n *Node) wrapText(width float32) {
	if n.look.text != "" {
		n.look.font = n.fittedFont(width)
		n.look.lines = n.look.font.Wrap(n.look.text, width)
	}
}

// fittedFont shrinks the font until the longest word fits the width.
func (n *Node) fittedFont(width float32) paint.Font {
	font := n.look.font
	if longest := n.longestWord(); longest > width+0.5 {
		font.Size = min(font.Size, max(smallestText, float32(int(font.Size*width/longest))))
	}
	return font
}

func (n *Node) longestWord() (width float32) {
	for word := range strings.FieldsSeq(n.look.text) {
		width = max(width, n.look.font.Width(word))
	}
	return width
}

func drawText(c *paint.Canvas, n *Node, _ State) {
	line := n.Bounds.Inset(n.box.padX, 0)
	line.H = n.look.font.LineHeight()
	line.Y += (n.Bounds.H - line.H*float32(len(n.look.lines))) / 2
	for _, text := range n.look.lines {
		c.Text(text, n.look.font, line, n.look.align, n.look.color)
		line.Y += line.H
	}
}
