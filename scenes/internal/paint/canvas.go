// Package paint turns shapes and text into a list of sprite quads.
//
// Every picture is baked on the CPU, once for each size in device pixels, and
// drawn on whole pixels, so it is sharp at any pixel ratio. The package needs
// no display: package gpu shows the list.
package paint

import "image"

// Sprite is a baked picture.
type Sprite struct {
	Pixels *image.RGBA // the renderer may set this to nil once it has its own copy
	Size   image.Point
	Origin image.Point // the pixel that is put at the point a sprite is drawn at

	// Page and Place are the renderer's note of where it keeps the sprite.
	Page  int
	Place image.Point
}

// Key names a sprite in a canvas's cache: a kind and its measures.
type Key struct {
	Kind    string
	A, B, C int
}

// Quad is a part of a sprite, stretched over an area and multiplied by a tint.
// Both rectangles are in device pixels.
type Quad struct {
	Sprite   *Sprite
	Src, Dst Rect
	Tint     Color
}

// cacheLimit is the number of baked pixels beyond one screenful at which the
// cache starts afresh. It bounds memory however long the game runs.
const cacheLimit = 6 << 20

// Canvas collects one frame's quads. Its methods take layout pixels.
type Canvas struct {
	Quads []Quad

	// Generation changes when every sprite baked so far has been dropped.
	Generation int

	// State applies to what is drawn next. Save and restore it by assignment.
	State State

	scale   float32
	screen  Rect
	sprites map[Key]*Sprite
	glyphs  map[glyphKey]*Sprite
	baked   int
}

// State is a canvas's offset, opacity and clipping.
type State struct {
	Offset Point
	Alpha  float32
	clip   Rect // in device pixels
}

// Begin starts a frame of the given size and pixel ratio.
func (c *Canvas) Begin(width, height, scale float32) {
	screen := Rect{W: round(width * scale), H: round(height * scale)}
	if c.sprites == nil || scale != c.scale || c.baked > cacheLimit+int(screen.W*screen.H) {
		c.sprites, c.glyphs, c.baked = map[Key]*Sprite{}, map[glyphKey]*Sprite{}, 0
		c.Generation++
	}
	c.scale, c.screen = scale, screen
	c.Quads, c.State = c.Quads[:0], State{Alpha: 1, clip: screen}
}

// Pixels returns a length in whole device pixels, at least one.
func (c *Canvas) Pixels(length float32) int { return max(1, int(round(length*c.scale))) }

// Clip narrows drawing to r until the State is restored.
func (c *Canvas) Clip(r Rect) { c.State.clip = c.State.clip.Intersect(c.device(r)) }

// Shows reports whether any of r would be drawn.
func (c *Canvas) Shows(r Rect) bool { return !c.State.clip.Intersect(c.device(r)).Empty() }

// Sprite returns the sprite cached under key, baking it if need be. Its origin
// is its centre.
func (c *Canvas) Sprite(key Key, bake func() *image.RGBA) *Sprite {
	sprite := c.sprites[key]
	if sprite == nil {
		sprite = c.adopt(bake())
		sprite.Origin = sprite.Size.Div(2)
		c.sprites[key] = sprite
	}
	return sprite
}

func (c *Canvas) adopt(pixels *image.RGBA) *Sprite {
	size := pixels.Rect.Size()
	c.baked += size.X * size.Y
	return &Sprite{Pixels: pixels, Size: size}
}

// Draw draws a sprite at its own size with its origin at p.
func (c *Canvas) Draw(s *Sprite, p Point, tint Color) {
	x, y := (p.X+c.State.Offset.X)*c.scale, (p.Y+c.State.Offset.Y)*c.scale
	c.put(s, round(x), round(y), tint)
}

// Tile repeats a sprite from left to right across r.
func (c *Canvas) Tile(s *Sprite, r Rect) {
	area := c.device(r)
	for x := area.X; x < area.Right(); x += float32(s.Size.X) {
		c.put(s, x+float32(s.Origin.X), area.Y+float32(s.Origin.Y), White)
	}
}

func (c *Canvas) put(s *Sprite, x, y float32, tint Color) {
	w, h := float32(s.Size.X), float32(s.Size.Y)
	c.add(s, Rect{W: w, H: h}, Rect{x - float32(s.Origin.X), y - float32(s.Origin.Y), w, h}, tint)
}

func (c *Canvas) add(s *Sprite, src, dst Rect, tint Color) {
	seen := dst.Intersect(c.State.clip)
	if seen.Empty() {
		return
	}
	if seen != dst {
		kx, ky := src.W/dst.W, src.H/dst.H
		src = Rect{src.X + (seen.X-dst.X)*kx, src.Y + (seen.Y-dst.Y)*ky, seen.W * kx, seen.H * ky}
	}
	c.Quads = append(c.Quads, Quad{s, src, seen, tint.Alpha(c.State.Alpha)})
}

// device returns r on whole device pixels.
func (c *Canvas) device(r Rect) Rect {
	r = r.Moved(c.State.Offset.X, c.State.Offset.Y)
	x, y := round(r.X*c.scale), round(r.Y*c.scale)
	return Rect{x, y, round(r.Right()*c.scale) - x, round(r.Bottom()*c.scale) - y}
}
