package paint

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/image/math/fixed"
)

// Align places a line of text across its box.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

const (
	lineSpacing = 1.32
	capHeight   = 0.73 // of digits and capitals, which are centred in a line
	shifts      = 3    // places within a pixel at which a glyph is baked
)

type glyphKey uint64

// LineHeight returns the distance from one line to the next.
func (f Font) LineHeight() float32 { return round(f.Size * lineSpacing) }

// Width returns the width of one line of text.
func (f Font) Width(line string) float32 {
	face, width := f.typeface(), float32(0)
	for _, r := range line {
		width += face.glyph(r).advance
	}
	return width * f.Size
}

// Wrap breaks text into lines no wider than width: at line breaks, between
// words, and inside a word only if it is too long for a line of its own.
func (f Font) Wrap(text string, width float32) []string {
	var lines []string
	for rest := range strings.SplitSeq(text, "\n") {
		for {
			line := f.firstLine(rest, width)
			lines = append(lines, line)
			if rest = strings.TrimPrefix(rest[len(line):], " "); rest == "" {
				break
			}
		}
	}
	return lines
}

func (f Font) firstLine(text string, width float32) string {
	const slack = 0.5 // text fits a box that was measured from it, despite rounding
	face, x, space, goodSpace := f.typeface(), float32(0), 0, 0
	for i, r := range text {
		if r == ' ' {
			if space = i; !binds(text[:i], text[i+1:]) {
				goodSpace = i
			}
		}
		if x += face.glyph(r).advance * f.Size; x > width+slack && i > 0 {
			return text[:cmp.Or(goodSpace, space, i)]
		}
	}
	return text
}

// binds reports whether the space between two texts should not break: it is
// inside a sum, or before one of the marks that French sets after a space.
func binds(before, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	return strings.ContainsRune("+−=", last) || strings.ContainsRune("+−=!?:;", next)
}

// Text draws one line, centred between the top and bottom of r.
func (c *Canvas) Text(line string, f Font, r Rect, align Align, color Color) {
	x := r.X + c.State.Offset.X
	if align != Left {
		x += (r.W - f.Width(line)) * float32(align) / 2
	}
	baseline := round((r.Y + c.State.Offset.Y + (r.H+f.Size*capHeight)/2) * c.scale)
	face, size := f.typeface(), fixed.Int26_6(round(f.Size*c.scale*2)*32)
	key := glyphKey(size) << 32
	if f.Bold {
		key |= 1 << 31
	}
	for _, char := range line {
		g := face.glyph(char)
		if char != ' ' {
			fine := int(round(x * c.scale * shifts))
			shift := (fine%shifts + shifts) % shifts
			key := key | glyphKey(shift)<<16 | glyphKey(g.index)
			sprite := c.glyphs[key]
			if sprite == nil {
				pixels, origin := face.bake(g.index, size, float32(shift)/shifts)
				sprite = c.adopt(pixels)
				sprite.Origin, c.glyphs[key] = origin, sprite
			}
			c.put(sprite, float32((fine-shift)/shifts), baseline, color)
		}
		x += g.advance * f.Size
	}
}
